// Walls as a plan shows them: cut through, with gaps at their openings.
#pragma once

#include "core/derive/building.h"

namespace clearspan {

/// The height above the floor at which a plan is cut.
inline constexpr double kCutHeight = 1.2;

/// The masonry of those walls as one area, whatever the heights of the openings in them.
std::vector<Region> sectionOf(const Plan& plan, const Building& building, const std::vector<WallId>& walls);
/// The area that the walls cover, without any gaps at their openings.
std::vector<Region> unionOf(const Building& building, const std::vector<WallId>& walls);

}  // namespace clearspan
