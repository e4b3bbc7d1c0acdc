// What is at each end of the hole that an opening makes.
#pragma once

#include "core/derive/building.h"

namespace clearspan {

/// How far from a face the room beyond it is looked for.
inline constexpr double kClearOfFace = 0.01;

/// From the one face to the other of the host and any linings, through the middle of the opening.
double wallThicknessAt(const Plan& plan, const Building& building, OpeningId opening);

/// The room that the opening looks into on that side of its host, past any linings and any ledge under it. A niche
/// has none behind it.
std::optional<RoomId> roomBeyond(const Plan& plan, const Building& building, OpeningId opening, Side side);

/// The world height of that room's floor, or without one, of the level's.
double floorBeside(const Plan& plan, const Building& building, OpeningId opening, Side side);
/// The floor that its sill is given from: the higher of the two. For a window or a niche, the outdoors does not count.
double floorUnder(const Plan& plan, const Building& building, OpeningId opening);

}  // namespace clearspan
