#include "core/survey/covered.h"

#include "core/survey/posed.h"

namespace clearspan::survey {
namespace {

constexpr double kDeepestCover = 0.5;
/// The sine of the slightest angle at which two edges fix a point.
constexpr double kLeastCrossing = 0.015;

/// Each edge that the end is on, with some point of that edge. The oldest element's come first.
std::vector<Node> edgesUnder(const Sketch& sketch, const Anchor& end) {
    std::set<std::uint32_t> elements;
    append(elements, std::views::transform(end.faces, &FaceRef::element));
    std::vector<Node> nodes;
    for (const std::uint32_t id : elements) {
        if (const WallId wall{id}; sketch.walls.contains(wall)) {
            nodes.insert(nodes.end(),
                         {sketch.endOf(wall, Side::Left, End::Start), sketch.endOf(wall, Side::Right, End::Start)});
        } else if (const auto jambs = sketch.jambs.find({id}); jambs != sketch.jambs.end()) {
            nodes.insert(nodes.end(), {{jambs->second[0]}, {jambs->second[1]}});
        } else if (const auto member = sketch.members.find({id}); member != sketch.members.end()) {
            const auto [left, right, back, front] = member->second;
            nodes.insert(nodes.end(), {{left, back}, {right, back}, {back, left}, {front, left}});
        }
    }
    return filtered(nodes, [&](const Node& node) {
        return std::abs(sketch.network.start()[node.edge].lateralOf(onPlan(end.point))) < kOnSketch;
    });
}

/// On the edge that is most nearly square to `way`. Unless it `mayBeOnFace`, another edge must cross there.
std::optional<Node> nodeUnder(const Sketch& sketch, const Anchor& end, Vec2 way, bool mayBeOnFace) {
    const Shape& shape = sketch.network.start();
    const std::vector<Node> nodes = edgesUnder(sketch, end);
    if (nodes.empty()) {
        return std::nullopt;
    }
    const auto squarestTo = [&](Vec2 direction) {
        return std::ranges::max(nodes, {}, [&](const Node& each) {
            return std::round(std::abs(cross(shape[each.edge].direction, direction)) / kLeastCrossing);
        });
    };
    Node node = squarestTo(glm::normalize(way));
    const Line& line = shape[node.edge];
    if (const EdgeId other = squarestTo(line.direction).edge;
        std::abs(cross(shape[other].direction, line.direction)) > kLeastCrossing) {
        return Node{node.edge, other};
    }
    if (!mayBeOnFace || node.across == kNoEdge) {
        return std::nullopt;
    }
    node.offset += glm::dot(onPlan(end.point) - pointOf(node, shape), line.direction);
    return node;
}

}  // namespace

std::optional<Gauge> coveredGaugeOf(const Sketch& sketch, const Reading& reading) {
    const Vec2 way = onPlan(reading.to.point - reading.from.point);
    if (reading.kind == ReadingKind::Height || glm::length(way) < kTouching) {
        return std::nullopt;
    }
    const bool isOnFaces = reading.kind != ReadingKind::Distance;
    const std::optional<Node> from = nodeUnder(sketch, reading.from, way, isOnFaces);
    const std::optional<Node> to = nodeUnder(sketch, reading.to, way, isOnFaces);
    if (!from || !to || (isOnFaces && from->edge == to->edge)) {
        return std::nullopt;
    }
    if (reading.kind == ReadingKind::Corner) {
        return chordBetween(sketch, {from->edge, to->edge}, {onPlan(reading.from.point), onPlan(reading.to.point)},
                            reading.legs);
    }
    return isOnFaces ? sketch.network.positive({Gauge::Form::Span, *from, {to->edge}})
                     : Gauge{Gauge::Form::Distance, *from, *to};
}

Vec2 uncovered(const Sketch& sketch, Vec2 point) {
    if (spaceOf(sketch, point) != nullptr) {
        return point;
    }
    Polygon marks;
    for (const Face* face : sketch.facesAt(point, kDeepestCover)) {
        marks.insert(marks.end(), {face->start, face->end});
        append(marks, std::views::transform(face->jambs, &Jamb::at));
    }
    const auto nearest = std::ranges::min_element(marks, {}, [&](Vec2 mark) { return glm::distance(mark, point); });
    return nearest != marks.end() && glm::distance(*nearest, point) < kDeepestCover ? *nearest : point;
}

}  // namespace clearspan::survey
