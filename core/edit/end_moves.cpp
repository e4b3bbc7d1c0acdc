#include "core/edit/end_moves.h"

#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/edit/wall_contact.h"
#include "core/edit/wall_graph.h"
#include "core/edit/wall_run.h"
#include "core/query/wall_face.h"

namespace clearspan {
namespace {

/// The move along `track` that keeps a point on a line, when the line with that normal is shifted.
Vec2 slideAlong(Vec2 track, Vec2 normal, Vec2 shift) {
    return track * (glm::dot(shift, normal) / glm::dot(track, normal));
}

class EndPlanner {
public:
    EndPlanner(Transaction& transaction, const std::set<WallId>& run, const WallMotion& motion, Parting parting,
               const std::set<JointId>& tips)
        : m_transaction(transaction),
          m_plan(transaction.plan()),
          m_run(run),
          m_motion(motion),
          m_parting(parting),
          m_tips(tips) {}

    EndMoves planned() && {
        std::set<JointId> joints;
        for (const WallId wall : m_run) {
            joints.insert({m_plan[wall].start.joint, m_plan[wall].finish.joint});
        }
        for (const JointId joint : joints) {
            planJoint(joint);
        }
        for (const JointId tip : m_tips) {
            planTip(tip);
        }
        return std::move(m_moves);
    }

private:
    void planJoint(JointId joint) {
        std::vector<WallId> moving;
        std::vector<WallId> attached;
        for (const WallId wall : m_plan.wallsAt(joint)) {
            (m_run.contains(wall) ? moving : attached).push_back(wall);
        }
        // The wall that is pushed most squarely decides how the others follow.
        std::ranges::stable_sort(
            moving, {}, [&](WallId wall) { return std::abs(glm::dot(directionOf(m_plan, wall), m_motion.shift)); });
        const Vec2 along = directionOf(m_plan, moving[0]);
        const Vec2 normal = m_motion.normalTo(along);
        const auto shiftOfEnd = [&](WallId wall) {
            return m_motion.at(m_plan.pointOf(m_plan[wall].at(m_plan[wall].endOn(joint))));
        };
        const Vec2 shift = m_motion.at(m_plan[joint].position);
        const auto slides = [&](WallId wall) {
            return isStraight(m_plan, wall) && !travelsWith(directionOf(m_plan, wall), along);
        };
        const auto continues = [&](WallId wall) { return isStraight(m_plan, wall) && !slides(wall); };
        // A push beyond parts a wall from its continuation only where that wall closes a duct.
        const bool mayJog = m_parting == Parting::ByJog || (m_parting == Parting::AtDucts && m_motion.turn == 0.0 &&
                                                            travelsWith(normal, glm::normalize(m_motion.shift)));
        if (mayJog && m_motion.turn == 0.0 && std::abs(glm::dot(shift, normal)) > kTolerance && moving.size() == 1 &&
            std::ranges::any_of(attached, continues)) {
            const auto crossing = std::ranges::find_if(attached, slides);
            planJog(joint, moving[0], crossing != attached.end() ? std::optional(*crossing) : std::nullopt);
            return;
        }

        if (m_motion.turn == 0.0 && planCorner(joint, moving, attached)) {
            return;
        }

        // Where the run ends, it must reach the attached wall that slides furthest out.
        const Vec2 outward = along * (m_plan[moving[0]].endOn(joint) == End::Start ? -1.0 : 1.0);
        std::optional<Vec2> move;
        for (const WallId wall : attached) {
            const Vec2 slide = slides(wall) ? slideAlong(directionOf(m_plan, wall), normal, shift) : Vec2();
            if (slides(wall) && (!move || glm::dot(slide - *move, outward) > 0.0)) {
                move = slide;
            }
        }
        const Vec2 jointMove = move.value_or(shift);
        m_moves.jointPositions[joint] = m_plan[joint].position + jointMove;
        for (const WallId wall : moving) {
            const End end = m_plan[wall].endOn(joint);
            const Vec2 own = m_motion.normalTo(directionOf(m_plan, wall));
            m_moves.ends.push_back(
                {wall, end, joint,
                 m_plan.pointOf(m_plan[wall].at(end)) + jointMove + own * glm::dot(shiftOfEnd(wall) - jointMove, own)});
        }
        for (const WallId wall : attached) {
            const End end = m_plan[wall].endOn(joint);
            const Vec2 slide =
                slides(wall) ? slideAlong(directionOf(m_plan, wall), normal, shiftOfEnd(wall)) : jointMove;
            planAttachedEnd({wall, end, glm::distance(slide, jointMove) <= kWidestGap ? joint : JointId{},
                             m_plan.pointOf(m_plan[wall].at(end)) + slide},
                            -leftOf(normal));
        }
    }

    /// Two moving walls keep the corner that they make. A slanting wall that ran into it goes on to meet one of them.
    /// False if there is no such wall, or if it would miss both.
    bool planCorner(JointId joint, const std::vector<WallId>& moving, const std::vector<WallId>& attached) {
        const auto runsLike = [&](WallId one, WallId other) {
            return travelsWith(directionOf(m_plan, one), directionOf(m_plan, other));
        };
        if (moving.size() != 2 || attached.size() != 1 || runsLike(moving[0], moving[1]) ||
            std::ranges::any_of(moving, [&](WallId wall) { return runsLike(wall, attached[0]); }) ||
            !isStraight(m_plan, moving[0]) || !isStraight(m_plan, moving[1]) || !isStraight(m_plan, attached[0])) {
            return false;
        }
        const Vec2 shift = m_motion.shift;
        const auto movedEnd = [&](WallId wall, JointId to, Vec2 by) {
            const End end = m_plan[wall].endOn(joint);
            return EndMove{wall, end, to, m_plan.pointOf(m_plan[wall].at(end)) + by};
        };
        for (const WallId host : moving) {
            const Vec2 inward = directionOf(m_plan, host) * (m_plan[host].endOn(joint) == End::Start ? 1.0 : -1.0);
            const Vec2 slide = slideAlong(directionOf(m_plan, attached[0]), leftOf(inward), shift);
            if (Interval{kWidestGap, m_plan.centreLine(host).length()}.contains(glm::dot(slide - shift, inward))) {
                m_moves.jointPositions[joint] = m_plan[joint].position + shift;
                m_moves.ends.insert(m_moves.ends.end(),
                                    {movedEnd(moving[0], joint, shift), movedEnd(moving[1], joint, shift)});
                planAttachedEnd(movedEnd(attached[0], JointId{}, slide), inward);
                return true;
            }
        }
        return false;
    }

    bool moves(JointId joint) const {
        return m_tips.contains(joint) ||
               std::ranges::any_of(m_plan.wallsAt(joint), [&](WallId id) { return m_run.contains(id); });
    }

    void planTip(JointId tip) {
        std::vector<EndMove> ends;
        Vec2 slide{};
        for (const WallId wall : m_plan.wallsAt(tip)) {
            const End end = m_plan[wall].endOn(tip);
            const Vec2 along = directionOf(m_plan, wall);
            slide = slideAlong(along, glm::normalize(m_motion.shift), m_motion.shift);
            // One that would be used up stays as it is.
            if (m_plan.centreLine(wall).length() + glm::dot(slide, end == End::Start ? -along : along) <
                    kShortestWall &&
                !moves(m_plan[wall].at(opposite(end)).joint)) {
                return;
            }
            ends.push_back({wall, end, tip, m_plan.pointOf(m_plan[wall].at(end)) + slide});
        }
        m_moves.jointPositions[tip] = m_plan[tip].position + slide;
        append(m_moves.ends, ends);
    }

    /// The jog continues the wall that crosses at the joint, if there is one, so that the room's side stays flat.
    /// It is built like that wall, or else like the one that moves.
    void planJog(JointId joint, WallId wall, std::optional<WallId> crossing) {
        const End end = m_plan[wall].endOn(joint);
        const Vec2 normal = leftOf(directionOf(m_plan, wall));
        const Vec2 slide = slideAlong(crossing ? directionOf(m_plan, *crossing) : normal, normal, m_motion.shift);
        const Wall& like = m_plan[crossing.value_or(wall)];
        const Vec2 from = m_plan.pointOf(like.at(like.endOn(joint)));
        const WallEnd top{.height = m_plan[wall].at(end).height};
        Wall jog = like;
        jog.start = jog.finish = top;
        jog.base = m_plan[wall].base;
        // Each face of the jog is painted like the face that it continues, or turns the corner from.
        const bool isSameWay = crossing ? glm::dot(slide, directionOf(m_plan, *crossing)) > 0.0 : end == End::Start;
        if (!isSameWay) {
            jog.swapSides();
        }
        m_moves.jogs.push_back({jog, from, from + slide});
        m_moves.ends.push_back({wall, end, JointId{}, m_plan.pointOf(m_plan[wall].at(end)) + slide});
    }

    /// An end that slides past its wall's other end uses that wall up, and goes on with the next in line.
    void planAttachedEnd(EndMove move, Vec2 runDirection) {
        const WallId first = move.wall;
        const bool isContinued = std::ranges::any_of(m_plan.wallsAt(m_plan[first].at(move.end).joint), [&](WallId id) {
            return id != first && travelsWith(directionOf(m_plan, id), directionOf(m_plan, first));
        });
        while (isStraight(m_plan, move.wall)) {
            const Wall wall = m_plan[move.wall];
            const WallEnd far = wall.at(opposite(move.end));
            const Vec2 inward = directionOf(m_plan, move.wall) * (move.end == End::Start ? 1.0 : -1.0);
            const std::vector<WallId> beyond = m_plan.wallsAt(far.joint);
            const double remaining = glm::dot(m_plan.pointOf(far) - move.point, inward);
            if (remaining >= kShortestWall || moves(far.joint)) {
                break;
            }
            const auto next = std::ranges::find_if(beyond, [&](WallId id) {
                return id != move.wall && isStraight(m_plan, id) && nearlyParallel(directionOf(m_plan, id), inward);
            });
            if (next == beyond.end() && beyond.size() == 1) {
                throw Obstructed(
                    phrase("That would swallow %1.", describeWall(m_plan, m_transaction.building(), move.wall)),
                    move.wall);
            }
            if (next == beyond.end() && remaining <= -kShortestWall) {
                break;  // a jog turns round
            }
            m_moves.usedUp.insert(move.wall);
            m_moves.leftBehind.insert(far.joint);
            m_moves.changed.insert(beyond.begin(), beyond.end());
            // A jog vanishes. So does the end of a side wall, but not past another wall that needs it.
            if (next == beyond.end() || (beyond.size() > 2 && !isContinued)) {
                return;
            }
            const Line track{m_plan.centreLine(*next).start(), directionOf(m_plan, *next)};
            move = {*next, m_plan[*next].endOn(far.joint), move.joint,
                    intersection(track, {move.point, runDirection}).value_or(move.point)};
        }
        m_moves.ends.push_back(move);
    }

    Transaction& m_transaction;
    const Plan& m_plan;
    const std::set<WallId>& m_run;
    WallMotion m_motion;
    Parting m_parting;
    const std::set<JointId>& m_tips;
    EndMoves m_moves;
};

}  // namespace

EndMoves planEndMoves(Transaction& transaction, const std::set<WallId>& run, const WallMotion& motion, Parting parting,
                      const std::set<JointId>& tips) {
    return EndPlanner(transaction, run, motion, parting, tips).planned();
}

}  // namespace clearspan
