// Joins walls that touch into one graph. Importers, new walls and edits all come through here.
#pragma once

#include <functional>
#include "core/edit/wall_contact.h"

namespace clearspan {

struct HealReport {
    /// Ends that stopped up to a centimetre short of a wall, and now reach it.
    int gapsClosed = 0;
    /// Corners that neither wall ran through, and whose notch is now masonry.
    int cornersFilled = 0;
    /// Stretches of wall that lay wholly inside another, and are gone.
    int duplicatesMerged = 0;
};

/// Welds ends, extends them to their hosts, splits crossings and merges duplicates, for `walls` and
/// whatever they touch. No wall moves sideways: where two do not line up, their ends keep an offset.
/// `onStep` is told how many walls are still to be joined. Walls further apart than `widestGap` stay apart.
HealReport joinWalls(Plan& plan, const std::vector<WallId>& walls, const std::function<void(std::size_t)>& onStep = {},
                     double widestGap = kWidestGap);

}  // namespace clearspan
