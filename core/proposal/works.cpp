#include "core/proposal/works.h"

#include "core/base/parallel.h"
#include "core/derive/box_shape.h"
#include "core/derive/wall_section.h"
#include "core/geometry/carve.h"
#include "core/geometry/triangulate.h"
#include "core/proposal/wall_works.h"

namespace clearspan {
namespace {

bool isSameHole(const OpeningPlace& one, const OpeningPlace& other) {
    const Line line{one.centre, one.along};
    return nearlyParallel(one.along, other.along) &&
           std::abs(line.lateralOf(other.centre)) < std::abs(one.depth - other.depth) / 2.0 + kSameReading &&
           std::max({std::abs(line.stationOf(other.centre)), std::abs(one.width - other.width),
                     std::abs(one.heights.from - other.heights.from), std::abs(one.heights.to - other.heights.to)}) <
               kSameReading;
}

void addJoinery(std::vector<Work>& works, const Phase& own, const Phase& other, WorkAction action) {
    for (const OpeningId id : own.compared<Opening>()) {
        const Opening& opening = own.plan[id];
        const ElementRef element = ElementRef::of(id);
        if ((opening.kind != OpeningKind::Door && opening.kind != OpeningKind::Window) ||
            (other.plan.has(id) && other.plan[id] == opening &&
             other.building.boundsOf(id) == own.building.boundsOf(id))) {
            continue;
        }
        const OpeningPlace place = placeOf(own.plan, id);
        const auto isTwin = [&](OpeningId twin) {
            return other.plan[twin].kind == opening.kind && builtLeavesOf(other.plan[twin]) == builtLeavesOf(opening) &&
                   isSameHole(place, placeOf(other.plan, twin));
        };
        if (std::ranges::none_of(other.building.within<Opening>(place.cutBounds()), isTwin)) {
            const Polygon leaf = rectangle(place.centre, place.along, place.width, place.frameDepth());
            works.push_back({action,
                             opening.kind == OpeningKind::Door ? WorkKind::Door : WorkKind::Window,
                             element,
                             own.plan[opening.wall].level,
                             {{leaf, place.heights.from, {place.heights.to}}},
                             withoutNoise(place.width * place.heights.length())});
        }
    }
}

std::optional<WorkKind> workKindOf(const Box& box) {
    if (isMember(box.use)) {
        return entryFor(std::array{WorkKind::Column, WorkKind::ChimneyBreast, WorkKind::Boxing, WorkKind::Beam},
                        static_cast<int>(box.use) - static_cast<int>(BoxUse::Column));
    }
    return isStair(box)              ? std::optional(WorkKind::Stair)
           : box.use == BoxUse::Roof ? std::optional(WorkKind::Roof)
           : box.use == BoxUse::Slab ? std::optional(WorkKind::Floor)
                                     : std::nullopt;
}

std::vector<Prism> uprightSolidsOf(const Phase& phase, BoxId box) {
    std::vector<Prism> parts;
    for (const BoxId member : phase.plan.familyOf(box)) {
        for (const Solid& solid : phase.building.bodyOf(member)->solids) {
            const std::optional<Prism> part = solid.prism.frame ? uprightPart(solid.prism, {-1e6, 1e6}) : solid.prism;
            if (part && solid.role != Role::Baluster) {
                parts.push_back(*part);
            }
        }
    }
    return parts;
}

Work measured(Work work) {
    work.area = withoutNoise(areaOf(difference(mapped<Polygon>(work.parts, &Prism::outline), {})));
    for (const Prism& part : work.parts) {
        work.volume += volumeOf(part);
    }
    return work;
}

/// A member that has only been cut back or added to stays. One that has moved does not.
void addStructure(std::vector<Work>& works, const Phase& own, const Phase& other, WorkAction action) {
    for (const BoxId id : own.compared<Box>()) {
        const Box& box = own.plan[id];
        const std::optional<WorkKind> kind = box.parent ? std::nullopt : workKindOf(box);
        if (!kind) {
            continue;
        }
        const Prism envelope = envelopeOf(own.plan, id);
        const auto liesIn = [](const Prism& inner, const Prism& outer) {
            return std::ranges::all_of(inner.outline,
                                       [&](Vec2 corner) { return distanceTo(outer.outline, corner) < kSameReading; });
        };
        std::vector<Prism> parts = uprightSolidsOf(own, id);
        for (const BoxId twin : other.building.within<Box>(own.building.boundsOf(id))) {
            if (other.plan[twin].parent || workKindOf(other.plan[twin]) != kind) {
                continue;
            }
            const Prism theirs = envelopeOf(other.plan, twin);
            const bool isSame =
                liesIn(envelope, theirs) && liesIn(theirs, envelope) && other.plan[twin].shape == box.shape &&
                other.plan[twin].flights == box.flights &&
                std::abs(envelope.bottom - theirs.bottom) + std::abs(envelope.top.height - theirs.top.height) < kSliver;
            if (isSame && !isCutByRoofs(box)) {
                parts.clear();
            } else if (isMember(box.use) && (liesIn(envelope, theirs) || liesIn(theirs, envelope))) {
                std::ranges::for_each(uprightSolidsOf(other, twin),
                                      [&](const Prism& cover) { carveOut(parts, cover); });
            }
        }
        if (dropSlivers(parts); !parts.empty()) {
            works.push_back(measured({action, *kind, ElementRef::of(id), box.level, std::move(parts)}));
        }
    }
}

/// A roof stays wherever the other has a slope in the same plane.
void addRoofs(std::vector<Work>& works, const Phase& own, const Phase& other, WorkAction action) {
    for (const RoofId id : own.compared<Roof>()) {
        const auto coveringOf = [](const Phase& phase, RoofId which) {
            std::vector<Solid> solids = phase.building.bodyOf(which)->solids;
            for (const RoofOpeningId opening : phase.plan.usersOf<RoofOpening>(which.value)) {
                append(solids, phase.building.bodyOf(opening)->solids);
            }
            return mapped<Prism>(
                filtered(solids, [](const Solid& solid) { return solid.role == Role::Ceiling && !solid.prism.frame; }),
                &Solid::prism);
        };
        std::vector<Prism> covers;
        for (const RoofId twin : other.building.within<Roof>(own.building.boundsOf(id))) {
            append(covers, coveringOf(other, twin));
        }
        Work work{action, WorkKind::Roof, ElementRef::of(id), own.plan[id].level};
        for (const Prism& piece : coveringOf(own, id)) {
            std::vector<Prism> parts{piece};
            for (const Prism& cover : covers) {
                const auto isInPlane = [&](Vec2 corner) {
                    return std::abs(cover.top.at(corner) - piece.top.at(corner)) < kSameReading;
                };
                if (std::ranges::all_of(piece.outline, isInPlane)) {
                    carveOut(parts, cover);
                }
            }
            append(work.parts, std::move(parts));
        }
        dropSlivers(work.parts);
        for (const Prism& part : work.parts) {
            work.area += signedArea(part.outline) / part.top.normal().y;
            work.volume += volumeOf(part);
        }
        if (!work.parts.empty()) {
            works.push_back(std::move(work));
        }
    }
}

/// A floor is work where the other has neither a wall nor a floor at that height, as in an extension or a new
/// stairwell.
void addFloors(std::vector<Work>& works, const Phase& own, const Phase& other, WorkAction action) {
    const auto slabOf = [](const Room& room) {
        return !room.hasFloor       ? std::vector<Polygon>()
               : room.wells.empty() ? room.clear.rings()
                                    : ringsOf(difference(room.clear.rings(), room.wells));
    };
    std::map<std::pair<LevelId, double>, std::vector<const Room*>> changed;
    for (const RoomId id : own.compared<Room>()) {
        const Room& room = own.building[id];
        const std::optional<RoomId> twin = other.building.roomAt(room.level, room.middle);
        if (room.hasFloor &&
            !(twin && other.building[*twin].hasFloor && other.building[*twin].clear == room.clear &&
              other.building[*twin].wells == room.wells && other.building[*twin].floor == room.floor)) {
            changed[{room.level, room.floor}].push_back(&room);
        }
    }
    for (const auto& [place, rooms] : changed) {
        const auto [level, floor] = place;
        std::vector<Polygon> slabs;
        std::set<WallId> walls;
        std::set<RoomId> near;
        for (const Room* room : rooms) {
            const Bounds area = Bounds::of(room->clear.outline).column();
            append(slabs, slabOf(*room));
            append(walls, other.building.wallsOver(level, area));
            append(near, other.building.within<Room>(area, level));
        }
        // What a wall takes the place of is no floor to take up or lay.
        std::vector<Polygon> covers;
        for (const WallId wall : walls) {
            append(covers, other.building.footprint(wall).facets);
        }
        for (const RoomId room : near) {
            if (std::abs(other.building[room].floor - floor) < kSameReading) {
                append(covers, slabOf(other.building[room]));
            }
        }
        for (const Region& region : filtered(difference(slabs, covers), isRoomSized)) {
            Work work{action, WorkKind::Floor, {}, level};
            const Interval slab = floorSlabOf(own.plan, *rooms[0]);
            for (Triangle& triangle : triangulate(region)) {
                work.parts.push_back({std::move(triangle.corners), slab.from, {slab.to}});
            }
            works.push_back(measured(std::move(work)));
        }
    }
}

}  // namespace

Bounds Work::bounds() const {
    Bounds all;
    for (const Prism& part : parts) {
        all.add(part.bounds());
    }
    return all;
}

std::vector<Work> worksBetween(const Plan& existing, const Building& existingBuilding, const Plan& proposed,
                               const Building& proposedBuilding, const std::optional<std::vector<Bounds>>& areas) {
    const Phase before{existing, existingBuilding, areas};
    const Phase after{proposed, proposedBuilding, areas};
    std::array<std::vector<Work>, 2> works;
    forEachInParallel(works.size(), 1, [&](std::size_t index) {
        const auto action = static_cast<WorkAction>(index);
        for (const auto add : {addWallWorks, addJoinery, addStructure, addRoofs, addFloors}) {
            action == WorkAction::Demolish ? add(works[0], before, after, action)
                                           : add(works[1], after, before, action);
        }
    });
    append(works[0], std::move(works[1]));
    return std::move(works[0]);
}

}  // namespace clearspan
