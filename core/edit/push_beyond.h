// Pushes everything on the far side of a line, so that the rooms there keep their sizes.
#pragma once

#include "core/edit/move_options.h"
#include "core/edit/transaction.h"

namespace clearspan {

/// Moves the run of `pushed` and all that is beyond `front`, and stretches the walls that cross it. If the options say
/// so, it does the same on each level that has a wall stacked with one that moves.
void pushBeyond(Transaction& transaction, WallId pushed, const HalfPlane& front, Vec2 shift,
                const MoveOptions& options);

}  // namespace clearspan
