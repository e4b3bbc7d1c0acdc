// Ducts: boxed-in spaces that are too small to be rooms.
#pragma once

#include "core/derive/building.h"

#include <set>

namespace clearspan {

/// The short walls before `front` that box in a duct against one of the `moving` walls beyond it. If they stayed, the
/// duct would be stretched into a room.
std::set<WallId> wallsClosingDucts(const Plan& plan, const Building& building, LevelId level, const HalfPlane& front,
                                   const std::set<WallId>& moving);

}  // namespace clearspan
