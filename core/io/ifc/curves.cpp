#include "core/io/ifc/curves.h"

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>
#include <map>
#include "core/base/error.h"
#include "core/base/phrase.h"

namespace clearspan::ifc {

namespace {

constexpr double kTurn = 2.0 * std::numbers::pi;
constexpr double kMostStepsInArc = 720.0;
constexpr std::size_t kMostCurves = 20'000'000;

int stepsFor(double radius, double sweep) {
    // Within half a millimetre of the true curve, and in enough steps to be told from a bent line.
    const double step = std::min(std::sqrt(0.004 / std::max(radius, kFlush)), toRadians(22.5));
    return static_cast<int>(
        std::fmax(std::fmin(std::ceil(std::fmin(std::abs(sweep), kTurn) / step), kMostStepsInArc), 4.0));
}

void requireShallow(int depth) {
    if (depth > kDeepest) {
        throw Error(phrase("its parts are nested too deeply"));
    }
}

void countCurve(std::size_t& read) {
    if (++read > kMostCurves) {
        throw Error(phrase("the file has more than 20 million curves"));
    }
}

double sizeOf(const Value& unit, int depth) {
    if (!unit.is("IFCSIUNIT")) {
        requireShallow(depth);
        return unit[3][0].number() * sizeOf(unit[3][1], depth + 1);
    }
    static const std::map<std::string_view, double> kPrefixes{{"", 1.0},       {"KILO", 1e3},  {"HECTO", 1e2},
                                                              {"DECA", 10.0},  {"DECI", 0.1},  {"CENTI", 0.01},
                                                              {"MILLI", 1e-3}, {"MICRO", 1e-6}};
    if (!kPrefixes.contains(unit[2].word())) {
        refuse(unit);
    }
    return kPrefixes.at(unit[2].word());
}

Matrix frameOf(Vec3 origin, Vec3 z, Vec3 roughX) {
    Vec3 x = roughX - z * glm::dot(roughX, z);
    x = glm::normalize(glm::length(x) > kRoundOff
                           ? x
                           : glm::cross(z, std::abs(z.z) < 0.9 ? Vec3(0.0, 0.0, -1.0) : Vec3(0.0, -1.0, 0.0)));
    return {{x, 0.0}, {glm::cross(z, x), 0.0}, {z, 0.0}, {origin, 1.0}};
}

Path arcThrough(Vec3 from, Vec3 through, Vec3 to) {
    const Vec3 a = through - from;
    const Vec3 b = to - from;
    const Vec3 normal = glm::cross(a, b);
    if (glm::length(normal) < kNoise) {
        return {from, to};
    }
    const Vec3 centre =
        from + glm::cross(b * glm::dot(a, a) - a * glm::dot(b, b), normal) / (2.0 * glm::dot(normal, normal));
    const Vec3 x = from - centre;
    const Vec3 y = glm::cross(glm::normalize(normal), x);
    const double sweep = std::numbers::pi + std::atan2(-glm::dot(to - centre, y), -glm::dot(to - centre, x));
    const int steps = stepsFor(glm::length(x), sweep);
    Path path;
    for (int i = 0; i <= steps; ++i) {
        path.push_back(centre + x * std::cos(sweep * i / steps) + y * std::sin(sweep * i / steps));
    }
    return path;
}

/// Where the path comes nearest to the point, counted in corners from its start.
double placeAlong(const Path& path, Vec3 point) {
    double place = 0.0;
    double least = glm::distance(path[0], point);
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        const Vec3 run = path[i + 1] - path[i];
        const double share = std::clamp(glm::dot(point - path[i], run) / glm::dot(run, run), 0.0, 1.0);
        if (const double distance = glm::distance(path[i] + run * share, point); distance < least) {
            least = distance;
            place = static_cast<double>(i) + share;
        }
    }
    return place;
}

Path partOfPath(const Path& path, double from, double to) {
    const auto at = [&](double place) {
        const std::size_t before = std::min(static_cast<std::size_t>(place), path.size() - 2);
        return glm::mix(path[before], path[before + 1], place - static_cast<double>(before));
    };
    Path part{at(from)};
    for (auto i = static_cast<std::size_t>(from) + 1; static_cast<double>(i) < to; ++i) {
        part.push_back(path[i]);
    }
    part.push_back(at(to));
    return part;
}

Path flat(std::initializer_list<Vec2> points) {
    Path path;
    for (const Vec2 point : points) {
        path.emplace_back(point, 0.0);
    }
    return path;
}

Path rectangleOf(double x, double y) { return flat({{-x, -y}, {x, -y}, {x, y}, {-x, y}}); }

Path roundedRectangleOf(Vec2 half, double radius) {
    const int steps = stepsFor(radius, kTurn / 4.0);
    Path path;
    for (int corner = 0; corner < 4; ++corner) {
        const double start = kTurn * corner / 4.0;
        const Vec2 centre = (half - radius) * rotated({1.0, 1.0}, start);
        for (int i = 0; i <= steps; ++i) {
            path.emplace_back(centre + rotated({radius, 0.0}, start + kTurn / 4.0 * i / steps), 0.0);
        }
    }
    return path;
}

}  // namespace

void refuse(const Value& entity) {
    throw Error(entity.type().empty() ? phrase("some geometry is missing")
                                      : phrase("%1 cannot be built", entity.type()));
}

Path placed(const Matrix& matrix, Path path) {
    for (Vec3& point : path) {
        point = matrix * point;
    }
    return path;
}

Vec3 directionOf(const Value& direction, Vec3 usual) {
    const Vec3 ratios(direction[0][0].numberOr(0.0), direction[0][1].numberOr(0.0), direction[0][2].numberOr(0.0));
    return glm::length(ratios) > 0.0 ? glm::normalize(ratios) : usual;
}

Path circleOf(double radius) {
    const int steps = (stepsFor(radius, kTurn) + 3) / 4 * 4;
    Path path;
    for (int i = 0; i < steps; ++i) {
        path.emplace_back(rotated({radius, 0.0}, kTurn * i / steps), 0.0);
    }
    return path;
}

Curves::Curves(const StepFile& file, Report& report) {
    bool hasLength = false;
    const std::vector<Value> projects = file.all("IFCPROJECT");
    for (const Value& unit : projects.empty() ? std::vector<Value>{} : projects[0][8][0].items()) {
        hasLength = hasLength || unit[1].word() == "LENGTHUNIT";
        m_metres = unit[1].word() == "LENGTHUNIT" ? sizeOf(unit, 0) : m_metres;
        m_radians = unit[1].word() == "PLANEANGLEUNIT" ? sizeOf(unit, 0) : m_radians;
    }
    if (!hasLength) {
        report.say(NoticeKind::Guess,
                   phrase("The file names no unit of length. Metres are assumed: check a size that you know."));
    }
}

Vec3 Curves::point(const Value& value) const {
    const Value& list = value.id() != 0 ? value[0] : value;
    return Vec3{list[0].number(), list[1].number(), list[2].numberOr(0.0)} * m_metres;
}

Matrix Curves::matrixOf(const Value& placement, int depth) const {
    const std::string_view type = placement.type();
    const Vec3 x(1.0, 0.0, 0.0);
    const Vec3 z(0.0, 0.0, 1.0);
    if (!placement) {
        return Matrix(1.0);
    }
    if (type == "IFCLOCALPLACEMENT") {
        requireShallow(depth + 1);
        return matrixOf(placement[0], depth + 1) * matrixOf(placement[1], kDeepest);
    }
    if (type == "IFCAXIS2PLACEMENT3D") {
        return frameOf(point(placement[0]), directionOf(placement[1], z), directionOf(placement[2], x));
    }
    if (type == "IFCAXIS2PLACEMENT2D") {
        return frameOf(point(placement[0]), z, directionOf(placement[1], x));
    }
    if (!type.starts_with("IFCCARTESIANTRANSFORMATIONOPERATOR")) {
        refuse(placement);
    }
    // The defaults are those of IfcBaseAxis. In 2D a missing axis follows from the other, without mirroring. In 3D the
    // second is what is left of +y beside the other two, so that a first axis of -x alone is a mirror.
    const bool isFlat = type.find("2D") != std::string_view::npos;
    const Vec3 y(0.0, 1.0, 0.0);
    const Vec3 first = directionOf(placement[0], isFlat ? glm::cross(directionOf(placement[1], y), z) : x);
    const Matrix matrix = frameOf(point(placement[2]), isFlat ? z : directionOf(placement[4], z), first);
    const Vec3 second = directionOf(placement[1], isFlat ? Vec3(matrix[1]) : y);
    const double handed = glm::dot(second, Vec3(matrix[1])) < -kRoundOff ? -1.0 : 1.0;
    const double scale = placement[3].numberOr(1.0);
    return glm::scale(matrix,
                      {scale, handed * placement[isFlat ? 4 : 5].numberOr(scale), placement[6].numberOr(scale)});
}

double Curves::parameterOf(const Value& conic, Vec3 point) const {
    const Vec3 local = glm::inverse(matrixOf(conic[0])) * point;
    return std::atan2(local.y / conic[2].numberOr(conic[1].number()), local.x / conic[1].number());
}

Path Curves::conic(const Value& value, double from, double to, bool isForward) const {
    const Vec2 radii(length(value[1]), length(value[2] ? value[2] : value[1]));
    double sweep = std::fmod(std::fmod(isForward ? to - from : from - to, kTurn) + kTurn, kTurn);
    sweep = (sweep < kRoundOff ? kTurn : sweep) * (isForward ? 1.0 : -1.0);
    const int steps = stepsFor(std::max(radii.x, radii.y), sweep);
    Path path;
    for (int i = 0; i <= steps; ++i) {
        path.emplace_back(rotated({1.0, 0.0}, from + sweep * i / steps) * radii, 0.0);
    }
    return placed(matrixOf(value[0]), path);
}

Path Curves::conicBetween(const Value& conic, Vec3 from, Vec3 to, bool isForward) const {
    return this->conic(conic, parameterOf(conic, from), parameterOf(conic, to), isForward);
}

/// Only a polyline's parameters are known: they count its corners.
Path Curves::trimmedPath(const Value& value, const Value& from, const Value& to, int depth) const {
    Path whole = curve(value[0], depth + 1);
    const bool isByPoints = from.id() != 0 && to.id() != 0;
    if (whole.size() < 2 || (!isByPoints && !value[0].is("IFCPOLYLINE"))) {
        refuse(value);
    }
    const auto placeOf = [&](const Value& trim) {
        return trim.id() != 0 ? placeAlong(whole, point(trim))
                              : std::clamp(trim.number(), 0.0, static_cast<double>(whole.size() - 1));
    };
    const double start = placeOf(from);
    const double end = placeOf(to);
    if (start == end) {
        return whole;
    }
    Path part = partOfPath(whole, std::min(start, end), std::max(start, end));
    if (start > end) {
        std::ranges::reverse(part);
    }
    return part;
}

Path Curves::trimmed(const Value& value, int depth) const {
    const Value& basis = value[0];
    const auto trimOf = [&](std::size_t end) -> const Value& {
        const std::vector<Value>& both = value[end].items();
        const auto byPoint = std::ranges::find_if(both, [](const Value& trim) { return trim.id() != 0; });
        return byPoint != both.end() ? *byPoint : value[end][0];
    };
    if (basis.is("IFCLINE")) {
        const auto at = [&](const Value& trim) {
            return trim.id() != 0
                       ? point(trim)
                       : point(basis[0]) + directionOf(basis[1][0], {}) * (length(basis[1][1]) * trim.number());
        };
        return {at(trimOf(1)), at(trimOf(2))};
    }
    if (!basis.is("IFCCIRCLE") && !basis.is("IFCELLIPSE")) {
        return trimmedPath(value, trimOf(1), trimOf(2), depth);
    }
    const auto at = [&](const Value& trim) { return trim.id() != 0 ? parameterOf(basis, point(trim)) : angle(trim); };
    return conic(basis, at(trimOf(1)), at(trimOf(2)), value[3].word() == "T");
}

Path Curves::indexed(const Value& value) const {
    const Value& points = value[0][0];
    const auto at = [&](const Value& index) {
        return point(points[static_cast<std::size_t>(std::clamp(index.number(), 0.0, 4e9)) - 1]);
    };
    Path path;
    for (const Value& each : value[1] ? std::vector<Value>{} : points.items()) {
        path.push_back(point(each));
    }
    for (const Value& segment : value[1].items()) {
        if (segment.is("IFCARCINDEX")) {
            append(path, arcThrough(at(segment[0][0]), at(segment[0][1]), at(segment[0][2])));
        } else {
            std::ranges::transform(segment[0].items(), std::back_inserter(path), at);
        }
    }
    return path;
}

Path Curves::curve(const Value& value, int depth) const {
    const std::string_view type = value.type();
    requireShallow(depth);
    countCurve(m_curvesRead);
    Path path;
    if (type == "IFCPOLYLINE" || type == "IFCPOLYLOOP") {
        for (const Value& each : value[0].items()) {
            path.push_back(point(each));
        }
    } else if (type == "IFCINDEXEDPOLYCURVE") {
        path = indexed(value);
    } else if (type == "IFCTRIMMEDCURVE") {
        path = trimmed(value, depth);
    } else if (type == "IFCCIRCLE" || type == "IFCELLIPSE") {
        path = conic(value, 0.0, 0.0, true);
    } else if (type == "IFCCOMPOSITECURVE") {
        for (const Value& segment : value[0].items()) {
            Path part = curve(segment[2], depth + 1);
            if (segment[1].word() == "F") {
                std::ranges::reverse(part);
            }
            append(path, part);
        }
    } else {
        refuse(value);
    }
    path.erase(std::ranges::unique(path, [](Vec3 a, Vec3 b) { return glm::distance(a, b) < kFlush; }).begin(),
               path.end());
    return path;
}

/// The fillets of steel sections are left out.
std::vector<Path> Curves::standardProfile(const Value& value) const {
    const std::string_view type = value.type();
    const auto size = [&](std::size_t index) { return length(value[index]); };
    if (type == "IFCRECTANGLEPROFILEDEF") {
        return {rectangleOf(size(3) / 2.0, size(4) / 2.0)};
    }
    if (type == "IFCROUNDEDRECTANGLEPROFILEDEF") {
        return {roundedRectangleOf({size(3) / 2.0, size(4) / 2.0}, size(5))};
    }
    if (type == "IFCRECTANGLEHOLLOWPROFILEDEF") {
        return {rectangleOf(size(3) / 2.0, size(4) / 2.0),
                rectangleOf(size(3) / 2.0 - size(5), size(4) / 2.0 - size(5))};
    }
    if (type == "IFCCIRCLEPROFILEDEF") {
        return {circleOf(size(3))};
    }
    if (type == "IFCCIRCLEHOLLOWPROFILEDEF") {
        return {circleOf(size(3)), circleOf(size(3) - size(4))};
    }
    if (type == "IFCELLIPSEPROFILEDEF") {
        return {placed(glm::scale(Matrix(1.0), {1.0, size(4) / size(3), 1.0}), circleOf(size(3)))};
    }
    if (type == "IFCTRAPEZIUMPROFILEDEF") {
        const Vec2 half(size(3) / 2.0, size(5) / 2.0);
        return {flat({-half, {half.x, -half.y}, {size(6) + size(4) - half.x, half.y}, {size(6) - half.x, half.y}})};
    }
    if (!type.ends_with("SHAPEPROFILEDEF") || type.size() != 19) {
        refuse(value);
    }
    const char letter = type[3];
    const double x = (letter == 'I' || !value[4] ? size(3) : size(4)) / 2.0;
    const double y = size(letter == 'I' ? 4 : 3) / 2.0;
    const double web = size(5);
    const double flange = letter == 'L' || letter == 'C' ? web : size(6);
    const double w = web / 2.0;
    switch (letter) {
        case 'I':
            return {flat({{-x, -y},
                          {x, -y},
                          {x, flange - y},
                          {w, flange - y},
                          {w, y - flange},
                          {x, y - flange},
                          {x, y},
                          {-x, y},
                          {-x, y - flange},
                          {-w, y - flange},
                          {-w, flange - y},
                          {-x, flange - y}})};
        case 'L':
            return {flat({{-x, -y}, {x, -y}, {x, web - y}, {web - x, web - y}, {web - x, y}, {-x, y}})};
        case 'T':
            return {flat({{-w, -y},
                          {w, -y},
                          {w, y - flange},
                          {x, y - flange},
                          {x, y},
                          {-x, y},
                          {-x, y - flange},
                          {-w, y - flange}})};
        case 'C':
        case 'U':
            return {flat({{-x, -y},
                          {x, -y},
                          {x, flange - y},
                          {web - x, flange - y},
                          {web - x, y - flange},
                          {x, y - flange},
                          {x, y},
                          {-x, y}})};
        default:
            refuse(value);
    }
}

std::vector<std::vector<Path>> Curves::profile(const Value& value, int depth) const {
    const std::string_view type = value.type();
    requireShallow(depth);
    countCurve(m_curvesRead);
    std::vector<std::vector<Path>> parts;
    Matrix matrix(1.0);
    if (type == "IFCARBITRARYCLOSEDPROFILEDEF" || type == "IFCARBITRARYPROFILEDEFWITHVOIDS") {
        parts = {{curve(value[2])}};
        for (const Value& hole : value[3].items()) {
            parts[0].push_back(curve(hole));
        }
    } else if (type == "IFCCOMPOSITEPROFILEDEF") {
        for (const Value& part : value[2].items()) {
            append(parts, profile(part, depth + 1));
        }
    } else if (type == "IFCDERIVEDPROFILEDEF" || type == "IFCMIRROREDPROFILEDEF") {
        parts = profile(value[2], depth + 1);
        matrix = type == "IFCDERIVEDPROFILEDEF" ? matrixOf(value[3]) : glm::scale(matrix, {-1.0, 1.0, 1.0});
    } else {
        parts = {standardProfile(value)};
        matrix = matrixOf(value[2]);
    }
    for (std::vector<Path>& rings : parts) {
        for (Path& ring : rings) {
            ring = placed(matrix, std::move(ring));
            if (ring.size() > 1 && glm::distance(ring.front(), ring.back()) < kFlush) {
                ring.pop_back();
            }
        }
    }
    return parts;
}

}  // namespace clearspan::ifc
