#include "core/edit/stacking.h"

#include "core/edit/mover.h"
#include "core/edit/wall_graph.h"
#include "core/edit/wall_run.h"
#include "core/geometry/extent.h"
#include "core/model/former.h"

namespace clearspan {
namespace {

/// From the top of a wall to the floor of one that stands on it. Many plans leave the joists between them undrawn.
constexpr double kDeepestFloor = 0.75;
/// Walls that share less of their lengths only meet at a corner.
constexpr double kLeastBearing = 0.5;
/// The share of the thinner wall's thickness that must lie over or under the other.
constexpr double kLeastBreadth = 0.25;
/// A wall that reaches no further than this past the one below ends in the same corner.
constexpr double kLongestOverhang = 0.3;
/// A wall that has lost this share of its underside's support is worth pointing out.
constexpr double kLostSupport = 0.1;

/// A wall as it is or as it was, without its joins.
struct Slab {
    LevelId level;
    CentreLine line;
    double thickness;
    Interval heights;

    double area() const { return line.length() * thickness; }
    bool isNextTo(const Slab& other) const {
        return level != other.level && heights.overlap(other.heights) >= -kDeepestFloor;
    }
};

Slab slabOf(const Wall& wall, const CentreLine& line, const Level& level) {
    const double top = std::max(wall.start.height, wall.finish.height);
    return {wall.level, line, wall.thickness, {level.elevation + wall.base, level.elevation + top}};
}

Slab slabOf(const Plan& plan, WallId id) { return slabOf(plan[id], plan.centreLine(id), plan[plan[id].level]); }

std::optional<Slab> formerSlabOf(const Plan& plan, const ChangeSet& changes, WallId id) {
    const std::optional<Wall> wall = formerly(plan, changes, id);
    return wall ? std::optional(
                      slabOf(*wall, formerLine(plan, changes, *wall), formerly(plan, changes, wall->level).value()))
                : std::nullopt;
}

/// What two walls share on the plan while they run the same way.
struct Bearing {
    double length = 0.0;
    double area = 0.0;
};

Bearing bearingBetween(const Slab& one, const Slab& other) {
    Interval stations{0.0, one.line.length()};
    if (!one.line.isArc() && !other.line.isArc()) {
        const Interval beside =
            stationsOf({other.line.start(), other.line.end()}, {one.line.start(), one.line.chordDirection()});
        stations = {std::max(stations.from, beside.from), std::min(stations.to, beside.to)};
    }
    constexpr int kSamples = 16;
    const double step = stations.length() / kSamples;
    Bearing bearing;
    for (int i = 0; i < kSamples && step > 0.0; ++i) {
        const double station = stations.from + (i + 0.5) * step;
        const Vec2 point = one.line.pointAt(station);
        const double onOther = other.line.stationOf(point);
        const double lateral = other.line.lateralOf(point);
        const double breadth = Interval{lateral - one.thickness / 2.0, lateral + one.thickness / 2.0}.overlap(
            {-other.thickness / 2.0, other.thickness / 2.0});
        if (breadth > 0.0 && Interval{0.0, other.line.length()}.contains(onOther) &&
            travelsWith(one.line.tangentAt(station), other.line.tangentAt(onOther))) {
            bearing.length += step;
            bearing.area += step * breadth;
        }
    }
    return bearing;
}

bool areStacked(const Slab& one, const Slab& other) {
    const Bearing bearing = one.isNextTo(other) ? bearingBetween(one, other) : Bearing{};
    return bearing.length >= std::min({kLeastBearing, one.line.length() / 2.0, other.line.length() / 2.0}) &&
           bearing.area >= kLeastBreadth * bearing.length * std::min(one.thickness, other.thickness);
}

/// The plan area of the wall, between other heights.
Bounds areaOf(const Slab& slab, Interval heights) {
    const Vec2 middle = slab.line.pointAt(slab.line.length() / 2.0);
    Bounds area = Bounds::of({slab.line.start(), middle, slab.line.end()})
                      .grown(slab.thickness / 2.0 + (slab.line.isArc() ? slab.line.length() / 4.0 : 0.0));
    area.low.y = heights.from;
    area.high.y = heights.to;
    return area;
}

/// These two are clear of the wall's own level, so that a search finds few walls.
Bounds spaceOver(const Slab& slab) {
    return areaOf(slab, {slab.heights.to + kSliver, slab.heights.to + kDeepestFloor});
}
Bounds spaceUnder(const Slab& slab) {
    return areaOf(slab, {slab.heights.from - kDeepestFloor, slab.heights.from - kDeepestFloor});
}

/// The share of the wall's underside that is on one of the others.
double supportOf(const Slab& wall, const std::vector<Slab>& others) {
    double borne = 0.0;
    for (const Slab& other : others) {
        if (other.heights.from < wall.heights.from - kDeepestFloor && wall.isNextTo(other)) {
            borne += bearingBetween(wall, other).area;
        }
    }
    return std::min(1.0, borne / wall.area());
}

/// The walls that stood on a room's ceiling, and now have nothing of its level under their middles.
std::set<WallId> wallsLeftOverhanging(const Plan& plan, const Building& building, const ChangeSet& changes) {
    std::set<WallId> walls;
    for (const Room& room : building.formerRooms()) {
        const double ceiling = room.floor + plan[room.level].height;
        for (const WallId id :
             building.within<Wall>(Bounds::of(room.clear.outline, ceiling + kSliver, ceiling + kDeepestFloor))) {
            const std::optional<Slab> former =
                plan[id].level != room.level ? formerSlabOf(plan, changes, id) : std::nullopt;
            const CentreLine line = plan.centreLine(id);
            const Vec2 middle = line.pointAt(line.length() / 2.0);
            if (former && former->heights.from > room.floor + kDeepestFloor &&
                room.clear.contains(former->line.pointAt(former->line.length() / 2.0)) &&
                !building.roomAt(room.level, middle) &&
                !wallNearest(plan, room.level, middle, plan[id].thickness / 2.0)) {
                walls.insert(id);
            }
        }
    }
    return walls;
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

std::set<WallId> wallsLeftUnsupported(Transaction& transaction, const std::set<WallId>& touched) {
    const Building& building = transaction.building();
    const Plan& plan = transaction.plan();
    const ChangeSet& changes = transaction.changes();
    if (plan.all<Level>().size() < 2 || !changes.of<Level>().empty()) {
        return {};
    }
    std::set<WallId> changed = touched;
    append(changed, std::views::keys(changes.of<Wall>()));
    // The index no longer has a changed wall where it was.
    std::set<WallId> suspects = touched;
    std::map<WallId, std::set<WallId>> formerNeighbours;
    for (const WallId id : changed) {
        if (const std::optional<Slab> former = formerSlabOf(plan, changes, id)) {
            for (const WallId near : building.within<Wall>(spaceOver(*former))) {
                if (plan[near].level != former->level) {
                    suspects.insert(near);
                    formerNeighbours[near].insert(id);
                }
            }
        }
    }
    const LevelId lowest = plan.levelsUpward().front();
    std::erase_if(suspects, [&](WallId id) {
        const std::optional<Slab> former = formerSlabOf(plan, changes, id);
        if (!former || plan[id].level == lowest) {
            return true;
        }
        const Slab now = slabOf(plan, id);
        const std::vector<WallId> near = building.within<Wall>(spaceUnder(now));
        const double support = supportOf(now, mapped<Slab>(near, [&](WallId other) { return slabOf(plan, other); }));
        if (support > 1.0 - kLostSupport) {
            return true;
        }
        std::set<WallId> wereNear = std::move(formerNeighbours[id]);
        append(wereNear, near);
        append(wereNear, building.within<Wall>(spaceUnder(*former)));
        std::vector<Slab> formerSlabs;
        for (const WallId other : wereNear) {
            if (const std::optional<Slab> slab = formerSlabOf(plan, changes, other)) {
                formerSlabs.push_back(*slab);
            }
        }
        // A wall that was split or lengthened has another share, but loses nothing.
        const double before = supportOf(*former, formerSlabs);
        return before - support < kLostSupport ||
               (1.0 - support) * now.area() - (1.0 - before) * former->area() < kLostSupport * now.area() ||
               before < kLeastBreadth;
    });
    suspects.merge(wallsLeftOverhanging(plan, building, changes));
    return suspects;
}

}  // namespace clearspan
