#include "core/io/dxf/curves.h"
#include <algorithm>
#include <array>
#include "core/io/dxf/multiline.h"
#include "core/io/dxf/spline.h"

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
    return sweep > kRoundOff ? sweep : kTurn;
}

/// `major` runs from the centre, and `minor` a quarter turn on from it.
Edges ellipse(Vec2 centre, Vec2 major, Vec2 minor, double from, double sweep) {
    const auto at = [&](double angle) { return centre + major * std::cos(angle) + minor * std::sin(angle); };
    const double tolerance = kCurveFineness * std::max(glm::length(major), glm::length(minor));
    const bool isRound =
        std::min(glm::distance(minor, leftOf(major)), glm::distance(minor, -leftOf(major))) <= tolerance;
    const int steps = isRound ? (sweep > 0.75 * kTurn ? 2 : 1) : 4;
    Edges edges;
    for (int i = 0; i < steps; ++i) {
        const Interval angles{from + sweep * i / steps, from + sweep * (i + 1) / steps};
        if (isRound) {
            edges.push_back({at(angles.from), at(angles.to), 0.0,
                             std::copysign(std::tan(sweep / steps / 4.0), cross(major, minor))});
        } else {
            addArcsAlong(edges, at, angles, tolerance);
        }
    }
    return edges;
}

/// A SPLINE and a hatch's edge differ in these two codes.
Edges spline(const Record& record, int degreeCode, int weightCode, bool isClosed) {
    const auto tangent = [&](int code) {
        return record.point(code) != Vec3() ? Vec2(glm::normalize(record.point(code))) : Vec2();
    };
    return arcsOf({.degree = record.flags(degreeCode),
                   .controls = record.points(10),
                   .weights = record.numbers(weightCode),
                   .knots = record.numbers(40),
                   .fitPoints = record.points(11),
                   .startTangent = tangent(12),
                   .endTangent = tangent(13),
                   .isClosed = isClosed});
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

Edges hatchEdge(const Record& edge) {
    const unsigned type = edge.flags(72);
    if (type == 1) {
        return {{edge.point(10), edge.point(11)}};
    }
    if (type == 4) {
        return spline(edge, 94, 42, edge.flags(74) != 0);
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
    for (const Record& path :
         Record{"", {entity.tags.begin(), std::ranges::find(entity.tags, 75, &Tag::code)}}.parts(92)) {
        const bool isPolyline = (path.flags(92) & 2U) != 0;
        Edges& edges = boundaries.emplace_back(isPolyline ? through(verticesIn(path.tags, 0.0), true) : Edges{});
        for (const Record& edge : isPolyline ? std::vector<Record>{} : path.parts(72)) {
            append(edges, hatchEdge(edge));
        }
    }
    return boundaries;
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
        const Vec3 normal(entity.number(210), entity.number(220), entity.number(230, 1.0));
        const Vec3 minor =
            glm::cross(normal != Vec3() ? glm::normalize(normal) : Vec3(0.0, 0.0, 1.0), entity.point(11));
        return {ellipse(entity.point(10), entity.point(11), minor * entity.number(40), entity.number(41),
                        sweepBetween(entity.number(41), entity.number(42)))};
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
        const Edges edges = spline(entity, 71, 41, (entity.flags(70) & 1U) != 0);
        return edges.empty() ? std::vector<Edges>{} : std::vector<Edges>{edges};
    }
    return type == "POLYLINE" ? polyline(entity, vertices)
           : type == "HATCH"  ? hatch(entity)
           : type == "MLINE"  ? linesOfMultiline(entity)
                              : std::vector<Edges>{};
}

bool hasFreeCurves(const Record& entity) {
    constexpr Interval kEllipseOrSplineEdge{3.0, 4.0};
    return entity.type == "SPLINE" || entity.type == "ELLIPSE" ||
           (entity.type == "HATCH" &&
            std::ranges::any_of(entity.numbers(72), [&](double type) { return kEllipseOrSplineEdge.contains(type); }));
}

bool hasOwnPlane(const Record& entity) {
    constexpr std::array<std::string_view, 9> kFlat{"ARC",   "CIRCLE", "LWPOLYLINE", "SOLID", "TRACE",
                                                    "HATCH", "INSERT", "TEXT",       "ATTRIB"};
    return holds(kFlat, entity.type) || (entity.type == "POLYLINE" && (entity.flags(70) & 8U) == 0);
}

}  // namespace clearspan::dxf
