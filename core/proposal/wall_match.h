// Finds the walls of one plan that stand where a wall of another does, however either has been split or joined.
#pragma once

#include <vector>

#include "core/model/plan.h"

namespace clearspan {

struct Overlap {
    WallId wall;
    /// The stretch that they share, as stations of the wall that was asked about, and of this one.
    Interval own;
    Interval theirs;
    bool isReversed = false;
};

/// With `Same`, both faces agree. With `Thicker`, the other wall may also stand out beyond either face, and with
/// `Thinner`, it may stand back.
enum class Match { Same, Thicker, Thinner };

/// The longest first.
std::vector<Overlap> overlapsOf(const Plan& plan, WallId wall, const Plan& other, Match match = Match::Same);

/// The stretches of the wall that are in none of those.
Intervals stretchesOutside(const Plan& plan, WallId wall, const std::vector<Overlap>& overlaps);

/// The wall as it would be if it ran only between two points of its centre line, in that direction. It has no joints.
Wall partBetween(const Plan& plan, WallId wall, Vec2 from, Vec2 to);

}  // namespace clearspan
