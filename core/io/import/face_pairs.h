// Finds the lines of a drawing that face each other, as the two sides of a wall do.
#pragma once

#include "core/io/import/strip.h"

namespace clearspan {

/// Makes one of straight strips that have the same faces and touch or overlap.
std::vector<Strip> mergedInLine(std::vector<Strip> strips);

/// The spaces between straight lines that run side by side with no other between, no more than `widest` apart.
/// Where the lines close in on each other there are two strips, one along each.
std::vector<Strip> spacesBetween(const std::vector<Strip>& lines, double widest);

/// The spaces between arcs whose centres are within `slack` of each other.
std::vector<Strip> spacesBetweenArcs(const std::vector<Strip>& arcs, double widest, double slack);

/// A ring's edges, with each run of them that follows a circle as arcs of at most half a turn.
std::vector<Strip> withArcs(Polygon ring);

}  // namespace clearspan
