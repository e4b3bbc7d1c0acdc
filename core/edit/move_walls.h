// Moves walls while the rest of the plan follows.
#pragma once

#include "core/edit/document.h"

namespace clearspan {

/// Moves the run of `seeds` (see runOf) with its openings. Attached walls keep their angles, and their openings
/// stay where they are. Throws an Error that names what is in the way.
void shiftWalls(Transaction& transaction, const std::vector<WallId>& seeds, Vec2 shift);

/// As shiftWalls, for a turn of the wall's run, clockwise from above.
void turnWall(Transaction& transaction, WallId wall, Vec2 pivot, double radians);

/// Shifts the wall square to itself, so that its face moves by `distance` along `direction`.
void pushWall(Transaction& transaction, WallId wall, Vec2 direction, double distance);

/// Lengthens a straight wall at an end that no other wall crosses.
void extendWall(Transaction& transaction, WallId wall, End end, double distance);

/// Moves a room's walls and what stands in it.
void shiftRoom(Transaction& transaction, RoomId room, Vec2 shift);

}  // namespace clearspan
