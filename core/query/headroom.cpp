#include "core/query/headroom.h"

#include <algorithm>
#include "core/derive/box_shape.h"
#include "core/derive/pitch_line.h"
#include "core/geometry/triangulate.h"
#include "core/query/ceilings.h"
#include "core/query/closeness.h"

namespace clearspan {
namespace {

/// Less of an overlap on the plan is a graze, as of a worktop's edge or a stringer.
constexpr double kGraze = 0.005;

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
    for (const auto [corner, next] : sidesOf(tilted.outline)) {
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
    return solid.owner.is<Box>() && plan.ancestryOf(BoxId{solid.owner.id}).back() != plan.ancestryOf(box).back();
}

/// How low `above` comes over the pitch line of one step. It is negative where it dips under that line.
std::optional<UprightGap> gapOverPitch(const PitchedStep& step, const Solid& above) {
    std::vector<Vec3> underside;
    if (above.prism.frame) {
        underside = pointsOver(step.outline, above.prism);
    } else if (penetration(step.outline, above.prism.outline) > kTolerance) {
        for (const Vec2 corner : clippedTo(step.outline, above.prism.outline)) {
            underside.push_back(atHeight(corner, above.prism.bottom));
        }
    }
    // What reaches below the tread stands beside the stair or under it.
    if (underside.empty() ||
        std::ranges::any_of(underside, [&](Vec3 point) { return point.y < step.tread - kTouching; })) {
        return std::nullopt;
    }
    const auto heightAt = [&](Vec3 point) { return point.y - step.heightAt(onPlan(point)); };
    const double least = heightAt(std::ranges::min(underside, {}, heightAt));
    std::erase_if(underside, [&](Vec3 point) { return heightAt(point) > least + kTolerance; });
    Vec2 middle{};
    for (const Vec3 point : underside) {
        middle += onPlan(point) / static_cast<double>(underside.size());
    }
    return UprightGap{withoutNoise(least), atHeight(middle, step.heightAt(middle)), above.owner};
}

}  // namespace

std::optional<UprightGap> gapToCeiling(const Plan& plan, const Building& building, BoxId box) {
    const Prism own = envelopeOf(plan, box);
    const double lowestSlab = std::max(plan[plan[box].level].elevation + 0.5, own.bottom - kTouching);
    return lowestOver(building, own, kTouching, [&](const Solid& solid, double metres) {
        // A piece in a wall of its own level is not too tall for it, but a wall upstairs hangs over it as a slab does.
        const bool isBeside = solid.role == Role::Wall && building.bodyOf(solid.owner)->level == plan[box].level;
        return stopsTape(solid.role) && (!isBeside || metres >= -kTouching) && own.top.height + metres > lowestSlab;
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

std::optional<UprightGap> leastHeightIn(const Plan& plan, const Building& building, const Room& room) {
    // Nothing over the room's own ceiling is the least, so the storeys above need not be searched.
    const std::vector<const Solid*> overhead =
        solidsOver(plan, building, room, {room.floor + kTouching, room.ceiling.value_or(room.floor + kHighestCeiling)});
    std::optional<UprightGap> least;
    for (const Triangle& part : triangulate(room.clear)) {
        const Prism floor{part.corners, room.floor, {room.floor}};
        for (const Solid* solid : overhead) {
            const bool mayBeLower =
                solid->prism.frame || !least || solid->prism.bottom - room.floor < least->metres - kTolerance;
            const std::optional<UprightGap> gap = mayBeLower ? gapBetween(floor, *solid, kTouching) : std::nullopt;
            if (gap && gap->metres > kTouching && (!least || gap->metres < least->metres)) {
                least = gap;
            }
        }
    }
    return least;
}

std::optional<UprightGap> headroomOnStair(const Plan& plan, const Building& building, BoxId stair) {
    std::optional<UprightGap> least;
    for (const PitchedStep& step : pitchedStepsOf(plan, stair, kGraze)) {
        const auto standsOnIt = [&](BoxId box) {
            return std::abs(envelopeOf(plan, plan.ancestryOf(box).back()).bottom - step.tread) < kTouching;
        };
        for (const Solid* solid :
             building.solidsWithin(Bounds::of(step.outline, step.tread, step.tread + kHighestCeiling))) {
            if (!stopsTape(solid->role) && !isOfAnotherBox(plan, *solid, stair)) {
                continue;
            }
            const std::optional<UprightGap> gap = gapOverPitch(step, *solid);
            if (gap && (!least || gap->metres < least->metres) &&
                (stopsTape(solid->role) || !standsOnIt(BoxId{solid->owner.id}))) {
                least = gap;
            }
        }
    }
    if (least) {
        least->metres = std::max(0.0, least->metres);
    }
    return least;
}

}  // namespace clearspan
