// Moves walls while the rest of the plan follows.
#pragma once

#include "core/edit/group_edits.h"
#include "core/edit/move_options.h"

namespace clearspan {

/// What happens when an opening is left too little wall between the moving one and the next.
enum class WhenSqueezed { Refuse, NextWallGivesWay };
/// Moves just those walls, with their openings. Attached walls keep their angles, and their openings stay where they
/// are. Separators follow. Throws an Error that names what is in the way.
void shiftExactly(Transaction& transaction, const std::set<WallId>& walls, Vec2 shift, const MoveOptions& options,
                  WhenSqueezed whenSqueezed = WhenSqueezed::Refuse);

/// As shiftExactly, for all of the group but its boxes, on every level that it has members on. `tips` are free ends of
/// other straight walls, which lengthen or shorten to go along.
void shiftLayout(Transaction& transaction, const Group& group, Vec2 shift, const MoveOptions& options,
                 const std::set<JointId>& tips = {});

/// As shiftExactly, for a turn of the wall's run, clockwise from above.
void turnWall(Transaction& transaction, WallId wall, Vec2 pivot, double radians, const MoveOptions& options);

/// Shifts the wall square to itself, so that the face which `direction` points at moves by `distance` along it.
/// `options` say what goes along. Pushed away, it may make the next wall give way to an opening.
void pushWall(Transaction& transaction, WallId wall, Vec2 direction, double distance, const MoveOptions& options = {});

/// Lengthens a straight wall at an end that no other wall crosses.
void extendWall(Transaction& transaction, WallId wall, End end, double distance);

/// Changes how far a curved wall bows, between the same ends. Its openings keep their share of the way along it.
void bendWall(Transaction& transaction, WallId wall, double bulge);

/// Moves a joint with the ends of all its walls, which turn about their other ends.
void moveJoint(Transaction& transaction, JointId joint, Vec2 shift);

}  // namespace clearspan
