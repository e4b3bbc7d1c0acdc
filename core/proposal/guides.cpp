#include "core/proposal/guides.h"

namespace clearspan {
namespace {

/// In metres. A new storey follows the one below, but a face of its own level comes first.
constexpr double kOtherLevelPenalty = 3.0;
constexpr double kFurthestGuide = 300.0;
/// A face that a wall continues is a better guide than one that is as far off to its side.
constexpr double kShareOfGapAlong = 0.2;
/// The sine of the least angle between two faces that fix a point.
constexpr double kLeastCrossing = 0.35;

}  // namespace

Line Guides::Face::carrying(Vec2 point) const {
    return {after.at(before.stationOf(point)) + leftOf(after.direction) * before.lateralOf(point), after.direction};
}

Transform Guides::Face::taking(Vec2 point, Vec2 to) const {
    return {.pivot = point, .degrees = toDegrees(angleBetween(before.direction, after.direction)), .shift = to - point};
}

void Guides::add(LevelId level, Vec2 from, Vec2 to, const Line& after) {
    if (const double length = glm::distance(from, to); length > kTouching) {
        m_index.set(m_faces.size(), Bounds::of({from, to}));
        m_faces.push_back({level, {from, (to - from) / length}, length, after});
    }
}

const Guides::Face* Guides::nearest(LevelId level, Vec2 point,
                                    const std::function<std::optional<double>(const Face&)>& distanceTo) const {
    const Face* best = nullptr;
    double least = kFurthestGuide;
    for (int reach = 4; reach < 4.0 * kFurthestGuide && (best == nullptr || 4.0 * least > reach); reach *= 4) {
        for (const SpatialIndex::Key key : m_index.within(Bounds::near(point, reach))) {
            const Face& face = m_faces[key];
            const double distance = distanceTo(face).value_or(least) + (face.level == level ? 0.0 : kOtherLevelPenalty);
            if (distance < least - kFlush) {
                least = distance;
                best = &face;
            }
        }
    }
    return best;
}

Transform Guides::at(LevelId level, Vec2 point) const {
    const auto distanceTo = [&](const Face& face) {
        return std::optional(distanceToSegment(face.before.point, face.before.at(face.length), point));
    };
    const Face* first = nearest(level, point, distanceTo);
    if (first == nullptr) {
        return {};
    }
    const Face* second = nearest(level, point, [&](const Face& face) {
        return std::abs(cross(face.before.direction, first->before.direction)) > kLeastCrossing ? distanceTo(face)
                                                                                                : std::nullopt;
    });
    const Line line = first->carrying(point);
    // The correction may have turned one of the two until it runs with the other.
    const bool stillCross =
        second != nullptr && std::abs(cross(line.direction, second->after.direction)) > kLeastCrossing / 2.0;
    return first->taking(point,
                         stillCross ? intersection(line, second->carrying(point)).value_or(line.point) : line.point);
}

Transform Guides::along(LevelId level, Vec2 from, Vec2 to) const {
    const Vec2 middle = (from + to) / 2.0;
    const Face* guide = nearest(level, middle, [&](const Face& face) -> std::optional<double> {
        if (!nearlyParallel(face.before.direction, glm::normalize(to - from))) {
            return std::nullopt;
        }
        const double gap =
            -Interval{0.0, face.length}.overlap({face.before.stationOf(middle), face.before.stationOf(middle)});
        return std::abs(face.before.lateralOf(middle)) + kShareOfGapAlong * gap;
    });
    return guide != nullptr ? guide->taking(middle, guide->carrying(middle).point) : at(level, middle);
}

}  // namespace clearspan
