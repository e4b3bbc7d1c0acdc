// The rules that keep a stair with the wall that it runs along, and with its well in the floor above.
#include "core/edit/push_rules.h"

#include "core/derive/box_shape.h"
#include "core/edit/wall_run.h"

namespace clearspan {
namespace {

/// A wall no further than this from a stair runs along it, or guards its well.
constexpr double kBesideStair = 0.15;
/// A wall that is further into a stair stands under it or on it.
constexpr double kIntoStair = 0.1;
/// The floor that a stair leads to is no further than this from its top.
constexpr double kLastRise = 0.4;

/// Whether the level's floor is one that the stair goes up to or through.
bool climbsTo(const Plan& plan, BoxId stair, LevelId level) {
    const Prism envelope = envelopeOf(plan, stair);
    return Interval{envelope.bottom + kLastRise, envelope.top.height + kLastRise}.contains(plan[level].elevation);
}

bool joinsLevels(const Plan& plan, BoxId stair) {
    return std::ranges::any_of(std::views::keys(plan.all<Level>()),
                               [&](LevelId level) { return climbsTo(plan, stair, level); });
}

/// An imported well is a room without a floor, between separators.
bool edgesWell(const Plan& plan, BoxId stair, SeparatorId separator) {
    const Polygon outline = envelopeOf(plan, stair).outline;
    return climbsTo(plan, stair, plan[separator].level) &&
           std::ranges::all_of(plan[separator].outline(),
                               [&](Vec2 end) { return distanceTo(outline, end) <= kBesideStair; });
}

}  // namespace

void PushRules::addStairs(WallId wall) {
    const LevelId level = m_plan[wall].level;
    for (const BoxId stair : m_building.within<Box>(m_building.boundsOf(wall).grown(m_reach + kBesideStair).column())) {
        if (!isMovableStair(stair)) {
            continue;
        }
        const bool isOnLevel = m_plan[stair].level == level;
        const std::optional<Facing> facing =
            isOnLevel || climbsTo(m_plan, stair, level) ? facingBetween(shapeOf(wall), shapeOf(stair)) : std::nullopt;
        if (!facing || facing->gap < -kIntoStair) {
            continue;
        }
        const auto isOpposite = [&](WallId other) {
            const std::optional<Facing> beyond =
                lie(other) != Lie::Along ? facingBetween(shapeOf(stair), shapeOf(other)) : std::nullopt;
            return beyond && beyond->isAhead == facing->isAhead &&
                   Interval{-kIntoStair, kBesideStair}.contains(beyond->gap);
        };
        const auto isHeldInPlace = [&] {
            if (isOnLevel) {
                return std::ranges::any_of(m_building.wallsOver(level, m_building.boundsOf(stair).grown(kBesideStair)),
                                           isOpposite);
            }
            // Upstairs a wall may draw back from the well, unless that would widen the hole in the floor.
            const std::optional<RoomId> room = m_building.roomAt(level, onPlan(m_building.boundsOf(stair).centre()));
            return !room || !isStairwell(m_building[*room]);
        };
        const bool follows = facing->gap <= kBesideStair && !isHeldInPlace();
        if (facing->isAhead && m_makesWay) {
            push(stair, follows ? 0.0 : facing->gap, facing->gap + kBesideStair);
        } else if (follows) {
            draw(stair);
        }
    }
}

void PushRules::addFrom(BoxId stair) {
    const Bounds bounds = m_building.boundsOf(stair);
    for (const WallId wall : m_building.within<Wall>(bounds.grown(m_reach + kBesideStair).column())) {
        const bool isAbove = climbsTo(m_plan, stair, m_plan[wall].level);
        const bool counts = (isAbove || m_plan[wall].level == m_plan[stair].level) && lie(wall) != Lie::Along;
        const std::optional<Facing> facing = counts ? facingBetween(shapeOf(stair), shapeOf(wall)) : std::nullopt;
        if (!facing || facing->gap < -kIntoStair) {
            continue;
        }
        const bool guards = isAbove && facing->gap <= kBesideStair && lie(wall) == Lie::Across;
        if (facing->isAhead && m_makesWay) {
            push(wall, guards ? 0.0 : facing->gap, facing->gap);
        } else if (guards) {
            draw(wall);
        }
    }
    addRestOfWell(stair);
}

void PushRules::addRestOfWell(BoxId stair) {
    const Bounds area = m_building.boundsOf(stair).grown(kBesideStair);
    const Polygon outline = envelopeOf(m_plan, stair).outline;
    // A guard along the side of the well ends where the well does.
    for (const WallId wall : m_building.within<Wall>(area.column())) {
        for (const End end : kEnds) {
            const WallEnd& tip = m_plan[wall].at(end);
            if (climbsTo(m_plan, stair, m_plan[wall].level) && lie(wall) == Lie::Along &&
                m_plan.wallsAt(tip.joint).size() == 1 &&
                distanceTo(outline, m_plan.pointOf(tip)) <= kBesideStair + m_plan[wall].thickness / 2.0) {
                draw(tip.joint);
            }
        }
    }
    // Flights that stand over each other share one well.
    for (const BoxId other : m_building.within<Box>(area)) {
        if (isMovableStair(other) && penetration(outline, envelopeOf(m_plan, other).outline) > -kTouching) {
            draw(other);
        }
    }
    for (const SeparatorId id : m_building.within<Separator>(area.column())) {
        if (edgesWell(m_plan, stair, id)) {
            draw(id);
        }
    }
}

void PushRules::addStairs(SeparatorId separator) {
    for (const BoxId stair : m_building.within<Box>(m_building.boundsOf(separator).grown(kBesideStair).column())) {
        if (isMovableStair(stair) && edgesWell(m_plan, stair, separator)) {
            draw(stair);
        }
    }
}

bool PushRules::isMovableStair(BoxId box) const {
    return isStair(m_plan[box]) && !m_plan[box].parent &&
           (m_levels == LevelScope::Stacked || !joinsLevels(m_plan, box));
}

bool PushRules::isStairwell(const Room& room) const {
    return !room.hasFloor &&
           std::ranges::any_of(m_building.within<Box>(Bounds::of(room.clear.outline).column()), [&](BoxId box) {
               return isMovableStair(box) && climbsTo(m_plan, box, room.level) &&
                      room.clear.area() < 2.0 * signedArea(envelopeOf(m_plan, box).outline);
           });
}

}  // namespace clearspan
