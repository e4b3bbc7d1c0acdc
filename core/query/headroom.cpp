#include "core/query/headroom.h"

#include <algorithm>
#include "core/derive/box_shape.h"

namespace clearspan {
namespace {

/// A tape cannot tell less than this from touching.
constexpr double kTouching = 1e-4;
constexpr double kHighestCeiling = 50.0;
/// Less of an overlap on the plan is a graze, as of a worktop's edge or a stringer.
constexpr double kGraze = 0.005;
/// A narrower part of a stair is a post or a rail.
constexpr double kNarrowestTread = 0.12;

/// How low `above` comes over the top of `below`. A sloping one is tried over each corner.
std::optional<UprightGap> gapBetween(const Prism& below, const Solid& above, double leastOverlap) {
    const double top = below.top.height;
    if (!above.prism.frame) {
        if (penetration(below.outline, above.prism.outline) <= leastOverlap) {
            return std::nullopt;
        }
        const Vec3 middle = Bounds::of(clippedTo(below.outline, above.prism.outline), top, top).centre();
        return UprightGap{withoutNoise(above.prism.bottom - top), middle, above.owner};
    }
    std::optional<UprightGap> least;
    for (const Vec2 corner : below.outline) {
        const std::optional<Passage> through = passage(above.prism, {atHeight(corner, top), kUp}, 0.0);
        if (through && (!least || through->distances.from < least->metres)) {
            least = {withoutNoise(through->distances.from), atHeight(corner, top), above.owner};
        }
    }
    return least;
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
    const Prism own = envelopeOf(plan, box);
    return lowestOver(building, own, kGraze, [&](const Solid& solid, double metres) {
        if (metres < -kTouching || !isOfAnotherBox(plan, solid, box)) {
            return false;
        }
        const Prism other = envelopeOf(plan, plan.ancestryOf(BoxId{solid.owner.id}).back());
        return std::abs(other.bottom - own.top.height) > kTouching;
    });
}

std::optional<UprightGap> gapToBoxBelow(const Plan& plan, const Building& building, BoxId box) {
    const Solid own{envelopeOf(plan, box)};
    // What is lower is a rug.
    const double least = plan[plan[box].level].elevation + 0.025;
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
    const auto isOverhead = [&](const Solid& solid, double metres) {
        return metres > kTouching && (stopsTape(solid.role) || isOfAnotherBox(plan, solid, stair));
    };
    std::optional<UprightGap> least;
    for (const BoxId member : plan.familyOf(stair)) {
        for (const Solid& part : building.bodyOf(ElementRef::of(member))->solids) {
            const Prism& tread = part.prism;
            const bool isTread =
                !tread.frame && tread.top.isLevel() && penetration(tread.outline, tread.outline) >= kNarrowestTread;
            const std::optional<UprightGap> gap =
                isTread ? lowestOver(building, tread, kGraze, isOverhead) : std::nullopt;
            least = gap && (!least || gap->metres < least->metres) ? gap : least;
        }
    }
    return least;
}

}  // namespace clearspan
