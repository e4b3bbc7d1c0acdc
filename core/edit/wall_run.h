// Which walls move as one.
#pragma once

#include "core/derive/building.h"

namespace clearspan {

/// Walls that lie side by side with no wider gap move as one.
inline constexpr double kLiningGap = 0.003;

/// At a shallower angle an attached wall would slide a long way, so it travels instead.
inline bool travelsWith(Vec2 a, Vec2 b) { return std::abs(cross(a, b)) < std::sin(toRadians(10.0)); }

inline Vec2 directionOf(const Plan& plan, WallId wall) { return plan.centreLine(wall).chordDirection(); }
inline bool isStraight(const Plan& plan, WallId wall) { return !plan.centreLine(wall).isArc(); }

/// Whether the footprints are at most `gap` apart. A negative gap asks for that much overlap.
bool touch(const Footprint& a, const Footprint& b, double gap);

/// The walls that move as one with `seeds`: those that continue them, and those that line them.
std::set<WallId> runOf(const Plan& plan, const Building& building, const std::vector<WallId>& seeds);

}  // namespace clearspan
