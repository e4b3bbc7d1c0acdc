// The stretch of wall that stands between the same two spaces: what a click highlights, and what Del removes.
#pragma once

#include "core/query/subject.h"

namespace clearspan {

struct WallPortion {
    WallId wall;
    Interval stations;
};

/// The parts of a wall subject's segment that have the same rooms on each side as the place that was clicked.
std::vector<WallPortion> stretchOf(const Plan& plan, const Building& building, const Subject& wall);

/// The parts of the walls round and in a room that no other room needs.
std::vector<WallPortion> ownPortionsOf(const Plan& plan, const Building& building, RoomId room);

/// What bounds a lone selected wall's stretch where that ends part way along a wall, as it does at a separator.
/// Empty for any other selection.
std::vector<HalfPlane> cutsAcross(const Plan& plan, const Building& building, const std::vector<Subject>& selected);

}  // namespace clearspan
