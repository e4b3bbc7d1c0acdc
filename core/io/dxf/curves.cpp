#include "core/io/dxf/curves.h"
#include <algorithm>
#include <array>

namespace clearspan::dxf {

namespace {

constexpr double kTurn = 2.0 * std::numbers::pi;

struct Vertex {
    Vec2 point{};
    double bulge = 0.0;
    double width = 0.0;
};

Edges through(const std::vector<Vertex>& vertices, bool isClosed) {
    Edges edges;
    for (std::size_t i = 0; i + (isClosed ? 0 : 1) < vertices.size(); ++i) {
        edges.push_back(
            {vertices[i].point, vertices[(i + 1) % vertices.size()].point, vertices[i].width, vertices[i].bulge});
    }
    return edges;
}

/// Anticlockwise. Equal angles are a whole turn.
double sweepBetween(double from, double to) {
    const double sweep = std::fmod(std::fmod(to - from, kTurn) + kTurn, kTurn);
    return sweep > 1e-9 ? sweep : kTurn;
}

/// `major` runs from the centre, and `minor` a quarter turn on from it.
Edges ellipse(Vec2 centre, Vec2 major, Vec2 minor, double from, double sweep) {
    const bool isRound = std::abs(glm::length(minor) - glm::length(major)) <= 1e-6 * glm::length(major);
    const int steps =
        isRound ? (sweep > 0.75 * kTurn ? 2 : 1) : 2 + static_cast<int>(std::fmin(sweep, kTurn) / toRadians(8.0));
    std::vector<Vertex> vertices;
    for (int i = 0; i <= steps; ++i) {
        const double angle = from + sweep * i / steps;
        vertices.push_back({centre + major * std::cos(angle) + minor * std::sin(angle),
                            isRound ? std::copysign(std::tan(sweep / steps / 4.0), cross(major, minor)) : 0.0});
    }
    return through(vertices, false);
}

/// Collects the points whose x has that code.
std::vector<Vec2> pointsIn(std::span<const Tag> tags, int code) {
    std::vector<Vec2> points;
    for (const Tag& tag : tags) {
        if (tag.code == code) {
            points.emplace_back(tag.number, 0.0);
        } else if (tag.code == code + 10 && !points.empty()) {
            points.back().y = tag.number;
        }
    }
    return points;
}

std::vector<double> numbersIn(std::span<const Tag> tags, int code) {
    std::vector<double> numbers;
    for (const Tag& tag : tags) {
        if (tag.code == code) {
            numbers.push_back(tag.number);
        }
    }
    return numbers;
}

/// By de Boor's algorithm. One whose knots do not fit goes through its fit points, or else its control points.
Edges spline(std::span<const Tag> tags, std::size_t degree, int weightCode) {
    const std::vector<Vec2> controls = pointsIn(tags, 10);
    const std::vector<double> knots = numbersIn(tags, 40);
    std::vector<double> weights = numbersIn(tags, weightCode);
    weights.resize(controls.size(), 1.0);
    std::vector<Vertex> vertices;
    const bool isSound = degree >= 1 && degree <= 15 && knots.size() == controls.size() + degree + 1;
    const int steps = degree == 1 ? 1 : 6;
    for (std::size_t span = degree; isSound && span < controls.size(); ++span) {
        for (int step = 0; step <= steps && knots[span + 1] > knots[span]; ++step) {
            const double at = knots[span] + (knots[span + 1] - knots[span]) * step / steps;
            std::vector<Vec3> points;
            for (std::size_t i = span - degree; i <= span; ++i) {
                points.emplace_back(controls[i] * weights[i], weights[i]);
            }
            for (std::size_t round = 1; round <= degree; ++round) {
                for (std::size_t i = degree; i >= round; --i) {
                    const double low = knots[span - degree + i];
                    points[i] = glm::mix(points[i - 1], points[i], (at - low) / (knots[span + 1 + i - round] - low));
                }
            }
            vertices.push_back({Vec2(points[degree]) / points[degree].z});
        }
    }
    const std::vector<Vec2> fit = pointsIn(tags, 11);
    for (const Vec2 point : isSound ? std::vector<Vec2>{} : fit.empty() ? controls : fit) {
        vertices.push_back({point});
    }
    return through(vertices, false);
}

/// A width that tapers draws an arrow, and is not kept.
std::vector<Vertex> verticesIn(std::span<const Tag> tags, double width) {
    std::vector<Vertex> vertices;
    for (const Tag& tag : tags) {
        if (tag.code == 10) {
            vertices.push_back({{tag.number, 0.0}, 0.0, width});
        } else if (vertices.empty()) {
            continue;
        } else if (tag.code == 20) {
            vertices.back().point.y = tag.number;
        } else if (tag.code == 42) {
            vertices.back().bulge = tag.number;
        } else if (tag.code == 40) {
            vertices.back().width = tag.number;
        } else if (tag.code == 41 && tag.number != vertices.back().width) {
            vertices.back().width = 0.0;
        }
    }
    return vertices;
}

/// Each part starts at a tag with that code.
std::vector<Record> partsOf(std::span<const Tag> tags, int code) {
    std::vector<Record> parts;
    for (auto start = std::ranges::find(tags, code, &Tag::code); start != tags.end();) {
        const auto next = std::ranges::find(start + 1, tags.end(), code, &Tag::code);
        parts.push_back({"", {start, next}});
        start = next;
    }
    return parts;
}

Edges hatchEdge(const Record& edge) {
    const unsigned type = edge.flags(72);
    if (type == 1) {
        return {{edge.point(10), edge.point(11)}};
    }
    if (type == 4) {
        return spline(edge.tags, edge.flags(94), 42);
    }
    // The angles of a clockwise edge are counted clockwise too.
    const double way = edge.number(73, 1.0) != 0.0 ? 1.0 : -1.0;
    const Vec2 major = type == 2 ? Vec2(edge.number(40), 0.0) : Vec2(edge.point(11));
    const double ratio = type == 2 ? 1.0 : edge.number(40);
    const auto parameterAt = [&](int code) {
        return std::atan2(std::sin(toRadians(edge.number(code))) / ratio, std::cos(toRadians(edge.number(code))));
    };
    return ellipse(edge.point(10), major, -leftOf(major) * (ratio * way), parameterAt(50),
                   sweepBetween(parameterAt(50), parameterAt(51)));
}

std::vector<Edges> hatch(const Record& entity) {
    // The pattern and the seed points follow the boundaries, and use the same codes.
    std::vector<Edges> boundaries;
    for (const Record& path : partsOf({entity.tags.begin(), std::ranges::find(entity.tags, 75, &Tag::code)}, 92)) {
        const bool isPolyline = (path.flags(92) & 2U) != 0;
        Edges& edges = boundaries.emplace_back(isPolyline ? through(verticesIn(path.tags, 0.0), true) : Edges{});
        for (const Record& edge : isPolyline ? std::vector<Record>{} : partsOf(path.tags, 72)) {
            std::ranges::copy(hatchEdge(edge), std::back_inserter(edges));
        }
    }
    return boundaries;
}

/// At each vertex, the first parameter of each line is its distance along the mitre.
std::vector<Edges> multiline(const Record& entity) {
    std::vector<std::vector<Vertex>> lines;
    for (const Record& vertex : partsOf(entity.tags, 11)) {
        const std::vector<Record> elements = partsOf(vertex.tags, 74);
        lines.resize(std::max(lines.size(), elements.size()));
        for (std::size_t i = 0; i < elements.size(); ++i) {
            lines[i].push_back({Vec2(vertex.point(11) + vertex.point(13) * elements[i].number(41))});
        }
    }
    const bool isClosed = (entity.flags(71) & 2U) != 0;
    std::vector<Edges> curves;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        curves.push_back(through(lines[i], isClosed));
        if (i > 0 && !isClosed && !lines[i].empty()) {
            curves.push_back({{lines[i - 1].front().point, lines[i].front().point}});
            curves.push_back({{lines[i - 1].back().point, lines[i].back().point}});
        }
    }
    return curves;
}

std::vector<Edges> polyline(const Record& entity, std::span<const Record> records) {
    constexpr unsigned kMesh = 16U | 64U;
    constexpr unsigned kControlPoint = 16U;
    if ((entity.flags(70) & kMesh) != 0) {
        return {};
    }
    std::vector<Vertex> vertices;
    for (const Record& vertex : records) {
        const double width = vertex.number(40, entity.number(40));
        if ((vertex.flags(70) & kControlPoint) == 0) {
            vertices.push_back(
                {vertex.point(10), vertex.number(42), width == vertex.number(41, entity.number(41)) ? width : 0.0});
        }
    }
    return {through(vertices, (entity.flags(70) & 1U) != 0)};
}

}  // namespace

std::vector<Edges> curvesOf(const Record& entity, std::span<const Record> vertices) {
    const std::string_view type = entity.type;
    if (type == "LINE") {
        return {{{entity.point(10), entity.point(11)}}};
    }
    if (type == "ARC" || type == "CIRCLE") {
        const double from = toRadians(entity.number(50));
        return {ellipse(entity.point(10), {entity.number(40), 0.0}, {0.0, entity.number(40)}, from,
                        sweepBetween(from, toRadians(entity.number(51))))};
    }
    if (type == "ELLIPSE") {
        const Vec2 major = entity.point(11);
        return {ellipse(entity.point(10), major, -leftOf(major) * (entity.number(40) * entity.number(230, 1.0)),
                        entity.number(41), sweepBetween(entity.number(41), entity.number(42)))};
    }
    if (type == "LWPOLYLINE") {
        return {through(verticesIn(entity.tags, entity.number(43)), (entity.flags(70) & 1U) != 0)};
    }
    if (type == "LEADER") {
        return {through(verticesIn(entity.tags, 0.0), false)};
    }
    if (type == "SOLID" || type == "TRACE" || type == "3DFACE") {
        const Vec2 third = entity.point(12);
        const Vec2 fourth = entity.find(13) != nullptr ? Vec2(entity.point(13)) : third;
        return {through({{entity.point(10)},
                         {entity.point(11)},
                         {type == "3DFACE" ? third : fourth},
                         {type == "3DFACE" ? fourth : third}},
                        true)};
    }
    if (type == "SPLINE") {
        return {spline(entity.tags, entity.flags(71), 41)};
    }
    return type == "POLYLINE" ? polyline(entity, vertices)
           : type == "HATCH"  ? hatch(entity)
           : type == "MLINE"  ? multiline(entity)
                              : std::vector<Edges>{};
}

bool hasOwnPlane(const Record& entity) {
    constexpr std::array<std::string_view, 9> kFlat{"ARC",   "CIRCLE", "LWPOLYLINE", "SOLID", "TRACE",
                                                    "HATCH", "INSERT", "TEXT",       "ATTRIB"};
    return std::ranges::find(kFlat, entity.type) != kFlat.end() ||
           (entity.type == "POLYLINE" && (entity.flags(70) & 8U) == 0);
}

}  // namespace clearspan::dxf
