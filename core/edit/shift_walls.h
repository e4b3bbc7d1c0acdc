// Shifts or turns walls that are already chosen, while those that are attached to them lengthen and shorten.
#pragma once

#include "core/edit/end_moves.h"
#include "core/edit/group_edits.h"

namespace clearspan {

/// Moves all of the group but its boxes, on every level that it has members on. Attached walls keep their angles, and
/// their openings stay where they are. `tips` are ends of other straight walls, which lengthen or shorten to go along.
/// Throws an Error that names a wall that is in the way.
void shiftLayout(Transaction& transaction, const Group& group, Vec2 shift, Parting parting,
                 const std::set<JointId>& tips = {});

/// The same for a turn, clockwise from above.
void turnLayout(Transaction& transaction, const std::set<WallId>& walls, Vec2 pivot, double radians);

}  // namespace clearspan
