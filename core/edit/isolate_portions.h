// Makes walls of their own out of parts of walls.
#pragma once

#include "core/query/wall_stretch.h"

namespace clearspan {

/// Splits the walls at the ends of the parts, which must not overlap. Returns the walls that the parts have become.
std::set<WallId> isolatePortions(Plan& plan, std::vector<WallPortion> parts);

}  // namespace clearspan
