// Which walls stand on which.
#pragma once

#include "core/edit/move_options.h"
#include "core/edit/transaction.h"

namespace clearspan {

/// Corners on two levels that are no further apart stand on each other, though their walls differ in thickness.
inline constexpr double kSameCorner = 0.25;

/// The walls of other levels that stand on this one or carry it.
std::vector<WallId> wallsStackedWith(const Plan& plan, const Building& building, WallId wall);
/// The walls, and if the options say so, all that are stacked with them from the lowest level to the highest.
std::set<WallId> withStacked(const Plan& plan, const Building& building, std::set<WallId> walls,
                             const MoveOptions& options);

/// The joint, and those of the walls stacked with its own that are over or under it.
std::set<JointId> jointsStackedWith(Transaction& transaction, JointId joint, const MoveOptions& options);
/// The same for an end of a wall, without the joints that another wall crosses.
std::set<JointId> tipsStackedWith(Transaction& transaction, WallId wall, End end, const MoveOptions& options);

/// Splits the walls that are stacked with a straight row of walls where they reach past its ends, so that the parts
/// over and under it can move alone.
void partStackedWalls(Transaction& transaction, const std::set<WallId>& row);

}  // namespace clearspan
