#include "core/edit/room_heights.h"

#include "core/derive/box_shape.h"
#include "core/edit/elements.h"
#include "core/edit/levels.h"
#include "core/edit/require_length.h"
#include "core/edit/roofs.h"
#include "core/edit/settle.h"
#include "core/query/ceilings.h"
#include "core/query/opening_sides.h"

namespace clearspan {
namespace {

constexpr double kLowestRoom = 0.5;
/// Further from its level, a floor belongs on a level of its own.
constexpr double kGreatestStep = 5.0;

/// The world height of the lowest floor that is over the room, or in it.
std::optional<double> floorOver(const Plan& plan, const Building& building, const Room& room, double highest) {
    std::optional<double> lowest;
    // A gallery in a hall does not hold the hall's ceiling down.
    const double ceiling = room.ceiling.value_or(room.floor);
    for (const Solid* solid : solidsOver(plan, building, room, {room.floor + kLowestRoom / 2.0, highest})) {
        const Prism& slab = solid->prism;
        if (solid->role == Role::Floor && solid->owner.is<Room>() && slab.bottom < lowest.value_or(highest) &&
            slab.top.height + plan[building.bodyOf(solid->owner)->level].height / 2.0 > ceiling &&
            areaOf(sharedBy(room.clear.rings(), {slab.outline})) > 100.0 * kNoArea) {
            lowest = slab.bottom;
        }
    }
    // A level that has no rooms yet will have its floor over this one.
    for (const auto& [id, level] : plan.all<Level>()) {
        const double underside = level.elevation - level.floorThickness;
        if (level.elevation > ceiling - kSliver && underside < lowest.value_or(highest) &&
            building.within<Room>(building.bounds(), id).empty()) {
            lowest = underside;
        }
    }
    return lowest;
}

/// The walls that reached the old ceiling are carried up to the new one.
void raiseWallsRound(Plan& plan, const Building& building, const Room& room, double from, double to) {
    const std::vector<Polygon> rim = ringsOf(shrunk(room.clear, -kSliver));
    for (const WallId id : building.wallsOver(room.level, Bounds::of(room.clear.outline).grown(kSliver))) {
        if (!sharedBy(building.footprint(id).facets, rim).empty()) {
            plan.modify(id, [&](Wall& wall) {
                for (WallEnd* end : {&wall.start, &wall.finish}) {
                    end->height = end->height >= from - 0.02 ? std::max(end->height, to) : end->height;
                }
            });
        }
    }
}

void carryBoxes(Plan& plan, const Building& building, const Room& room, double change) {
    std::set<BoxId> lifted;
    for (const BoxId id : building.within<Box>(Bounds::of(room.clear.outline).column())) {
        const Box box = plan[id];
        const Prism envelope = envelopeOf(plan, id);
        if (box.parent || !room.clear.contains(onPlan(box.position))) {
            continue;
        }
        const bool stands = std::abs(envelope.bottom - room.floor) < kSliver;
        const bool arrives = isStair(box) && std::abs(envelope.top.height - room.floor) < kSliver;
        if (arrives || (stands && (isStair(box) || isMember(box.use)))) {
            const double height = withoutNoise(box.size.y + (arrives ? change : -change));
            requireLength(plan, term("What stands on the floor"), height, kSmallestSize);
            plan.modify(id, [&](Box& data) {
                data.position.y = withoutNoise(data.position.y + (arrives ? 0.0 : change));
                data.size.y = height;
            });
        } else if (stands && box.use == BoxUse::Furniture) {
            lifted.insert(id);
            lifted.merge(ridersOf(plan, building, id));
        }
    }
    for (const BoxId id : lifted) {
        plan.modify(id, [&](Box& box) { box.position.y = withoutNoise(box.position.y + change); });
    }
}

}  // namespace

void setRoomFloor(Transaction& transaction, RoomId room, double height) {
    Plan& plan = transaction.plan();
    const Building& building = transaction.building();
    const Room before = building[room];
    const double level = plan[before.level].elevation;
    if (!(std::abs(height) <= kGreatestStep)) {
        throw Error(phrase("A room's floor can be at most %1 above or below its level's.",
                           formatLength(kGreatestStep, plan.units())));
    }
    if (before.ceiling) {
        requireLength(plan, term("A room's height"), *before.ceiling - level - height, kLowestRoom);
    }
    std::vector<OpeningId> doorways =
        building.within<Opening>(Bounds::of(before.clear.outline).grown(kWidestCavity).column(), before.level);
    std::erase_if(doorways, [&](OpeningId id) {
        return plan[id].kind == OpeningKind::Window ||
               std::abs(level + plan[id].sill - floorUnder(plan, building, id)) > kSliver;
    });
    carryBoxes(plan, building, before, level + height - before.floor);
    plan.modify(before.tags.empty() ? plan.add(RoomTag{.level = before.level, .point = before.middle}) : before.tags[0],
                [&](RoomTag& tag) { tag.floorHeight = withoutNoise(height); });
    std::size_t moved = 0;
    for (const OpeningId id : doorways) {
        Opening changed = plan[id];
        changed.sill = withoutNoise(floorUnder(plan, transaction.building(), id) - level);
        if (changed.sill != plan[id].sill) {
            changeOpening(transaction, id, changed);
            ++moved;
        }
    }
    if (moved > 0) {
        transaction.remark(counted(moved, "%n doorway goes with the floor.", "%n doorways go with the floor."));
    }
}

void setRoomCeiling(Transaction& transaction, RoomId room, double height) {
    Plan& plan = transaction.plan();
    const Room before = transaction.building()[room];
    const Level level = plan[before.level];
    height = withoutNoise(height);
    requireLength(plan, term("A room's height"), level.elevation + height - before.floor, kLowestRoom);
    const std::optional<double> above =
        floorOver(plan, transaction.building(), before, level.elevation + height + kSliver);
    const double clear = above.value_or(1e9) - level.elevation;
    if (height > clear + kTolerance) {
        raiseCeiling(transaction, before.level, std::min(clear, level.height), height - clear);
    } else if (const double was = before.ceiling.value_or(level.elevation + level.height) - level.elevation;
               height > was) {
        raiseWallsRound(plan, transaction.building(), before, std::min(was, level.height), height);
    }
    const Building& building = transaction.building();
    const double usual = plan[before.level].height;
    const bool isUsual = building.roofsOver(plan, before.level, Bounds::of({before.middle})).empty() &&
                         (std::abs(height - usual) < kTolerance || (height > clear - kTolerance && height < usual));
    changeRoomTag(transaction, building.roomAt(before.level, before.middle).value(), [&](RoomTag& tag) {
        tag.hasCeiling = true;
        tag.ceilingHeight = isUsual ? std::nullopt : std::optional(height);
    });
}

bool isCeilingOf(const Building& building, const Room& room, const SpanEnd& overhead) {
    return overhead.element.is<Room>() || overhead.element.is<Roof>() ||
           (overhead.element.is<Wall>() && building.bodyOf(overhead.element)->level != room.level) ||
           (room.ceiling && std::abs(overhead.point.y - *room.ceiling) < kFlush);
}

void moveCeiling(Transaction& transaction, RoomId room, Vec2 point, double change) {
    const Plan& plan = transaction.plan();
    const Building& building = transaction.building();
    const LevelId level = building[room].level;
    const double overhead = ceilingOver(plan, building, level, point);
    const std::optional<RoofId> roof = change > 0.0 ? roofOver(plan, building, level, point) : std::nullopt;
    if (roof && pieceNearest(building[*roof].soffit, point).under.at(point) < overhead + kFlush) {
        raiseSlope(transaction, *roof, point, change);
    } else {
        setRoomCeiling(transaction, room, overhead - plan[level].elevation + change);
    }
}

}  // namespace clearspan
