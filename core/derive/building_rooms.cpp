// Builds a room, with its floor and ceiling, in each space that the walls enclose.
#include <algorithm>
#include <map>
#include "core/base/parallel.h"
#include "core/derive/box_shape.h"
#include "core/derive/building.h"
#include "core/derive/floor_frame.h"
#include "core/derive/skirting.h"

namespace clearspan {
namespace {

/// More than the thickness of a ceiling's board.
constexpr double kCeilingReach = 0.1;

/// The part of the column over `area` that the floor or the ceiling of a room there may be in.
Bounds reachOfRoom(const Plan& plan, LevelId level, Bounds area, const std::vector<const RoofGeometry*>& roofs) {
    const Level& data = plan[level];
    Interval heights{0.0, data.height};
    for (const RoomTagId id : plan.tagsNear(level, area)) {
        const double ceiling = plan[id].ceilingHeight.value_or(0.0);
        heights = {std::min({heights.from, plan[id].floorHeight, ceiling}),
                   std::max({heights.to, plan[id].floorHeight, ceiling})};
    }
    area.low.y = data.elevation + heights.from - data.floorThickness - kCeilingReach;
    // Under a roof the ceiling may be as high as the ridge.
    area.high.y = roofs.empty() ? data.elevation + heights.to + kCeilingReach : area.high.y;
    return area;
}

}  // namespace

std::optional<RoomId> Building::roomAt(LevelId level, Vec2 point) const {
    for (const RoomId element : within<Room>(partOn(level, Bounds::near(point, 0.0)))) {
        const Room& room = m_rooms.at(element);
        if (room.level == level && room.clear.contains(point)) {
            return element;
        }
    }
    return std::nullopt;
}

std::optional<RoomId> Building::roomNear(LevelId level, Vec2 point) const {
    for (const Vec2 way : {Vec2(0.0), Vec2(1.0, 0.3), Vec2(-0.3, 1.0), Vec2(-1.0, -0.3), Vec2(0.3, -1.0)}) {
        if (const std::optional<RoomId> room = roomAt(level, point + way * kSliver)) {
            return room;
        }
    }
    return std::nullopt;
}

double Building::floorAt(const Plan& plan, LevelId level, Vec2 point) const {
    const std::optional<RoomId> room = roomNear(level, point);
    return room ? m_rooms.at(*room).floor : plan[level].elevation;
}

void Building::rebuildRooms(const Plan& plan, LevelId level, RoomSearch search) {
    for (const RoomId room : search.rooms) {
        retireRoom(room);
    }
    const std::vector<Region> enclosures =
        enclosuresAround(plan, level, search.damage.grown(kInfluence).column(), std::move(search.window));
    addRooms(plan, level, enclosures);
    for (const Region& enclosure : enclosures) {
        search.area.add(planBoundsOf(enclosure));
    }
    rebuildCeilingsUnder(plan, level, search.area);
}

void Building::rebuildCeilingsUnder(const Plan& plan, LevelId level, const Bounds& area) {
    Bounds storey = area;
    storey.low.y = plan[level].elevation - kCeilingReach;
    storey.high.y = plan[level].elevation + plan[level].height;
    for (const RoomId id : within<Room>(storey)) {
        if (ceilingPierces(m_rooms.at(id), plan[level])) {
            store(ElementRef::of(id),
                  buildRoom(plan, id, m_rooms.at(id), settingOf(plan, m_rooms.at(id).level, m_rooms.at(id).clear)));
        }
    }
}

RoomSetting Building::settingOf(const Plan& plan, LevelId level, const Region& clear) const {
    const Bounds area = planBoundsOf(clear);
    RoomSetting setting{.roofs = roofsOver(plan, level, area)};
    for (const BoxId near : within<Box>(reachOfRoom(plan, level, area, setting.roofs))) {
        if (isStair(plan[near])) {
            const std::vector<Prism> well = wellOf(plan, near);
            append(setting.wellsInCeiling, well);
            // A stair that is part of an imported structure comes with its true well.
            if (plan[near].use == BoxUse::Furniture) {
                append(setting.wellsInFloor, well);
            }
        }
        for (const Solid& solid :
             isMember(plan[near].use) ? std::span(bodyOf(near)->solids) : std::span<const Solid>()) {
            if (solid.role == Role::Member && !solid.prism.frame) {
                setting.members.push_back(solid.prism);
            }
        }
    }
    for (const RoomId near :
         m_sunkenRooms.empty() ? std::vector<RoomId>() : within<Room>(area.grown(kInfluence), level)) {
        if (m_sunkenRooms.contains(near)) {
            setting.sunkenRooms.push_back(&m_rooms.at(near));
        }
    }
    return setting;
}

void Building::refreshRoomsOver(const Plan& plan, const Bounds& area, RoomId before) {
    for (const RoomId id : area.empty() ? std::vector<RoomId>() : within<Room>(area.column())) {
        if (id < before) {
            Room& room = m_rooms.at(id);
            const RoomSetting setting = settingOf(plan, room.level, room.clear);
            room = describeRoom(plan, room.level, room.clear, setting);
            store(ElementRef::of(id), buildRoom(plan, id, room, setting));
        }
    }
}

void Building::refreshSkirtingOver(const Plan& plan, const std::vector<Bounds>& areas, RoomId before) {
    for (const RoomId id : withinAny<Room>(areas, kInfluence)) {
        if (id >= before) {
            continue;
        }
        const Room& room = m_rooms.at(id);
        if (holds(bodyOf(id)->solids | std::views::transform(&Solid::role), Role::Skirting) ||
            !skirtingOf(plan, *this, id, room).empty()) {
            store(ElementRef::of(id), buildRoom(plan, id, room, settingOf(plan, room.level, room.clear)));
        }
    }
}

void Building::noteIfSunken(const Plan& plan, RoomId id) {
    if (const Room& room = m_rooms.at(id); room.floor < plan[room.level].elevation) {
        m_sunkenRooms.insert(id);
        m_sunkenDamage.push_back(planBoundsOf(room.clear).grown(2.0 * kInfluence));
    }
}

std::vector<Polygon> Building::floorsPiercedBy(const Plan& plan, const Room& room) const {
    std::vector<Polygon> rings;
    Bounds pierced;
    for (const auto& [id, level] : plan.all<Level>()) {
        if (ceilingPierces(room, level)) {
            pierced.add(partOn(id, planBoundsOf(room.clear)));
        }
    }
    for (const ElementRef near : elementsWithin(pierced)) {
        if (!ceilingPierces(room, plan[bodyOf(near)->level])) {
            continue;
        }
        if (near.is<Wall>() && plan[WallId{near.id}].base == 0.0) {
            append(rings, footprint(WallId{near.id}).facets);
        } else if (near.is<Room>() && m_rooms.at(RoomId{near.id}).hasFloor) {
            append(rings, m_rooms.at(RoomId{near.id}).clear.rings());
        }
    }
    return rings;
}

/// A wall that stops short of the ceiling has it overhead. The rooms on its two sides each bring theirs half way.
std::vector<Polygon> Building::ceilingOverLowWalls(const Plan& plan, const Room& room) const {
    std::map<double, std::vector<Polygon>> facetsByThickness;
    for (const WallId id : wallsOver(room.level, planBoundsOf(room.clear).grown(kInfluence))) {
        const Wall& wall = plan[id];
        const auto shell = m_shells.find(id.value);
        const auto isOwnTop = [&](const Prism& part) { return part.top == plan.topOf(id); };
        const bool meetsRoof = shell != m_shells.end() && std::ranges::none_of(shell->second, isOwnTop);
        if (room.ceiling && wall.base == 0.0 && heightsOf(plan, id).to < *room.ceiling - kTolerance && !meetsRoof) {
            append(facetsByThickness[plan.thicknessesOf(id).to], footprint(id).facets);
        }
    }
    std::vector<Polygon> rings;
    for (const auto& [thickness, facets] : facetsByThickness) {
        const std::vector<Region> outOfReach = difference(facets, ringsOf(shrunk(room.clear, -thickness / 2.0)));
        append(rings, ringsOf(difference(facets, ringsOf(outOfReach))));
    }
    return rings;
}

Building::Built Building::buildRoom(const Plan& plan, RoomId id, const Room& room, const RoomSetting& setting) const {
    Body body = roomBody(plan, id, room, setting, {ceilingOverLowWalls(plan, room), floorsPiercedBy(plan, room)});
    append(body.solids, skirtingOf(plan, *this, id, room));
    // The flat ceiling of a framed roof is one of its linings.
    if (std::ranges::any_of(setting.roofs, [&](const RoofGeometry* roof) {
            return roof->frame && roof->ceiling && roof->ceiling == room.ceiling;
        })) {
        showTimbers(body, ElementRef::of(id), Role::Ceiling, {});
    }
    if (const std::optional<FloorFrame> frame = floorFrameOf(plan, *this, room)) {
        showTimbers(body, ElementRef::of(id), Role::Floor, frame->timbers);
    }
    return {std::move(body), Bounds::of(room.clear.outline, room.floor, room.ceiling.value_or(room.floor))};
}

void Building::addRooms(const Plan& plan, LevelId level, const std::vector<Region>& enclosures) {
    const auto idAt = [&](std::size_t i) { return RoomId{m_nextRoomId + static_cast<std::uint32_t>(i)}; };
    std::vector<std::pair<Room, Built>> rooms(enclosures.size());
    forEachInParallel(rooms.size(), 16, [&](std::size_t i) {
        auto& [room, built] = rooms[i];
        const RoomSetting setting = settingOf(plan, level, enclosures[i]);
        room = describeRoom(plan, level, enclosures[i], setting);
        built = buildRoom(plan, idAt(i), room, setting);
    });
    for (std::size_t i = 0; i < rooms.size(); ++i) {
        m_rooms[idAt(i)] = std::move(rooms[i].first);
        store(ElementRef::of(idAt(i)), std::move(rooms[i].second));
        noteIfSunken(plan, idAt(i));
        if (const Room& room = m_rooms.at(idAt(i)); room.framing) {
            m_framedFloorDamage.push_back(planBoundsOf(room.clear));
        }
    }
    m_nextRoomId = idAt(rooms.size()).value;
}

void Building::retireRoom(RoomId room) {
    Room retired = std::move(m_rooms.extract(room).mapped());
    if (m_sunkenRooms.erase(room) > 0) {
        m_sunkenDamage.push_back(planBoundsOf(retired.clear).grown(2.0 * kInfluence));
    }
    if (retired.framing) {
        m_framedFloorDamage.push_back(planBoundsOf(retired.clear));
    }
    if (room < m_firstFreshRoom) {
        m_formerRooms.push_back(std::move(retired));
    }
    remove(ElementRef::of(room));
}

void Building::watchRooms() {
    m_firstFreshRoom = {m_nextRoomId};
    m_formerRooms.clear();
}

std::vector<const Room*> Building::freshRooms() const {
    std::vector<const Room*> rooms;
    for (auto room = m_rooms.lower_bound(m_firstFreshRoom); room != m_rooms.end(); ++room) {
        rooms.push_back(&room->second);
    }
    return rooms;
}

}  // namespace clearspan
