// Finds rooms as the holes in the union of the walls, which works however untidily they are joined.
#include <algorithm>
#include <array>
#include "core/base/parallel.h"
#include "core/derive/building.h"
#include "core/geometry/open_space.h"

namespace clearspan {
namespace {

constexpr double kWindowMargin = 0.05;
constexpr double kSeparatorWidth = 2e-9;

bool holdsOnPlan(const Bounds& outer, const Bounds& inner) {
    return outer.low.x < inner.low.x && outer.low.z < inner.low.z && outer.high.x > inner.high.x &&
           outer.high.z > inner.high.z;
}

}  // namespace

Building::RoomSearch Building::searchFor(const Plan& plan, LevelId level, const Bounds& damage,
                                         const std::set<WallId>& reshaped) const {
    const Bounds reach = damage.grown(kInfluence).column();
    RoomSearch search{.damage = damage, .area = reach};
    for (const RoomId id : within<Room>(partOn(level, reach))) {
        if (const Room& room = m_rooms.at(id); room.level == level && planBoundsOf(room.clear).overlaps(reach)) {
            search.rooms.push_back(id);
            search.area.add(boundsOf(id));
        }
    }
    search.window = windowOn(plan, level, search.area.grown(kWindowMargin), reshaped);
    return search;
}

Building::SearchWindow Building::windowOn(const Plan& plan, LevelId level, const Bounds& area,
                                          const std::set<WallId>& reshaped) const {
    std::vector<WallId> walls = filtered(wallsOver(level, area), [&](WallId id) { return !reshaped.contains(id); });
    append(walls, filtered(reshaped, [&](WallId id) {
               return plan.has(id) && plan[id].level == level && footprint(id).bounds().overlaps(area.column());
           }));
    std::ranges::sort(walls);
    SearchWindow window{area};
    for (const WallId wall : walls) {
        if (plan[wall].base == 0.0) {
            append(window.barriers, footprint(wall).facets);
        }
    }
    for (const SeparatorId id : plan.separatorsNear(level, area)) {
        const Vec2 run = plan[id].to - plan[id].from;
        window.barriers.push_back(
            rectangle(plan[id].from + run / 2.0, glm::normalize(run), glm::length(run) + kFlush, kSeparatorWidth));
    }
    return window;
}

std::map<LevelId, Building::RoomSearch> Building::findSpacesDuring(const Plan& plan, const RoomDamage& damage,
                                                                   const std::set<WallId>& reshaped,
                                                                   const std::function<void()>& work) {
    // For fewer, waking another thread takes as long as it saves.
    constexpr std::size_t kLeastWallsWorthIt = 12;
    std::map<LevelId, RoomSearch> searches;
    if (reshaped.size() < kLeastWallsWorthIt) {
        work();
        return searches;
    }
    for (const auto& [level, area] : damage) {
        searches[level] = searchFor(plan, level, area, reshaped);
    }
    doSideBySide(work, [&] {
        for (RoomSearch& search : std::views::values(searches)) {
            search.window.spaces = openSpace(search.window.area, search.window.barriers);
        }
    });
    return searches;
}

std::vector<Region> Building::enclosuresAround(const Plan& plan, LevelId level, const Bounds& damage,
                                               SearchWindow window) const {
    const Bounds& area = window.area;
    std::vector<Region> enclosed;
    bool leavesWindow = false;
    for (Region& region : window.spaces ? std::move(*window.spaces) : openSpace(area, window.barriers)) {
        const Bounds bounds = planBoundsOf(region);
        if (!bounds.overlaps(damage)) {
            continue;
        }
        if (!holdsOnPlan(area.grown(-kTouching), bounds)) {
            leavesWindow = leavesWindow || !isOutdoors(plan, level, interiorPoint(region));
        } else if (isRoomSized(region)) {
            enclosed.push_back(std::move(region));
        }
    }
    if (!leavesWindow) {
        return enclosed;
    }
    // A space that leaves the window, and is not plainly outdoors, may be a larger room.
    Bounds reachOfBarriers = bounds();
    for (const Polygon& barrier : window.barriers) {
        reachOfBarriers.add(Bounds::of(barrier));
    }
    if (reachOfBarriers.empty() || holdsOnPlan(area, reachOfBarriers)) {
        return enclosed;
    }
    return enclosuresAround(plan, level, damage,
                            windowOn(plan, level, area.grown(std::max({area.size().x, area.size().z, 10.0}))));
}

/// True if a straight way leads from the point to beyond all walls. False is no answer.
bool Building::isOutdoors(const Plan& plan, LevelId level, Vec2 point) const {
    const Bounds all = bounds().grown(1.0);
    std::array<Vec2, 4> exits{
        {{all.low.x, point.y}, {all.high.x, point.y}, {point.x, all.low.z}, {point.x, all.high.z}}};
    std::ranges::sort(exits, {}, [&](Vec2 exit) { return glm::distance(exit, point); });
    return std::ranges::any_of(exits, [&](Vec2 exit) {
        const Bounds way = Bounds::of({point, exit});
        return wallsOver(level, way).empty() && plan.separatorsNear(level, way).empty();
    });
}

}  // namespace clearspan
