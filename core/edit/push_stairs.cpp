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

}  // namespace

void PushRules::addStairs(WallId wall) {
    const LevelId level = m_plan[wall].level;
    for (const BoxId stair : m_building.within<Box>(m_building.boundsOf(wall).grown(m_reach + kBesideStair).column())) {
        if (!isStair(m_plan[stair]) || m_plan[stair].parent ||
            (m_levels == LevelScope::This && joinsLevels(m_plan, stair))) {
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
        const bool isBeside = isOnLevel && facing->gap <= kBesideStair;
        if (isBeside && std::ranges::none_of(
                            m_building.wallsOver(level, m_building.boundsOf(stair).grown(kBesideStair)), isOpposite)) {
            draw(stair);
        } else if (facing->isAhead && m_makesWay) {
            draw(stair, std::max(0.0, facing->gap));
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
        if (isAbove && facing->gap <= kBesideStair && lie(wall) == Lie::Across) {
            draw(wall);
        } else if (facing->isAhead && m_makesWay) {
            push(wall, facing->gap, facing->gap);
        }
    }
    // An imported well is a room without a floor, between separators.
    const Polygon outline = envelopeOf(m_plan, stair).outline;
    for (const SeparatorId id : m_building.within<Separator>(bounds.grown(kBesideStair).column())) {
        if (climbsTo(m_plan, stair, m_plan[id].level) && std::ranges::all_of(m_plan[id].outline(), [&](Vec2 end) {
                return distanceTo(outline, end) <= kBesideStair;
            })) {
            draw(id);
        }
    }
}

}  // namespace clearspan
