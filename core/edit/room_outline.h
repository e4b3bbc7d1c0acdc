// Fits a room that is drawn as a rectangle to the walls round it, which may be a little out of square.
#pragma once

#include "core/edit/draw_walls.h"

namespace clearspan {

/// The corners of a room's clear floor, from the first one along `across` and on round.
using RoomOutline = std::array<Vec2, 4>;

/// Moves a corner that is on the far side of an existing wall, or in it, through to the face that the room will have.
/// Only the signs of the sizes count.
Vec2 insideCornerOf(const Plan& plan, LevelId level, const ClearRectangle& room);

/// A side that nearly lies on the face of a wall, or nearly continues one, is put on that face. Any other is parallel
/// to the side opposite, so that the room has its sizes all the way along. Among square walls it is the rectangle.
RoomOutline outlineAmongWalls(const Plan& plan, LevelId level, const ClearRectangle& room);

/// The sizes with which the room's far corner comes to `point`, once its near sides have been put on their walls.
Vec2 sizeReaching(const Plan& plan, LevelId level, ClearRectangle room, Vec2 point);

/// The thinnest wall whose face is on the side from `from` to `to`, or in line with it just beyond its ends.
std::optional<WallId> wallFlushWith(const Plan& plan, LevelId level, Vec2 from, Vec2 to, Vec2 inward);

/// Sentences that say how the outline, as it was built, differs from the rectangle that was asked for.
std::vector<std::string> describeDeparture(const ClearRectangle& asked, const RoomOutline& outline, const Region& built,
                                           DisplayUnits units);

}  // namespace clearspan
