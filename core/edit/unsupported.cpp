#include "core/edit/unsupported.h"

#include "core/edit/bearing.h"
#include "core/edit/wall_graph.h"
#include "core/model/former.h"

namespace clearspan {
namespace {

/// A wall that has lost this share of its underside's support is worth pointing out.
constexpr double kLostSupport = 0.1;
/// One that had less than this was in the air already.
constexpr double kLeastSupport = 0.25;

std::optional<Slab> formerSlabOf(const Plan& plan, const ChangeSet& changes, WallId id) {
    const std::optional<Wall> wall = formerly(plan, changes, id);
    return wall ? std::optional(
                      slabOf(*wall, formerLine(plan, changes, *wall), formerly(plan, changes, wall->level).value()))
                : std::nullopt;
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
               before < kLeastSupport;
    });
    suspects.merge(wallsLeftOverhanging(plan, building, changes));
    return suspects;
}

}  // namespace clearspan
