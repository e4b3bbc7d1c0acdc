#include "core/edit/isolate_portions.h"

#include "core/edit/wall_graph.h"

namespace clearspan {

std::set<WallId> isolatePortions(Plan& plan, std::vector<WallPortion> parts) {
    // A wall that is split keeps its start, so the stations of earlier parts stay good.
    std::ranges::sort(parts, std::greater<>(), [](const WallPortion& part) { return part.stations.from; });
    std::set<WallId> walls;
    for (const auto& [wall, stations] : parts) {
        if (stations.to < plan.centreLine(wall).length() - kShortestWall) {
            splitWall(plan, wall, stations.to);
        }
        walls.insert(stations.from > kShortestWall ? splitWall(plan, wall, stations.from) : wall);
    }
    return walls;
}

}  // namespace clearspan
