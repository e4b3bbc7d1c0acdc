// Finds rooms as the holes in the union of the walls, which works however untidily they are joined.
#include "core/derive/box_shape.h"
#include "core/derive/building.h"
#include "core/derive/catalogue.h"

namespace clearspan {
namespace {

constexpr double kWindowMargin = 0.05;
constexpr double kSeparatorWidth = 2e-9;

Bounds planBoundsOf(const Region& region) { return Bounds::of(region.outline, 0.0, 0.0).column(); }

bool holdsOnPlan(const Bounds& outer, const Bounds& inner) {
    return outer.low.x < inner.low.x && outer.low.z < inner.low.z && outer.high.x > inner.high.x &&
           outer.high.z > inner.high.z;
}

}  // namespace

std::optional<RoomId> Building::roomAt(LevelId level, Vec2 point) const {
    for (const ElementRef element : elementsWithin(Bounds::around(atHeight(point, 0.0), 0.0).column())) {
        if (element.kind == ElementKind::Room) {
            const Room& room = m_rooms.at(RoomId{element.id});
            if (room.level == level && room.clear.contains(point)) {
                return RoomId{element.id};
            }
        }
    }
    return std::nullopt;
}

void Building::rebuildRooms(const Plan& plan, LevelId level, const Bounds& damage) {
    const Bounds area = damage.grown(1e-3).column();
    Bounds window = area;
    for (const ElementRef element : elementsWithin(area)) {
        const auto room = m_rooms.find(RoomId{element.id});
        if (element.kind == ElementKind::Room && room->second.level == level &&
            planBoundsOf(room->second.clear).overlaps(area)) {
            window.add(boundsOf(element));
            remove(element);
            m_rooms.erase(room);
        }
    }
    for (Region& clear : enclosuresAround(plan, level, area, window.grown(kWindowMargin))) {
        addRoom(plan, level, std::move(clear));
    }
}

std::vector<Region> Building::enclosuresAround(const Plan& plan, LevelId level, const Bounds& damage,
                                               Bounds window) const {
    std::vector<Polygon> barriers;
    Bounds reachOfBarriers;
    for (const WallId wall : wallsOver(level, window)) {
        if (plan[wall].base == 0.0) {
            barriers.insert(barriers.end(), footprint(wall).facets.begin(), footprint(wall).facets.end());
            reachOfBarriers.add(boundsOf(ElementRef::of(wall)));
        }
    }
    for (const SeparatorId id : plan.separatorsNear(level, window)) {
        const Vec2 run = plan[id].to - plan[id].from;
        barriers.push_back(
            rectangle(plan[id].from + run / 2.0, glm::normalize(run), glm::length(run) + 1e-6, kSeparatorWidth));
        reachOfBarriers.add(Bounds::of(barriers.back(), 0.0, 0.0));
    }
    const Polygon frame = rectangle(onPlan(window.centre()), {1.0, 0.0}, window.size().x, window.size().z);
    std::vector<Region> enclosed;
    bool leavesWindow = false;
    for (Region& region : difference({frame}, barriers)) {
        const Bounds bounds = planBoundsOf(region);
        if (!bounds.overlaps(damage)) {
            continue;
        }
        if (!holdsOnPlan(window.grown(-1e-4), bounds)) {
            leavesWindow = true;
        } else if (isRoomSized(region)) {
            enclosed.push_back(std::move(region));
        }
    }
    // A space that leaves the window is either outdoors or a larger room; only a wider look can tell.
    reachOfBarriers.add(bounds());
    if (leavesWindow && !reachOfBarriers.empty() && !holdsOnPlan(window, reachOfBarriers)) {
        return enclosuresAround(plan, level, damage, window.grown(std::max({window.size().x, window.size().z, 10.0})));
    }
    return enclosed;
}

void Building::addRoom(const Plan& plan, LevelId level, Region clear) {
    Wells wells;
    for (const ElementRef near : elementsWithin(planBoundsOf(clear))) {
        if (near.kind == ElementKind::Box && isStair(plan[BoxId{near.id}])) {
            const std::vector<Prism> well = wellOf(plan, BoxId{near.id});
            wells.inCeiling.insert(wells.inCeiling.end(), well.begin(), well.end());
            // A stair that is part of an imported structure comes with its true well.
            if (plan[BoxId{near.id}].use == BoxUse::Furniture) {
                wells.inFloor.insert(wells.inFloor.end(), well.begin(), well.end());
            }
        }
    }
    const RoomId id{m_nextRoomId++};
    const Room& room = m_rooms[id] = describeRoom(plan, level, std::move(clear));
    store(ElementRef::of(id), roomBody(plan, id, room, wells), Bounds::of(room.clear.outline, room.floor, room.floor));
}

}  // namespace clearspan
