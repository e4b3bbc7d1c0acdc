#include "core/edit/stacking.h"

#include "core/edit/bearing.h"
#include "core/edit/mover.h"
#include "core/edit/wall_graph.h"
#include "core/edit/wall_run.h"
#include "core/geometry/extent.h"

namespace clearspan {
namespace {

/// Walls that share less of their lengths only meet at a corner.
constexpr double kLeastBearing = 0.5;
/// The share of the thinner wall's thickness that must lie over or under the other.
constexpr double kLeastBreadth = 0.25;
/// A wall that reaches no further than this past the one below ends in the same corner.
constexpr double kLongestOverhang = 0.3;

bool areStacked(const Slab& one, const Slab& other) {
    const Bearing bearing = one.isNextTo(other) ? bearingBetween(one, other) : Bearing{};
    return bearing.length >= std::min({kLeastBearing, one.line.length() / 2.0, other.line.length() / 2.0}) &&
           bearing.area >= kLeastBreadth * bearing.length * std::min(one.thickness, other.thickness);
}

}  // namespace

std::vector<WallId> wallsStackedWith(const Plan& plan, const Building& building, WallId wall) {
    if (plan.all<Level>().size() < 2) {
        return {};
    }
    const Slab own = slabOf(plan, wall);
    return filtered(
        building.within<Wall>(areaOf(own, {own.heights.from - kDeepestFloor, own.heights.to + kDeepestFloor})),
        [&](WallId other) {
            // The same answer must come from either wall.
            return plan[other].level != own.level &&
                   (wall < other ? areStacked(own, slabOf(plan, other)) : areStacked(slabOf(plan, other), own));
        });
}

std::set<WallId> withStacked(const Plan& plan, const Building& building, std::set<WallId> walls,
                             const MoveOptions& options) {
    std::vector<WallId> pending(walls.begin(), walls.end());
    while (options.levels == LevelScope::Stacked && !pending.empty()) {
        const WallId wall = pending.back();
        pending.pop_back();
        for (const WallId other : wallsStackedWith(plan, building, wall)) {
            if (walls.insert(other).second) {
                pending.push_back(other);
            }
        }
    }
    return walls;
}

std::set<JointId> jointsStackedWith(Transaction& transaction, JointId joint, const MoveOptions& options) {
    const Plan& plan = transaction.plan();
    std::set<WallId> walls;
    append(walls, plan.wallsAt(joint));
    std::map<LevelId, JointId> nearest;
    const auto apart = [&](JointId other) { return glm::distance(plan[other].position, plan[joint].position); };
    for (const WallId wall : withStacked(plan, transaction.building(), walls, options)) {
        for (const End end : kEnds) {
            if (const JointId other = plan[wall].at(end).joint; apart(other) < kSameCorner) {
                JointId& best = nearest.try_emplace(plan[wall].level, other).first->second;
                best = apart(other) < apart(best) || other == joint ? other : best;
            }
        }
    }
    std::set<JointId> joints;
    append(joints, std::views::values(nearest));
    return joints;
}

std::set<JointId> tipsStackedWith(Transaction& transaction, WallId wall, End end, const MoveOptions& options) {
    const Plan& plan = transaction.plan();
    const JointId own = plan[wall].at(end).joint;
    std::set<JointId> tips = jointsStackedWith(transaction, own, options);
    std::erase_if(tips, [&](JointId joint) { return joint != own && !isTip(plan, joint, directionOf(plan, wall)); });
    return tips;
}

void partStackedWalls(Transaction& transaction, const std::set<WallId>& row) {
    Plan& plan = transaction.plan();
    const Line line{plan.centreLine(*row.begin()).start(), directionOf(plan, *row.begin())};
    Polygon ends;
    for (const WallId wall : row) {
        ends.insert(ends.end(), {plan.centreLine(wall).start(), plan.centreLine(wall).end()});
    }
    const Interval extent = stationsOf(ends, line);
    const auto isWithin = [&](WallId wall) {
        const CentreLine own = plan.centreLine(wall);
        return extent.contains(line.stationOf(own.pointAt(own.length() / 2.0)));
    };
    std::set<WallId> seen = row;
    for (std::vector<WallId> pending(row.begin(), row.end()); !pending.empty();) {
        const WallId wall = pending.back();
        pending.pop_back();
        for (WallId other : wallsStackedWith(plan, transaction.building(), wall)) {
            if (seen.contains(other) || !isStraight(plan, other)) {
                continue;
            }
            for (const double end : {extent.from, extent.to}) {
                const CentreLine own = plan.centreLine(other);
                const double station = own.stationOf(line.at(end));
                if (Interval{0.0, own.length()}.contains(station, -kLongestOverhang)) {
                    const WallId rest = splitWall(plan, other, withoutNoise(station));
                    const bool entersHere =
                        (end == extent.from) == (glm::dot(own.chordDirection(), line.direction) > 0.0);
                    other = entersHere ? rest : other;
                }
            }
            if (seen.insert(other).second && isWithin(other)) {
                pending.push_back(other);
            }
        }
    }
}

}  // namespace clearspan
