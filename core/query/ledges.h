// The low walls that a room's air reaches over: ledges, boxings and stubs.
#pragma once

#include "core/derive/building.h"

namespace clearspan {

/// The whole of a wall as prisms, as if it had no openings.
std::vector<Prism> unpiercedBodyOf(const Plan& plan, const Building& building, WallId wall);

/// The stretches of low wall that face this room and no other space, with any cavities behind them filled in.
std::vector<Prism> ledgesOf(const Plan& plan, const Building& building, const Room& room);

}  // namespace clearspan
