#include "core/edit/wall_run.h"

namespace clearspan {

bool touch(const Footprint& a, const Footprint& b, double gap) {
    return std::ranges::any_of(a.facets, [&](const Polygon& one) {
        return std::ranges::any_of(b.facets, [&](const Polygon& other) { return penetration(one, other) >= -gap; });
    });
}

std::set<WallId> runOf(const Plan& plan, const Building& building, const std::vector<WallId>& seeds) {
    std::set<WallId> run(seeds.begin(), seeds.end());
    for (std::vector<WallId> pending = seeds; !pending.empty();) {
        const WallId wall = pending.back();
        pending.pop_back();
        if (!isStraight(plan, wall)) {
            continue;
        }
        const auto take = [&](WallId other) {
            if (isStraight(plan, other) && travelsWith(directionOf(plan, wall), directionOf(plan, other)) &&
                run.insert(other).second) {
                pending.push_back(other);
            }
        };
        // By joint as well as by touch: the wall may go on beyond a thicker one that crosses it.
        for (const End end : kEnds) {
            std::ranges::for_each(plan.wallsAt(plan[wall].at(end).joint), take);
        }
        for (const WallId other : building.wallsOver(plan[wall].level, building.boundsOf(wall).grown(kLiningGap))) {
            if (touch(building.footprint(wall), building.footprint(other), kLiningGap)) {
                take(other);
            }
        }
    }
    return run;
}

}  // namespace clearspan
