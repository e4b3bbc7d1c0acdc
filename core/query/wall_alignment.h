// Lines up walls that are being moved with those that stay.
#pragma once

#include <set>
#include <vector>
#include "core/derive/building.h"

namespace clearspan {

/// A straight face of a wall. The open air is to the left of its line, whose point is its middle.
struct MovingFace {
    Line line;
    double length = 0.0;
};

std::vector<MovingFace> facesOf(const Plan& plan, const std::set<WallId>& walls);

struct Alignment {
    Vec2 shift{};
    /// Each guide runs from a face that stays to the one that is now in line with it.
    std::vector<std::array<Vec2, 2>> guides;
};

/// `shift`, changed by up to `reach` each way to bring faces into line. The faces of `moving` do not count, nor, if
/// there are any, does being in line as before.
Alignment aligned(const Plan& plan, const Building& building, const std::vector<LevelId>& levels,
                  const std::vector<MovingFace>& faces, const std::set<WallId>& moving, Vec2 shift, double reach);

}  // namespace clearspan
