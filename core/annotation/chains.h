// The automatic dimension chains of a plan. The links of a chain meet end to end, so they add up.
#pragma once

#include "core/annotation/link.h"

namespace clearspan {

/// On each side of the level: its corners and jambs, its corners, and its overall size, leaving out repeats.
/// A crooked building has the length of each outer face instead. Only the openings in `area` lend them their own
/// dimensions.
std::vector<Chain> outsideChains(const Plan& plan, const Building& building, LevelId level, const Bounds& area);
/// Wall thicknesses and clear spans, on lines that between them cross every room in `area` both ways. A room that is
/// out of square or surveyed has its faces, diagonals and angles instead.
std::vector<Chain> insideChains(const Plan& plan, const Building& building, LevelId level, const Bounds& area);

/// Whether any of the plan area is neither a room nor a wall, as it must be for an outside chain to show there.
bool reachesOutdoors(const Building& building, LevelId level, const Bounds& area);

}  // namespace clearspan
