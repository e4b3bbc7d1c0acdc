#include "core/query/headroom.h"

#include <algorithm>
#include "core/derive/box_shape.h"
#include "core/query/closeness.h"

namespace clearspan {
namespace {

constexpr double kHighestCeiling = 50.0;
/// Less of an overlap on the plan is a graze, as of a worktop's edge or a stringer.
constexpr double kGraze = 0.005;
/// In perimeter. A smaller part of a stair is a post.
constexpr double kSmallestTread = 0.6;

/// The points of a tilted solid that are over `outline`, among which is its lowest there.
std::vector<Vec3> pointsOver(const Polygon& outline, const Prism& tilted) {
    std::vector<Vec3> points;
    for (const Vec2 corner : outline) {
        if (const std::optional<Passage> through = passage(tilted, {atHeight(corner, 0.0), kUp}, 0.0)) {
            points.push_back(atHeight(corner, through->distances.from));
        }
    }
    const auto addEdge = [&](Vec3 from, Vec3 to) {
        const double run = glm::distance(onPlan(from), onPlan(to));
        const std::optional<Interval> over =
            run > kTouching ? crossing(outline, {onPlan(from), onPlan(to - from) / run}) : std::nullopt;
        if (over && over->overlap({0.0, run}) > kTouching) {
            points.push_back(glm::mix(from, to, std::max(0.0, over->from) / run));
            points.push_back(glm::mix(from, to, std::min(run, over->to) / run));
        }
    };
    const auto low = [&](Vec2 corner) { return tilted.inWorld(atHeight(corner, tilted.bottom)); };
    const auto high = [&](Vec2 corner) { return tilted.inWorld(atHeight(corner, tilted.top.at(corner))); };
    for (std::size_t i = 0; i < tilted.outline.size(); ++i) {
        const Vec2 corner = tilted.outline[i];
        const Vec2 next = tilted.outline[(i + 1) % tilted.outline.size()];
        addEdge(low(corner), low(next));
        addEdge(high(corner), high(next));
        addEdge(low(corner), high(corner));
    }
    return points;
}

/// How low `above` comes over the top of `below`.
std::optional<UprightGap> gapBetween(const Prism& below, const Solid& above, double leastOverlap) {
    const double top = below.top.height;
    const std::optional<Prism> shadow =
        above.prism.frame ? uprightPart(above.prism, {top - kHighestCeiling, top + kHighestCeiling}) : above.prism;
    if (!shadow || penetration(below.outline, shadow->outline) <= leastOverlap) {
        return std::nullopt;
    }
    if (!above.prism.frame) {
        const Vec3 middle = Bounds::of(clippedTo(below.outline, above.prism.outline), top, top).centre();
        return UprightGap{withoutNoise(above.prism.bottom - top), middle, above.owner};
    }
    const std::vector<Vec3> points = pointsOver(below.outline, above.prism);
    if (points.empty()) {
        return std::nullopt;
    }
    const Vec3 lowest = std::ranges::min(points, {}, [](Vec3 point) { return point.y; });
    return UprightGap{withoutNoise(lowest.y - top), atHeight(onPlan(lowest), top), above.owner};
}

/// Of the solids over `below`, the nearest that `counts(solid, metres)`.
template <class Filter>
std::optional<UprightGap> lowestOver(const Building& building, const Prism& below, double leastOverlap, Filter counts) {
    Bounds column = below.bounds();
    column.high.y += kHighestCeiling;
    std::optional<UprightGap> lowest;
    for (const Solid* solid : building.solidsWithin(column)) {
        const auto isNearer = [&](double metres) {
            return (!lowest || metres < lowest->metres) && counts(*solid, metres);
        };
        // Most are ruled out by their height alone, which is quick.
        const std::optional<UprightGap> gap = solid->prism.frame || isNearer(solid->prism.bottom - below.top.height)
                                                  ? gapBetween(below, *solid, leastOverlap)
                                                  : std::nullopt;
        if (gap && isNearer(gap->metres)) {
            lowest = gap;
        }
    }
    return lowest;
}

bool isOfAnotherBox(const Plan& plan, const Solid& solid, BoxId box) {
    return solid.owner.kind == ElementKind::Box &&
           plan.ancestryOf(BoxId{solid.owner.id}).back() != plan.ancestryOf(box).back();
}

/// Its level parts that are wide enough to stand on, and that no other part lies on.
std::vector<Prism> treadsOf(const Plan& plan, const Building& building, BoxId stair) {
    std::vector<Prism> parts;
    for (const BoxId member : plan.familyOf(stair)) {
        for (const Solid& part : building.bodyOf(ElementRef::of(member))->solids) {
            if (!part.prism.frame && part.prism.top.isLevel() && part.role != Role::Baluster &&
                perimeter(part.prism.outline) > kSmallestTread) {
                parts.push_back(part.prism);
            }
        }
    }
    std::vector<Prism> treads;
    std::ranges::copy_if(parts, std::back_inserter(treads), [&](const Prism& part) {
        const Vec2 middle = onPlan(part.bounds().centre());
        return std::ranges::none_of(parts, [&](const Prism& other) {
            return std::abs(other.bottom - part.top.height) < kTouching && contains(other.outline, middle);
        });
    });
    return treads;
}

}  // namespace

std::optional<UprightGap> gapToCeiling(const Plan& plan, const Building& building, BoxId box) {
    const Prism own = envelopeOf(plan, box);
    const double lowestSlab = std::max(plan[plan[box].level].elevation + 0.5, own.bottom - kTouching);
    return lowestOver(building, own, kTouching, [&](const Solid& solid, double metres) {
        return stopsTape(solid.role) && (solid.role != Role::Wall || metres >= -kTouching) &&
               own.top.height + metres > lowestSlab;
    });
}

std::optional<UprightGap> gapToBoxAbove(const Plan& plan, const Building& building, BoxId box) {
    return lowestOver(building, envelopeOf(plan, box), kGraze, [&](const Solid& solid, double metres) {
        return metres >= -kTouching && isOfAnotherBox(plan, solid, box);
    });
}

std::optional<UprightGap> gapToBoxBelow(const Plan& plan, const Building& building, BoxId box) {
    const Solid own{envelopeOf(plan, box)};
    const double least = plan[plan[box].level].elevation + kRug;
    std::optional<UprightGap> nearest;
    for (const Solid* solid : building.solidsWithin(Bounds::of(own.prism.outline, least, own.prism.bottom))) {
        const bool isShelf = !solid->prism.frame && solid->prism.top.isLevel() && isOfAnotherBox(plan, *solid, box);
        const std::optional<UprightGap> gap = isShelf ? gapBetween(solid->prism, own, kGraze) : std::nullopt;
        if (gap && gap->metres >= -kTouching && (!nearest || gap->metres < nearest->metres)) {
            nearest = {gap->metres, gap->foot, solid->owner};
        }
    }
    return nearest;
}

std::optional<UprightGap> headroomOnStair(const Plan& plan, const Building& building, BoxId stair) {
    std::optional<UprightGap> least;
    for (const Prism& tread : treadsOf(plan, building, stair)) {
        const auto standsOnIt = [&](BoxId box) {
            return std::abs(envelopeOf(plan, plan.ancestryOf(box).back()).bottom - tread.top.height) < kTouching;
        };
        const std::optional<UprightGap> gap =
            lowestOver(building, tread, kGraze, [&](const Solid& solid, double metres) {
                return metres >= -kTouching && (stopsTape(solid.role) || (isOfAnotherBox(plan, solid, stair) &&
                                                                          !standsOnIt(BoxId{solid.owner.id})));
            });
        least = gap && (!least || gap->metres < least->metres) ? gap : least;
    }
    return least;
}

}  // namespace clearspan
