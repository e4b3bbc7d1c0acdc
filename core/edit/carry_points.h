// Takes along the points that belong to what an edit moves: labels, tags, locks, and the ends of kept measurements
// and readings.
#pragma once

#include "core/edit/group_edits.h"

namespace clearspan {

/// Calls `change` on both ends of every kept measurement and reading.
void changeAnchors(Plan& plan, const std::function<void(LevelId, Anchor&)>& change);

/// Moves the members that nothing is attached to: all but the walls, boxes and separators.
void carryLoose(Plan& plan, Group group, const Transform& transform);

/// For walls that are about to be pushed: the locks and the ends of kept measurements that are on them go along, and
/// so still find their faces when walls merge. Those that are in the group are left to carryLoose.
void carryPointsOnWalls(Plan& plan, const Group& group, const std::function<Vec2(Vec2)>& moved);

/// For a group that is about to be turned or mirrored: the ends of kept measurements that are on it go along.
void transformMeasurements(Plan& plan, const Building& building, const Group& group, const Transform& transform);
void transformMeasurements(Plan& plan, const Building& building, const std::function<bool(const Anchor&)>& goesAlong,
                           const Transform& transform);

}  // namespace clearspan
