// Turns, bends and lengthens walls, and moves their corners. The options say whether other levels and furniture follow.
#pragma once

#include "core/edit/move_options.h"
#include "core/edit/transaction.h"

namespace clearspan {

/// Turns the wall's run, clockwise from above. Attached walls keep their angles.
void turnWall(Transaction& transaction, WallId wall, Vec2 pivot, double radians, const MoveOptions& options);

/// Lengthens a straight wall at an end that no other wall crosses.
void extendWall(Transaction& transaction, WallId wall, End end, double distance, const MoveOptions& options = {});

/// Changes how far a curved wall bows, between the same ends. Its openings keep their share of the way along it.
void bendWall(Transaction& transaction, WallId wall, double bulge, const MoveOptions& options = {});

/// Moves a joint with the ends of all its walls, which turn about their other ends.
void moveJoint(Transaction& transaction, JointId joint, Vec2 shift, const MoveOptions& options = {});

}  // namespace clearspan
