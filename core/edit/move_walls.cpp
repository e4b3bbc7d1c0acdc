#include "core/edit/move_walls.h"

#include "core/edit/edit_guard.h"
#include "core/edit/heal.h"
#include "core/edit/wall_graph.h"
#include "core/edit/wall_run.h"
#include "core/error.h"

namespace clearspan {

void pushWall(Transaction& transaction, WallId wall, Vec2 direction, double distance) {
    const Vec2 normal = leftOf(directionOf(transaction.plan(), wall));
    shiftWalls(transaction, {wall}, normal * (distance * glm::dot(direction, normal)));
}

void extendWall(Transaction& transaction, WallId wall, End end, double distance) {
    Plan& plan = transaction.plan();
    const Vec2 move = directionOf(plan, wall) * (end == End::Start ? -distance : distance);
    const JointId joint = plan[wall].at(end).joint;
    const std::vector<WallId> walls = plan.wallsAt(joint);
    const EditGuard guard(transaction, transaction.building().boundsOf(ElementRef::of(wall)).grown(std::abs(distance)));
    recentreJoint(plan, joint, plan[joint].position + move);
    for (const WallId id : walls) {
        const Vec2 along = directionOf(plan, id);
        const End moving = plan[id].endOn(joint);
        setWallEnd(plan, id, moving, joint, plan.pointOf(plan[id].at(moving)) + along * glm::dot(move, along));
        if (glm::dot(plan.centreLine(id).end() - plan.centreLine(id).start(), along) < kShortestWall) {
            throw Error("The end of the wall would pass the next joint.");
        }
    }
    joinWalls(plan, walls);
    guard.checkOpenings();
}

void shiftRoom(Transaction& transaction, RoomId room, Vec2 shift) {
    Plan& plan = transaction.plan();
    const Building& building = transaction.building();
    const Room before = building.rooms().at(room);
    const Bounds area = building.boundsOf(ElementRef::of(room)).grown(0.01);
    std::vector<WallId> walls = building.wallsOver(before.level, area);
    const Bounds inside = Bounds::of(before.clear.outline, 0.0, 0.0);
    std::erase_if(walls, [&](WallId wall) {
        const CentreLine line = plan.centreLine(wall);
        const double station =
            std::clamp(line.stationOf(onPlan(inside.centre())), line.length() * 0.3, line.length() * 0.7);
        const double beside = plan[wall].thickness / 2.0 + 1e-3;
        return !before.clear.contains(line.pointAt(station, beside)) &&
               !before.clear.contains(line.pointAt(station, -beside));
    });
    if (walls.empty()) {
        throw Error("This room has no walls to move.");
    }
    std::vector<BoxId> contents;
    for (const ElementRef near : building.elementsWithin(area.column())) {
        const BoxId box{near.id};
        if (near.kind == ElementKind::Box && plan[box].level == before.level && !plan[box].parent &&
            before.clear.contains(onPlan(plan[box].position))) {
            contents.push_back(box);
        }
    }
    std::map<RoomTagId, Vec2> tagPoints;
    for (const RoomTagId tag : before.tags) {
        tagPoints[tag] = plan[tag].point + shift;
    }
    shiftWalls(transaction, walls, shift);
    for (const auto& [tag, point] : tagPoints) {
        plan.modify(tag, [to = point](RoomTag& data) { data.point = to; });
    }
    for (const BoxId box : contents) {
        plan.modify(box, [&](Box& data) { data.position += atHeight(shift, 0.0); });
    }
}

}  // namespace clearspan
