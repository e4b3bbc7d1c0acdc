#include "core/query/opening_sides.h"

#include "core/derive/linings.h"

namespace clearspan {
namespace {

/// Square through the middle of the opening, from its host's centre line to the left.
Line lineThrough(const Plan& plan, OpeningId opening) {
    const CentreLine host = plan.centreLine(plan[opening].wall);
    return {host.pointAt(plan[opening].position), leftOf(host.tangentAt(plan[opening].position))};
}

/// The stations on that line of the host, and of the walls at a world height that follow it with no more than a cavity
/// between them.
Interval masonryThrough(const Plan& plan, const Building& building, OpeningId opening, double height) {
    const OpeningPlace place = placeOf(plan, opening);
    const Line line = lineThrough(plan, opening);
    const Wall& host = plan[plan[opening].wall];
    // A file may hold a tapered wall whose faces have crossed by here.
    const double half = std::max(0.0, plan.thicknessAt(plan[opening].wall, line.point)) / 2.0;
    Intervals leaves{{-half, half}};
    const double reach = half + kDeepestLinings;
    for (const WallId wall : building.wallsOver(host.level, Bounds::of({line.at(-reach), line.at(reach)}))) {
        if (wall == plan[opening].wall || !runsAlong(plan, wall, place) || !heightsOf(plan, wall).contains(height)) {
            continue;
        }
        for (const Polygon& facet : building.footprint(wall).facets) {
            if (const std::optional<Interval> inside = crossing(facet, line)) {
                leaves.push_back(*inside);
            }
        }
    }
    leaves = merged(leaves, kWidestCavity + kCavitySlack);
    return *std::ranges::find_if(leaves, [](Interval masonry) { return masonry.contains(0.0); });
}

}  // namespace

double wallThicknessAt(const Plan& plan, const Building& building, OpeningId opening) {
    return withoutNoise(masonryThrough(plan, building, opening, placeOf(plan, opening).heights.middle()).length());
}

double floorBeside(const Plan& plan, const Building& building, OpeningId opening, Side side) {
    const std::optional<RoomId> room = roomBeyond(plan, building, opening, side);
    return room ? building[*room].floor : plan[plan[plan[opening].wall].level].elevation;
}

double floorUnder(const Plan& plan, const Building& building, OpeningId opening) {
    const bool isWalkedThrough = plan[opening].kind == OpeningKind::Door || plan[opening].kind == OpeningKind::Passage;
    std::optional<double> highest;
    for (const Side side : {Side::Left, Side::Right}) {
        if (isWalkedThrough || roomBeyond(plan, building, opening, side)) {
            highest = std::max(floorBeside(plan, building, opening, side), highest.value_or(-1e18));
        }
    }
    return highest.value_or(plan[plan[plan[opening].wall].level].elevation);
}

std::optional<RoomId> roomBeyond(const Plan& plan, const Building& building, OpeningId opening, Side side) {
    const LevelId level = plan[plan[opening].wall].level;
    if (plan[opening].kind == OpeningKind::Niche && side != plan[opening].swing) {
        return std::nullopt;
    }
    // A room's outline is at its floor.
    const Interval masonry = masonryThrough(plan, building, opening, plan[level].elevation);
    return building.roomAt(
        level,
        lineThrough(plan, opening).at(side == Side::Left ? masonry.to + kClearOfFace : masonry.from - kClearOfFace));
}

}  // namespace clearspan
