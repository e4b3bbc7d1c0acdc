// What is at each end of the hole that an opening makes.
#pragma once

#include "core/derive/building.h"

namespace clearspan {

/// From the one face to the other of the host and any linings, through the middle of the opening.
double wallThicknessAt(const Plan& plan, const Building& building, OpeningId opening);

/// The room that the opening looks into on that side of its host, past any linings and any ledge under it.
std::optional<RoomId> roomBeyond(const Plan& plan, const Building& building, OpeningId opening, Side side);

}  // namespace clearspan
