// The rules for the walls, wall ends and separators that are in the way of a push.
#include "core/edit/push_rules.h"

#include "core/edit/wall_contact.h"
#include "core/edit/wall_run.h"
#include "core/geometry/extent.h"

namespace clearspan {
namespace {

/// A room gives up its depth down to this, and then passes the push on.
constexpr double kNarrowestRoom = 0.6;
/// A narrower space between two faces is an alcove, which may close up.
constexpr double kNarrowestPassageSide = 0.9;
/// Faces are never brought nearer than this, where they would be joined.
constexpr double kLeastGap = 2.0 * kWidestGap;
/// A wall with a free end gives up its length down to the first of these, or if it must, the second.
constexpr double kShortNib = 0.3;
constexpr double kShortestNib = 0.05;
/// A void between two leaves, whose ends may be far off.
constexpr double kWidestVoid = 0.15;
/// How far to each side a duct is looked along for its ends.
constexpr double kLongestDuct = 3.0;

/// How far from a wall the other edge of a stairwell is looked for.
constexpr double kWidestWell = 2.5;

bool shareJoint(const Wall& one, const Wall& other) {
    return std::ranges::any_of(kEnds, [&](End end) {
        return one.at(end).joint == other.start.joint || one.at(end).joint == other.finish.joint;
    });
}

}  // namespace

void PushRules::addObstacles(const Mover& mover, LevelId level, const Bounds& bounds) {
    Bounds area = bounds.grown(kWidestGap);
    if (m_makesWay) {
        for (const double distance : {m_reach + kDeepestCupboard, -kDeepestCupboard}) {
            const Vec3 shift = atHeight(m_way * distance, 0.0);
            area.add(Bounds{bounds.low + shift, bounds.high + shift});
        }
    }
    const WallId* own = std::get_if<WallId>(&mover);
    for (const WallId other : m_building.wallsOver(level, area)) {
        if (own != nullptr && other == *own) {
            continue;
        }
        if (lie(other) != Lie::Across) {
            addTipsInWay(mover, other);
        }
        const bool isAttached = own != nullptr && shareJoint(m_plan[*own], m_plan[other]);
        if (m_makesWay && lie(other) != Lie::Along && !isAttached && !slidesAlong(mover, other)) {
            addWallInWay(mover, level, other);
        }
    }
    for (const SeparatorId other : m_plan.separatorsNear(level, area.grown(kWidestWell))) {
        if (m_makesWay && isAcross(other) && Mover(other) != mover) {
            addWallInWay(mover, level, other);
        }
    }
}

/// Whether the slanting wall is one that the mover ends on, or is in line with one.
bool PushRules::slidesAlong(const Mover& mover, WallId slant) const {
    const CentreLine line = m_plan.centreLine(slant);
    const auto isOnLine = [&](Vec2 end) {
        return std::abs(line.lateralOf(end)) < m_plan[slant].thickness / 2.0 + kWidestGap;
    };
    if (lie(slant) != Lie::Slanting) {
        return false;
    }
    if (const auto* separator = std::get_if<SeparatorId>(&mover)) {
        return std::ranges::any_of(m_plan[*separator].outline(), isOnLine);
    }
    const WallId* wall = std::get_if<WallId>(&mover);
    return wall != nullptr && std::ranges::any_of(kEnds, [&](End end) {
               const WallEnd& own = m_plan[*wall].at(end);
               return m_plan.wallsAt(own.joint).size() > 1 && isOnLine(m_plan.pointOf(own));
           });
}

/// Whether a space that is no room has walls at both sides, and so is a duct and not a gap outdoors.
bool PushRules::isBoxedIn(LevelId level, const Facing& facing) const {
    const Vec2 middle = fromPushFrame(facing.middle, m_way);
    return facing.gap <= kWidestVoid || std::ranges::all_of(std::array{1.0, -1.0}, [&](double side) {
               const Line line{middle, leftOf(m_way) * side};
               const double range = facing.breadth / 2.0 + kLongestDuct;
               return std::ranges::any_of(
                   m_building.wallsOver(level, Bounds::of({middle, line.at(range)})), [&](WallId wall) {
                       return std::ranges::any_of(m_building.footprint(wall).facets, [&](const Polygon& facet) {
                           return crossing(facet, line).value_or(Interval{}).to > 0.0;
                       });
                   });
           });
}

void PushRules::addWallInWay(const Mover& mover, LevelId level, const Mover& other) {
    const std::optional<Facing> facing = facingBetween(shapeOf(mover), shapeOf(other));
    if (!facing || facing->gap > (facing->isAhead ? m_reach : 0.0) +
                                     (std::holds_alternative<SeparatorId>(other) ? kWidestWell : kDeepestCupboard)) {
        return;
    }
    const double gap = facing->gap;
    const double atMost = facing->isAhead ? gap - kLeastGap : kNever;
    if (!isAcross(mover) || !isAcross(other) || gap < kLiningGap) {
        // The end of a wall leaves a way round it.
        const bool isEnd = std::holds_alternative<JointId>(mover) && gap >= kNarrowestRoom;
        if (facing->isAhead) {
            push(other, isEnd ? gap - kNarrowestRoom : atMost, atMost);
        }
        return;
    }
    const std::optional<RoomId> room = m_building.roomAt(level, fromPushFrame(facing->middle, m_way));
    const double depth = room ? stationsOf(m_building[*room].clear.outline, {{}, m_way}).length() : gap;
    if ((depth <= kDeepestCupboard && (room || isBoxedIn(level, *facing))) ||
        (room && isStairwell(m_building[*room]))) {
        push(other, 0.0, atMost);
    } else if (facing->isAhead) {
        // A small room, and a passage through a large one, must stay wide enough to stand in.
        const bool isPassage = facing->breadth >= kNarrowestPassageSide || depth < gap + kNarrowestRoom;
        push(other, isPassage ? gap - kNarrowestRoom : atMost, atMost);
    }
}

void PushRules::addTipsInWay(const Mover& mover, WallId side) {
    const WallId* own = std::get_if<WallId>(&mover);
    for (const End end : kEnds) {
        const WallEnd& tip = m_plan[side].at(end);
        const bool isFree = m_plan.wallsAt(tip.joint).size() == 1;
        const Vec2 point = m_plan.pointOf(tip);
        // A wall may butt against another without a joint, as imported ones do against a lining.
        if (own != nullptr && lie(*own) != Lie::Along && isFree && isStraight(m_plan, side) &&
            !travelsWith(directionOf(m_plan, side), directionOf(m_plan, *own)) &&
            m_building.footprint(*own).isNear(point, kWidestGap)) {
            tie(tip.joint);
            continue;
        }
        if (!m_makesWay || Mover(tip.joint) == mover || !isTip(m_plan, tip.joint, m_way)) {
            continue;
        }
        const bool pointsBack = glm::dot(m_plan.pointOf(m_plan[side].at(opposite(end))) - point, m_way) > 0.0;
        // A wall that hangs on the mover is within its mitre, and would be swallowed.
        const bool isTail = own != nullptr && isFree && !pointsBack;
        const std::optional<Facing> facing = facingBetween(
            isTail ? silhouetteOf(m_building.footprint(*own).facets, m_way) : shapeOf(mover), shapeOf(tip.joint));
        if (isTail && !facing && shareJoint(m_plan[*own], m_plan[side])) {
            const double length = m_plan.centreLine(side).length() - m_plan[*own].thickness / 2.0;
            push(tip.joint, length - kShortNib, length - kShortestNib);
        } else if (facing && facing->isAhead && isTail) {
            push(tip.joint, facing->gap - kShortNib, facing->gap - kShortestNib);
        } else if (facing && facing->isAhead && pointsBack) {
            const bool isWayRound = isFree && facing->gap >= kNarrowestRoom;
            push(tip.joint, facing->gap - (isWayRound ? kNarrowestRoom : kLeastGap), facing->gap - kLeastGap);
        }
    }
}

/// Whether no other wall touches either end.
bool PushRules::standsFree(WallId wall) const {
    const CentreLine line = m_plan.centreLine(wall);
    return std::ranges::none_of(
        m_building.wallsOver(m_plan[wall].level, m_building.boundsOf(wall).grown(kWidestGap)), [&](WallId other) {
            return other != wall && (m_building.footprint(other).isNear(line.start(), kWidestGap) ||
                                     m_building.footprint(other).isNear(line.end(), kWidestGap));
        });
}

void PushRules::addFrom(JointId tip) {
    if (!m_makesWay) {
        return;
    }
    const std::vector<WallId> walls = m_plan.wallsAt(tip);
    const LevelId level = m_plan[walls.at(0)].level;
    bool leads = false;
    for (const WallId wall : walls) {
        const JointId far = m_plan[wall].at(opposite(m_plan[wall].endOn(tip))).joint;
        const double length = glm::dot(m_plan[far].position - m_plan[tip].position, m_way);
        leads = leads || length < 0.0;
        if (length > 0.0 && isTip(m_plan, far, m_way)) {
            // A pier or a short free wall goes as a whole.
            push(far, length <= kDeepestCupboard ? 0.0 : length - kDeepestCupboard, length - kShortestNib);
        } else if (-length <= kDeepestCupboard && walls.size() == 1 && m_plan.wallsAt(far).size() == 1 &&
                   standsFree(wall)) {
            draw(far);
        }
        for (const WallId next : length > 0.0 ? m_plan.wallsAt(far) : std::vector<WallId>{}) {
            if (const double shown = length - m_plan[next].thickness / 2.0; next != wall && lie(next) != Lie::Along) {
                push(next, shown - kShortestNib, shown - kShortestNib);
            }
        }
    }
    const Bounds bounds = Bounds::near(m_plan[tip].position, m_plan[walls[0]].thickness);
    addOpeningsInWay(tip, level, bounds);
    if (leads) {
        addObstacles(tip, level, bounds);
    }
}

}  // namespace clearspan
