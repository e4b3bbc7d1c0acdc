#include "core/edit/move_walls.h"

#include <utility>

#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/edit/followers.h"
#include "core/edit/heal.h"
#include "core/edit/room_keeper.h"
#include "core/edit/separator_ties.h"
#include "core/edit/shift_walls.h"
#include "core/edit/stacking.h"
#include "core/edit/wall_graph.h"
#include "core/edit/wall_run.h"

namespace clearspan {
namespace {

void slideJoint(Transaction& transaction, JointId joint, Vec2 move) {
    Plan& plan = transaction.plan();
    const std::vector<WallId> walls = plan.wallsAt(joint);
    const WallId wall = walls.at(0);
    const Bounds area = transaction.building().boundsOf(wall).grown(glm::length(move));
    const Savepoint start = transaction.savepoint();
    SeparatorTies ties(plan, transaction.building(), plan[wall].level, area);
    RoomKeeper rooms(transaction, plan[wall].level, area);
    recentreJoint(plan, joint, plan[joint].position + move);
    for (const WallId id : walls) {
        const Vec2 along = directionOf(plan, id);
        const End moving = plan[id].endOn(joint);
        setWallEnd(plan, id, moving, joint, plan.pointOf(plan[id].at(moving)) + along * glm::dot(move, along));
        if (glm::dot(plan.centreLine(id).end() - plan.centreLine(id).start(), along) < kShortestWall) {
            throw Error(phrase("The end of the wall would pass the next joint."));
        }
    }
    ties.retie();
    joinWalls(plan, walls);
    transaction.openings().easeSince(start);
    rooms.keepNames();
}

void bendOneWall(Transaction& transaction, WallId wall, double bulge) {
    Plan& plan = transaction.plan();
    if (bulge * plan[wall].bulge <= 0.0 || std::abs(bulge) > 4.0) {
        throw Error(phrase("A wall cannot bow that much, or that little, between those ends."));
    }
    const CentreLine before = plan.centreLine(wall);
    const CentreLine after(before.start(), before.end(), bulge);
    const double stretch = after.length() / before.length();
    const Bounds area = plan.planBounds(wall).grown(before.length() * std::abs(bulge)).column();
    SeparatorTies ties(plan, transaction.building(), plan[wall].level, area);
    RoomKeeper rooms(transaction, plan[wall].level, area);
    rooms.expectCorners([&](Vec2 corner) {
        const double station = before.stationOf(corner);
        const double lateral = before.lateralOf(corner);
        const bool isOnWall =
            std::abs(lateral) < plan[wall].thickness && Interval{0.0, before.length()}.contains(station);
        return isOnWall ? after.pointAt(station * stretch, lateral) : corner;
    });
    plan.modify(wall, [&](Wall& data) { data.bulge = bulge; });
    for (const OpeningId opening : plan.openingsIn(wall)) {
        plan.modify(opening, [&](Opening& data) { data.position *= stretch; });
    }
    ties.retie();
    rooms.keepRooms();
}

void moveOneJoint(Transaction& transaction, JointId joint, Vec2 shift) {
    Plan& plan = transaction.plan();
    const std::vector<WallId> walls = plan.wallsAt(joint);
    const Vec2 position = plan[joint].position + shift;
    Bounds area = Bounds::around(atHeight(position, 0.0), 0.0);
    for (const WallId wall : walls) {
        area.add(transaction.building().boundsOf(wall));
        if (glm::distance(position, plan.pointOf(plan[wall].at(opposite(plan[wall].endOn(joint))))) < 0.01) {
            throw Error(phrase("The two ends of a wall would meet."));
        }
    }
    const Savepoint start = transaction.savepoint();
    SeparatorTies ties(plan, transaction.building(), plan[walls[0]].level, area);
    RoomKeeper rooms(transaction, plan[walls[0]].level, area);
    std::map<WallId, double> lengths;
    double cornerReach = 0.0;
    for (const WallId wall : walls) {
        lengths[wall] = plan.centreLine(wall).length();
        cornerReach = std::max(cornerReach, 2.0 * plan[wall].thickness);
    }
    rooms.expectCorners([&](Vec2 corner) {
        return glm::distance(corner, plan[joint].position) < cornerReach ? corner + shift : corner;
    });
    plan.put(joint, Joint{withoutNoise(position)});
    // Openings keep their distance from the end that stays.
    for (const auto& [wall, before] : lengths) {
        const double growth = plan[wall].endOn(joint) == End::Start ? plan.centreLine(wall).length() - before : 0.0;
        for (const OpeningId opening : plan.openingsIn(wall)) {
            plan.modify(opening, [&](Opening& data) { data.position += growth; });
        }
    }
    ties.retie();
    joinWalls(plan, walls);
    transaction.openings().easeSince(start);
    // A free end is moved in order to close a room or to open one.
    if (walls.size() > 1) {
        rooms.keepRooms();
    } else {
        rooms.keepNames();
    }
}

}  // namespace

void turnWall(Transaction& transaction, WallId wall, Vec2 pivot, double radians, const MoveOptions& options) {
    const Plan& plan = transaction.plan();
    const Savepoint start = transaction.savepoint();
    std::set<WallId> walls{wall};
    for (std::size_t count = 0; std::exchange(count, walls.size()) != walls.size();) {
        walls = withStacked(plan, transaction.building(),
                            runOf(plan, transaction.building(), {walls.begin(), walls.end()}), options);
    }
    if (std::abs(radians) > kNoise) {
        FaceFollowers furniture(transaction, walls, options);
        turnLayout(transaction, walls, pivot, radians);
        furniture.follow();
        transaction.openings().easeSince(start);
    }
}

void extendWall(Transaction& transaction, WallId wall, End end, double distance, const MoveOptions& options) {
    const Vec2 along = directionOf(transaction.plan(), wall);
    for (const JointId joint : tipsStackedWith(transaction, wall, end, options)) {
        slideJoint(transaction, joint, along * (end == End::Start ? -distance : distance));
    }
}

void bendWall(Transaction& transaction, WallId wall, double bulge, const MoveOptions& options) {
    const Plan& plan = transaction.plan();
    const CentreLine line = plan.centreLine(wall);
    const double change = bulge - plan[wall].bulge;
    std::set<WallId> walls = withStacked(plan, transaction.building(), {wall}, options);
    const auto runsSameWay = [&](WallId other) {
        return glm::dot(directionOf(plan, other), line.chordDirection()) > 0.0;
    };
    // Only a wall between the same corners can take the same curve.
    std::erase_if(walls, [&](WallId other) {
        const CentreLine own = plan.centreLine(other);
        return !own.isArc() ||
               glm::distance(own.start(), runsSameWay(other) ? line.start() : line.end()) > kSameCorner ||
               glm::distance(own.end(), runsSameWay(other) ? line.end() : line.start()) > kSameCorner;
    });
    FaceFollowers furniture(transaction, walls, options);
    for (const WallId each : walls) {
        bendOneWall(transaction, each,
                    each == wall ? bulge : plan[each].bulge + (runsSameWay(each) ? change : -change));
    }
    furniture.follow();
}

void moveJoint(Transaction& transaction, JointId joint, Vec2 shift, const MoveOptions& options) {
    const std::set<JointId> joints = jointsStackedWith(transaction, joint, options);
    std::set<WallId> walls;
    for (const JointId each : joints) {
        append(walls, transaction.plan().wallsAt(each));
    }
    FaceFollowers furniture(transaction, walls, options);
    for (const JointId each : joints) {
        moveOneJoint(transaction, each, shift);
    }
    furniture.follow();
}

}  // namespace clearspan
