#include "core/query/ceilings.h"

namespace clearspan {
namespace {

/// The outlines of the slabs and walls over the room, by the world height of their undersides.
std::map<double, std::vector<Polygon>> soffitsOver(const Plan& plan, const Building& building, const Room& room,
                                                   Interval heights) {
    std::map<double, std::vector<Polygon>> soffits;
    for (const Solid* solid : solidsOver(plan, building, room, heights)) {
        if (!solid->owner.is<Box>() && heights.contains(solid->prism.bottom)) {
            soffits[withoutNoise(solid->prism.bottom)].push_back(solid->prism.outline);
        }
    }
    return soffits;
}

}  // namespace

std::vector<const Solid*> solidsOver(const Plan& plan, const Building& building, const Room& room, Interval heights) {
    std::vector<const Solid*> solids = building.solidsWithin(Bounds::of(room.clear.outline, heights.from, heights.to));
    std::erase_if(solids, [&](const Solid* solid) {
        const WallId wall{solid->owner.id};
        return !stopsTape(solid->role) ||
               (solid->role == Role::Wall && plan[wall].level == room.level && plan[wall].base == 0.0);
    });
    return solids;
}

std::optional<double> ceilingHeightOf(const Plan& plan, const Building& building, const Room& room) {
    std::vector<Region> open{room.clear};
    double openArea = room.clear.area();
    double greatest = 0.0;
    std::optional<double> height;
    // Storey by storey, since nearly every room is settled by the first.
    const double storey = room.ceiling.value_or(room.floor + plan[room.level].height) - room.floor;
    for (Interval band{kTouching, storey + kTouching};
         openArea > greatest && band.from < std::max(storey, kHighestCeiling); band = {band.to, band.to * 2.0}) {
        for (const auto& [underside, outlines] :
             soffitsOver(plan, building, room, {room.floor + band.from, room.floor + band.to})) {
            open = difference(ringsOf(open), outlines);
            const double covered = openArea - areaOf(open);
            openArea -= covered;
            // Of two equal parts, the lower is the safer to quote.
            if (covered > greatest + kTouching) {
                greatest = covered;
                height = withoutNoise(underside - room.floor);
            }
        }
    }
    return openArea > greatest + kTouching ? std::nullopt : height;
}

double ceilingOver(const Plan& plan, const Building& building, LevelId level, Vec2 point) {
    const double floor = plan[level].elevation;
    const double usual = floor + plan[level].height;
    const std::optional<RoomId> room = building.roomAt(level, point);
    std::optional<double> lowest = room ? building[*room].ceiling : usual;
    for (const Solid* solid :
         building.solidsWithin(Bounds::of({point}, floor, lowest.value_or(floor + kHighestCeiling)).grown(kTouching))) {
        const Prism& slab = solid->prism;
        if (solid->role == Role::Floor && slab.bottom > floor && distanceTo(slab.outline, point) <= kTouching) {
            lowest = std::min(slab.bottom, lowest.value_or(slab.bottom));
        }
    }
    return lowest.value_or(usual);
}

double clearHeightOf(const Plan& plan, const Building& building, OpeningId opening) {
    const OpeningPlace place = placeOf(plan, opening);
    const Polygon hole = place.outline();
    double height = plan[opening].height;
    for (const Solid* solid : building.solidsWithin(Bounds::of(hole, place.heights.from, place.heights.to))) {
        const Prism& slab = solid->prism;
        const bool isAbove = plan[building.bodyOf(solid->owner)->level].elevation > place.heights.from;
        if (isAbove && stopsTape(solid->role) && !solid->owner.is<Box>() &&
            place.heights.contains(slab.bottom, -kTolerance) && penetration(slab.outline, hole) > kTouching) {
            height = std::min(height, withoutNoise(slab.bottom - place.heights.from));
        }
    }
    return height;
}

}  // namespace clearspan
