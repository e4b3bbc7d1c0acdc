// Carries out one shift or turn of a run of walls.
#include "core/edit/move_walls.h"

#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/edit/carry_points.h"
#include "core/edit/end_moves.h"
#include "core/edit/give_way.h"
#include "core/edit/heal.h"
#include "core/edit/require_length.h"
#include "core/edit/room_keeper.h"
#include "core/edit/separator_ties.h"
#include "core/edit/wall_graph.h"
#include "core/edit/wall_path.h"
#include "core/edit/wall_run.h"
#include "core/query/opening_fit.h"

namespace clearspan {
namespace {

class WallShift {
public:
    /// The group has a wall or a separator. Its boxes are left where they are.
    WallShift(Transaction& transaction, const Group& group, WallMotion motion, const MoveOptions& options)
        : m_transaction(transaction),
          m_plan(transaction.plan()),
          m_motion(motion),
          m_options(options),
          m_level(levelOfLayout(m_plan, group)),
          m_group(group),
          m_run(group.of<Wall>()) {}

    void apply(WhenSqueezed whenSqueezed, const std::set<JointId>& tips = {}) {
        const Building& building = m_transaction.building();
        Bounds area;
        std::set<JointId> joints;
        for (const WallId wall : m_run) {
            const Bounds bounds = building.boundsOf(wall);
            area.add(bounds);
            for (int i = 0; i < 8; ++i) {
                area.add(bounds.corner(i) + atHeight(m_motion.at(onPlan(bounds.corner(i))), 0.0));
            }
            joints.insert({m_plan[wall].start.joint, m_plan[wall].finish.joint});
        }
        area = area.grown(0.05);
        Bounds watched = area;
        for (const JointId joint : joints) {
            for (const WallId attached : m_plan.wallsAt(joint)) {
                watched.add(building.boundsOf(attached));
            }
        }
        for (const JointId tip : tips) {
            watched.add(building.boundsOf(m_plan.wallsAt(tip).at(0)).grown(glm::length(m_motion.shift)));
        }
        m_transaction.openings().watch(watched);
        const Savepoint start = m_transaction.savepoint();
        const WallPath path(m_plan, building, m_run, m_motion, m_level, area);
        const auto moved = [&](Vec2 point) { return point + m_motion.at(point); };
        const std::set<SeparatorId> separators =
            m_options.scope == WallScope::Segment
                ? m_group.of<Separator>()
                : separatorsInRun(m_plan, building, m_run, m_group.of<Separator>(), moved);
        for (const SeparatorId id : separators) {
            watched.add(building.boundsOf(id));
        }
        SeparatorTies ties(m_plan, building, m_level, watched);
        watched.add(ties.bounds());
        RoomKeeper rooms(m_transaction, m_level, watched);
        rooms.expectCorners(
            [&](Vec2 corner) { return isCarried(building, corner, separators) ? moved(corner) : corner; });

        carryLoose(m_plan, m_group, {m_motion.pivot, false, toDegrees(m_motion.turn), m_motion.shift});
        carryPointsOnWalls(m_plan, m_group, moved);
        for (const SeparatorId id : separators) {
            ties.carry(id, moved);
        }
        m_moves = planEndMoves(m_transaction, m_run, m_motion, m_options, tips);
        moveEnds();
        path.check(m_moves);
        addJogs();
        ties.retie();
        joinWalls(m_plan, {m_moves.changed.begin(), m_moves.changed.end()});
        for (const JointId joint : m_moves.leftBehind) {
            dissolveJoint(m_plan, joint);
        }
        if (whenSqueezed == WhenSqueezed::NextWallGivesWay) {
            relieveSqueezes(m_transaction, start, m_run, m_motion.shift, m_options);
        }
        m_transaction.openings().easeSince(start);
        // A separator that touches nothing is moved in order to divide a room.
        if (m_run.empty() && std::ranges::none_of(separators, [&](SeparatorId id) { return ties.isTied(id); })) {
            rooms.keepNames();
        } else {
            rooms.keepRooms();
        }
    }

private:
    /// Whether a room's corner is on a wall or a separator that moves.
    bool isCarried(const Building& building, Vec2 corner, const std::set<SeparatorId>& separators) const {
        const Bounds near = Bounds::around(atHeight(corner, 0.0), kTouching);
        const auto isOnWall = [&](WallId wall) {
            return m_run.contains(wall) && building.footprint(wall).isNear(corner, kTouching);
        };
        const auto isOnSeparator = [&](SeparatorId id) {
            return separators.contains(id) &&
                   glm::distance(nearestOnSegment(m_plan[id].from, m_plan[id].to, corner), corner) < kTouching;
        };
        return std::ranges::any_of(building.wallsOver(m_level, near), isOnWall) ||
               std::ranges::any_of(m_plan.separatorsNear(m_level, near), isOnSeparator);
    }

    void addJogs() {
        for (const Jog& jog : m_moves.jogs) {
            requireLength(m_plan, term("A jog"), glm::distance(jog.from, jog.to), kShortestWall);
            m_moves.changed.insert(addLooseWall(m_plan, jog.like, jog.from, jog.to));
        }
    }

    void moveEnds() {
        std::map<WallId, Vec2> directions;
        for (const WallId wall : m_run) {
            directions[wall] = rotated(m_plan.centreLine(wall).chordDirection(), m_motion.turn);
        }
        std::map<OpeningId, Vec2> centres;
        std::set<WallId> reshaped = m_moves.usedUp;
        for (const EndMove& move : m_moves.ends) {
            reshaped.insert(move.wall);
        }
        for (const WallId wall : reshaped) {
            const Vec2 normal = leftOf(directionOf(m_plan, wall));
            const bool alone =
                m_motion.turn == 0.0 && (m_run.size() == 1 || std::abs(cross(normal, m_motion.shift)) < kTolerance);
            for (const OpeningId opening : m_plan.openingsIn(wall)) {
                const Vec2 centre = centreOf(m_plan, opening);
                const Vec2 travel = alone ? normal * glm::dot(m_motion.shift, normal) : m_motion.at(centre);
                centres[opening] = centre + (m_run.contains(wall) ? travel : Vec2());
            }
        }
        for (const auto& [joint, position] : m_moves.jointPositions) {
            recentreJoint(m_plan, joint, position);
        }
        for (const EndMove& move : m_moves.ends) {
            const Wall before = m_plan[move.wall];
            const JointId joint = move.joint ? move.joint : m_plan.add(Joint{move.point});
            m_moves.leftBehind.insert(before.at(move.end).joint);
            setWallEnd(m_plan, move.wall, move.end, joint, move.point);
        }
        for (const auto& [wall, direction] : directions) {
            const CentreLine now = m_plan.centreLine(wall);
            if (glm::dot(now.end() - now.start(), direction) < kShortestWall) {
                throw Error(phrase("The walls at its two ends would meet."));
            }
        }
        removeUsedUpWalls(centres);
        m_moves.changed.insert(reshaped.begin(), reshaped.end());
        std::erase_if(m_moves.changed, [&](WallId wall) { return !m_plan.has(wall); });
    }

    void removeUsedUpWalls(const std::map<OpeningId, Vec2>& centres) {
        // Openings wait on a wall that lasts, so that they are checked and not deleted.
        for (const WallId wall : m_moves.usedUp) {
            const std::vector<OpeningId> openings = m_plan.openingsIn(wall);
            std::vector<Opening> kept = mapped<Opening>(openings, [&](OpeningId id) { return m_plan[id]; });
            const Vec2 along = directionOf(m_plan, wall);
            m_plan.remove(wall);
            for (std::size_t i = 0; i < openings.size(); ++i) {
                const std::optional<WallId> host = wallNearest(m_plan, m_level, centres.at(openings[i]), 0.01, along);
                if (!host) {
                    throw Error(phrase("There would be no room for %1.", describeOpening(kept[i])));
                }
                if (glm::dot(along, directionOf(m_plan, *host)) < 0.0) {
                    kept[i].hinge = opposite(kept[i].hinge);
                    kept[i].swing = opposite(kept[i].swing);
                }
                kept[i].wall = *host;
                m_plan.put(openings[i], kept[i]);
            }
        }
        for (const auto& [opening, centre] : centres) {
            settleOpening(m_plan, opening, centre);
        }
    }

    Transaction& m_transaction;
    Plan& m_plan;
    WallMotion m_motion;
    MoveOptions m_options;
    LevelId m_level;
    Group m_group;
    std::set<WallId> m_run;
    EndMoves m_moves;
};

}  // namespace

void shiftExactly(Transaction& transaction, const std::set<WallId>& walls, Vec2 shift, const MoveOptions& options,
                  WhenSqueezed whenSqueezed) {
    if (glm::length(shift) > kNoise) {
        WallShift(transaction, Group(walls), {shift}, options).apply(whenSqueezed);
    }
}

void shiftLayout(Transaction& transaction, const Group& group, Vec2 shift, const MoveOptions& options,
                 const std::set<JointId>& tips) {
    const Plan& plan = transaction.plan();
    for (const auto& [level, part] : byLevel(plan, group)) {
        std::set<JointId> ownTips = tips;
        std::erase_if(ownTips, [&](JointId tip) { return plan[plan.wallsAt(tip).at(0)].level != level; });
        if (!levelOfLayout(plan, part)) {
            carryLoose(transaction.plan(), part, {.shift = shift});
        } else if (glm::length(shift) > kNoise) {
            WallShift(transaction, part, {shift}, options).apply(WhenSqueezed::Refuse, ownTips);
        }
    }
}

void turnWall(Transaction& transaction, WallId wall, Vec2 pivot, double radians, const MoveOptions& options) {
    if (std::abs(radians) > kNoise) {
        WallShift(transaction, Group(runOf(transaction.plan(), transaction.building(), {wall})), {{}, pivot, radians},
                  options)
            .apply(WhenSqueezed::Refuse);
    }
}

}  // namespace clearspan
