#include "core/edit/move_walls.h"

#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/edit/boxes.h"
#include "core/edit/ducts.h"
#include "core/edit/heal.h"
#include "core/edit/room_keeper.h"
#include "core/edit/separator_ties.h"
#include "core/edit/wall_graph.h"
#include "core/edit/wall_run.h"
#include "core/query/wall_face.h"

namespace clearspan {
namespace {

/// Moves all that is on the far side of `front`, and stretches the walls that cross it.
void pushBeyond(Transaction& transaction, WallId pushed, const HalfPlane& front, Vec2 shift,
                const MoveOptions& options) {
    Plan& plan = transaction.plan();
    const LevelId level = plan[pushed].level;
    const auto isBeyond = [&](Vec2 point) { return front.excess(point) > kTolerance; };
    Group group = groupOfLevel(plan, level);
    std::erase_if(group.of<Wall>(), [&](WallId id) {
        return !isBeyond(plan.centreLine(id).start()) || !isBeyond(plan.centreLine(id).end());
    });
    group.of<Wall>().merge(runOf(plan, transaction.building(), {pushed}));
    group.of<Wall>().merge(wallsClosingDucts(plan, transaction.building(), level, front, group.of<Wall>()));
    std::erase_if(group.of<Box>(), [&](BoxId id) { return !isBeyond(onPlan(plan[id].position)); });
    group.eraseIf([&]<class Kind>(Id<Kind> id) {
        if constexpr (Pinned<Kind>) {
            return !isBeyond(plan[id].point);
        } else if constexpr (Flat<Kind>) {
            // A separator in line with the pushed face goes with it, as a wall there does.
            return std::ranges::any_of(plan[id].outline(), [&](Vec2 end) { return front.excess(end) < -kTolerance; });
        }
        return false;
    });
    std::set<JointId> tips;
    for (const auto& [id, wall] : plan.all<Wall>()) {
        const bool stretches = wall.level == level && !group.of<Wall>().contains(id) && isStraight(plan, id) &&
                               !travelsWith(directionOf(plan, id), leftOf(front.outward));
        for (const End end : kEnds) {
            if (stretches && isBeyond(plan.pointOf(wall.at(end))) && plan.wallsAt(wall.at(end).joint).size() == 1) {
                tips.insert(wall.at(end).joint);
            }
        }
    }

    // An opening in a stretched wall goes along with the room that it serves.
    std::map<OpeningId, Vec2> carried;
    for (const auto& [id, opening] : plan.all<Opening>()) {
        if (plan[opening.wall].level == level && !group.of<Wall>().contains(opening.wall) &&
            isBeyond(centreOf(plan, id))) {
            const Vec2 along = directionOf(plan, opening.wall);
            carried[id] =
                centreOf(plan, id) + along * (glm::dot(shift, front.outward) / glm::dot(along, front.outward));
        }
    }
    for (const auto& [id, centre] : carried) {
        settleOpening(plan, id, centre);
    }
    const Table<Measurement> measurements = plan.all<Measurement>();
    shiftLayout(transaction, group, shift, options, tips);
    for (const BoxId box : group.of<Box>()) {
        moveBox(transaction, box, atHeight(shift, 0.0));
    }
    for (const auto& [id, before] : measurements) {
        for (Anchor Measurement::*end : {&Measurement::from, &Measurement::to}) {
            if (const Vec3 point = (before.*end).point; before.level == level && isBeyond(onPlan(point))) {
                plan.modify(id, [&](Measurement& data) { (data.*end).point = point + atHeight(shift, 0.0); });
            }
        }
    }
}

}  // namespace

void pushWall(Transaction& transaction, WallId wall, Vec2 direction, double distance, const MoveOptions& options) {
    const Plan& plan = transaction.plan();
    const CentreLine line = plan.centreLine(wall);
    const Vec2 normal = leftOf(line.chordDirection());
    const Vec2 shift = normal * (distance * glm::dot(direction, normal));
    const Vec2 away = normal * std::copysign(1.0, glm::dot(direction, normal));
    const Vec2 onFace = line.pointAt(line.length() / 2.0) - away * (plan[wall].thickness / 2.0);
    // When it is pulled, the next wall is the one that is being measured from.
    const WhenSqueezed whenSqueezed = distance > 0.0 ? WhenSqueezed::NextWallGivesWay : WhenSqueezed::Refuse;
    if (options.scope == WallScope::Segment) {
        const std::vector<WallId> segment =
            segmentOf(plan, transaction.building(), wall, sideFacing(plan, wall, onFace), onFace);
        shiftExactly(transaction, {segment.begin(), segment.end()}, shift, options, whenSqueezed);
    } else if (options.scope == WallScope::Beyond) {
        pushBeyond(transaction, wall, {onFace, away}, shift, options);
    } else {
        shiftExactly(transaction, runOf(plan, transaction.building(), {wall}), shift, options, whenSqueezed);
    }
}

void extendWall(Transaction& transaction, WallId wall, End end, double distance) {
    Plan& plan = transaction.plan();
    const Vec2 move = directionOf(plan, wall) * (end == End::Start ? -distance : distance);
    const JointId joint = plan[wall].at(end).joint;
    const std::vector<WallId> walls = plan.wallsAt(joint);
    const Bounds area = transaction.building().boundsOf(wall).grown(std::abs(distance));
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

void bendWall(Transaction& transaction, WallId wall, double bulge) {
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

void moveJoint(Transaction& transaction, JointId joint, Vec2 shift) {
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

}  // namespace clearspan
