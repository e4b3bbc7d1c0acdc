#include "core/query/ceilings.h"
#include "core/query/ray_cast.h"

namespace clearspan {
namespace {

/// The outlines of what is level over the room, by the world height of its underside.
std::map<double, std::vector<Polygon>> soffitsOver(const Plan& plan, const Building& building, const Room& room,
                                                   Interval heights) {
    std::map<double, std::vector<Polygon>> soffits;
    for (const Solid* solid : solidsOver(plan, building, room, heights)) {
        if (!solid->prism.frame && !solid->prism.soffit && heights.contains(solid->prism.bottom)) {
            soffits[withoutNoise(solid->prism.bottom)].push_back(solid->prism.outline);
        }
    }
    return soffits;
}

}  // namespace

std::vector<const Solid*> solidsOver(const Plan& plan, const Building& building, const Room& room, Interval heights) {
    std::vector<const Solid*> solids =
        building.solidsWithin(Bounds::of(room.clear.outline, heights.from, heights.to), stopsTape);
    std::erase_if(solids, [&](const Solid* solid) {
        const WallId wall{solid->owner.id};
        // A column on a higher floor may reach a little over the edge of this one.
        const auto stands = [&](const Box& member) {
            return solid->prism.bottom < room.floor + kSliver ||
                   (member.fillsHeight && member.use != BoxUse::Beam && member.level == room.level);
        };
        return (solid->role == Role::Member && stands(plan[BoxId{solid->owner.id}])) ||
               (solid->role == Role::Wall && plan[wall].level == room.level && plan[wall].base == 0.0);
    });
    return solids;
}

std::vector<Polygon> areasLowerThan(const Plan& plan, const Building& building, const Room& room, double height,
                                    Overhead what) {
    const double limit = room.floor + height;
    std::vector<Polygon> areas;
    const auto add = [&](const Prism& prism) {
        if (prism.bounds().low.y > limit - kTolerance || (what == Overhead::Slopes && !prism.soffit && !prism.frame)) {
            return;
        }
        const std::optional<Prism> low = prism.frame ? uprightPart(prism, {room.floor, limit}) : std::nullopt;
        if (Polygon area =
                prism.frame ? low.value_or(Prism()).outline : whereHigher(prism.outline, {limit}, prism.underside());
            !area.empty()) {
            areas.push_back(std::move(area));
        }
    };
    for (const Solid* solid : solidsOver(plan, building, room, {room.floor + kTouching, limit})) {
        if (!isOfRoof(solid->owner)) {
            add(solid->prism);
        }
    }
    // The reveal of a roof window adds no headroom, so a roof is taken without its windows.
    for (const RoofGeometry* roof : building.roofsOver(plan, room.level, Bounds::of(room.clear.outline))) {
        for (const RoofPiece& piece : roof->soffit) {
            add(Prism::between(piece.outline, piece.under, piece.under));
        }
    }
    return areas;
}

std::optional<double> ceilingHeightOf(const Plan& plan, const Building& building, const Room& room) {
    std::vector<Region> open{room.clear};
    double openArea = room.clear.area();
    double greatest = 0.0;
    double underSlopes = 0.0;
    std::optional<double> height;
    // Storey by storey, since nearly every room is settled by the first.
    const double storey = room.ceiling.value_or(room.floor + plan[room.level].height) - room.floor;
    for (Interval band{kTouching, storey + kTouching};
         openArea > greatest && band.from < std::max(storey, kHighestCeiling); band = {band.to, band.to * 2.0}) {
        for (const auto& [underside, outlines] :
             soffitsOver(plan, building, room, {room.floor + band.from, room.floor + band.to})) {
            // A tape meets a slope before the level things that are above it.
            if (const auto low = areasLowerThan(plan, building, room, underside - room.floor, Overhead::Slopes);
                !low.empty()) {
                open = difference(ringsOf(open), low);
                underSlopes += openArea - areaOf(open);
                openArea = areaOf(open);
            }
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
    // A flat ceiling between slopes is the room's ceiling, but a beam or a dormer under them is not.
    const bool isCollar = height && room.ceiling && std::abs(room.floor + *height - *room.ceiling) < kTolerance;
    return openArea + underSlopes > greatest + kTouching && !isCollar ? std::nullopt : height;
}

double ceilingOver(const Plan& plan, const Building& building, LevelId level, Vec2 point) {
    const double floor = building.floorAt(plan, level, point);
    const double usual = plan[level].elevation + plan[level].height;
    const std::optional<RoomId> room = building.roomNear(level, point);
    std::optional<double> lowest = room ? building[*room].ceiling : usual;
    for (const RoofGeometry* roof : building.roofsOver(plan, level, Bounds::of({point}))) {
        if (const RoofPiece& piece = pieceNearest(roof->soffit, point); distanceTo(piece.outline, point) < kTouching) {
            lowest = std::min(piece.under.at(point), room ? lowest.value_or(1e18) : 1e18);
        }
    }
    for (const Solid* solid :
         building.solidsWithin(Bounds::of({point}, floor, lowest.value_or(floor + kHighestCeiling)).grown(kTouching))) {
        const Prism& slab = solid->prism;
        const bool isImportedRoof = solid->role == Role::Ceiling && solid->owner.is<Box>() && !slab.frame;
        if ((solid->role == Role::Floor || isImportedRoof) && slab.bottomAt(point) > floor &&
            distanceTo(slab.outline, point) <= kTouching) {
            lowest = std::min(slab.bottomAt(point), lowest.value_or(1e18));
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
        if (isAbove && stopsTape(solid->role) && !solid->owner.is<Box>() && !slab.soffit &&
            place.heights.contains(slab.bottom, -kTolerance) && penetration(slab.outline, hole) > kTouching) {
            height = std::min(height, withoutNoise(slab.bottom - place.heights.from));
        }
    }
    return height;
}

}  // namespace clearspan
