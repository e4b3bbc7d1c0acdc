#include "core/derive/room_shape.h"

#include "core/derive/palette.h"
#include "core/geometry/triangulate.h"
#include "core/phrase.h"

namespace clearspan {
namespace {

constexpr double kCeilingBoard = 0.01;

/// The first tag speaks for the room's floor and ceiling.
RoomTag leadingTag(const Plan& plan, const Room& room) { return room.tags.empty() ? RoomTag{} : plan[room.tags[0]]; }

void addSlab(Body& body, const Region& clear, Interval heights, const Solid& pattern,
             const std::vector<Prism>& stairs) {
    std::vector<Polygon> wells;
    for (const Prism& stair : stairs) {
        if (heights.from < stair.top.height - kTolerance && heights.to > stair.bottom + 0.5) {
            wells.push_back(stair.outline);
        }
    }
    for (const Region& part : wells.empty() ? std::vector{clear} : difference(clear.rings(), wells)) {
        for (Triangle& triangle : triangulate(part)) {
            Solid& solid = body.solids.emplace_back(pattern);
            solid.prism = {std::move(triangle.corners), heights.from, {heights.to}};
            solid.seams = triangle.diagonals;
        }
    }
}

}  // namespace

std::string Room::title() const { return !name.empty() ? name : hasFloor ? phrase("Room") : phrase("Void"); }

std::string Room::titleOf(Role slab) const {
    return slab == Role::Floor ? phrase("%1 floor", title()) : phrase("%1 ceiling", title());
}

bool isRoomSized(const Region& region) {
    return region.area() >= 0.1 && region.area() / perimeter(region.outline) >= 0.06;
}

Room describeRoom(const Plan& plan, LevelId level, Region clear) {
    Room room{.level = level, .clear = std::move(clear), .floor = plan[level].elevation};
    room.middle = interiorPoint(room.clear);
    for (const RoomTagId id : plan.tagsNear(level, Bounds::of(room.clear.outline, 0.0, 0.0))) {
        const RoomTag& tag = plan[id];
        if (room.clear.contains(tag.point)) {
            room.tags.push_back(id);
            room.name += room.name.empty() || tag.name.empty() ? tag.name : " / " + tag.name;
        }
    }
    room.hasFloor = leadingTag(plan, room).hasFloor;
    if (const RoomTag tag = leadingTag(plan, room); tag.hasCeiling) {
        room.ceiling = room.floor + tag.ceilingHeight.value_or(plan[level].height);
    }
    return room;
}

Body roomBody(const Plan& plan, RoomId id, const Room& room, const Wells& wells) {
    const RoomTag tag = leadingTag(plan, room);
    Body body{.level = room.level, .textures = {tag.floorTexture, tag.ceilingTexture}};
    if (tag.hasFloor) {
        Paint paint = Paint::plain(palette::kCeiling);
        paint.top = tag.floorColour.value_or(tag.finish == FloorFinish::Boards ? palette::kBoards : palette::kTiles);
        paint.finish = tag.finish;
        paint.leftward = mainDirection(room.clear);
        addSlab(body, room.clear, {room.floor - plan[room.level].floorThickness, room.floor},
                {{}, ElementRef::of(id), Role::Floor, paint}, wells.inFloor);
    }
    if (room.ceiling) {
        addSlab(body, room.clear, {*room.ceiling, *room.ceiling + kCeilingBoard},
                {{}, ElementRef::of(id), Role::Ceiling, Paint::plain(tag.ceilingColour.value_or(palette::kCeiling))},
                wells.inCeiling);
    }
    return body;
}

}  // namespace clearspan
