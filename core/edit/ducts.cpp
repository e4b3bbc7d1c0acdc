#include "core/edit/ducts.h"

#include <algorithm>
#include "core/derive/wall_section.h"
#include "core/edit/wall_run.h"

namespace clearspan {
namespace {

/// A longer wall serves more than a duct, and a wall that is further from the front closes none that reaches it.
constexpr double kLargestDuct = 1.0;

bool borders(const Footprint& footprint, const Polygon& hole) {
    return std::ranges::any_of(hole, [&](Vec2 corner) { return footprint.isNear(corner, kTouching); });
}

}  // namespace

std::set<WallId> wallsClosingDucts(const Plan& plan, const Building& building, LevelId level, const HalfPlane& front,
                                   const std::set<WallId>& moving) {
    std::set<WallId> closing;
    for (const auto& [id, wall] : plan.allOn<Wall>(level)) {
        const CentreLine line = plan.centreLine(id);
        const Vec2 middle = line.pointAt(line.length() / 2.0);
        if (line.isArc() || line.length() > kLargestDuct ||
            !Interval{-kLargestDuct, 0.0}.contains(front.excess(middle)) ||
            !travelsWith(line.chordDirection(), leftOf(front.outward))) {
            continue;
        }
        const Vec2 behind = middle + front.outward * (wall.thickness / 2.0 + kTouching);
        const std::vector<WallId> near = building.wallsOver(level, building.boundsOf(id).grown(kLargestDuct));
        for (const Region& masonry : unionOf(building, near)) {
            for (Polygon hole : masonry.holes) {
                std::ranges::reverse(hole);
                if (contains(hole, behind) && !isRoomSized({hole, {}}) && std::ranges::any_of(near, [&](WallId other) {
                        return moving.contains(other) && borders(building.footprint(other), hole);
                    })) {
                    closing.insert(id);
                }
            }
        }
    }
    return closing;
}

}  // namespace clearspan
