// What people would call a wall.
#pragma once

#include <string>

#include "core/derive/building.h"

namespace clearspan {

/// The way to the north, on the plan.
Vec2 northOf(const Plan& plan);

/// "North" or "South-east".
std::string compassPointOf(const Plan& plan, Vec2 direction);

/// Its own name, or "North wall of Kitchen", or "Wall between Hall and Kitchen". `near` is a point along it.
std::string wallTitle(const Plan& plan, const Building& building, WallId wall, std::optional<Vec2> near = {});

/// Empty for a wall whose type has not been stated.
std::string titleOf(WallType type);

}  // namespace clearspan
