// Takes along the points that belong to what an edit moves: tags, notes, locks and the ends of kept measurements.
#pragma once

#include "core/edit/group.h"

namespace clearspan {

/// Moves the group's notes, tags and locks.
void carryMarks(Plan& plan, const Group& group, const std::function<Vec2(Vec2)>& moved);

/// For walls that are about to be pushed: the locks and the ends of kept measurements that are on them go along, and
/// so still find their faces when walls merge. Those that are in the group are left to carryMarks.
void carryPointsOnWalls(Plan& plan, const Group& group, const std::function<Vec2(Vec2)>& moved);

/// For a group that is about to be turned or mirrored: the ends of kept measurements that are on it go along.
void transformMeasurements(Plan& plan, const Building& building, const Group& group, const Transform& transform);

}  // namespace clearspan
