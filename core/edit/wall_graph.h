// Small operations on the graph of walls and joints. None of them moves an opening in the world.
#pragma once

#include "core/model/plan.h"

namespace clearspan {

/// Shorter walls are not made, and vanish in an edit.
inline constexpr double kShortestWall = 0.001;

/// Adds a wall on two joints of its own.
WallId addLooseWall(Plan& plan, Wall wall, Vec2 from, Vec2 to);

/// For a wall that tapers, and whose ends have moved: gives it that thickness abreast of the point again.
void holdThickness(Plan& plan, WallId wall, Vec2 at, double thickness);
/// Puts an end of the centre line at `point`, and hangs it on `joint`.
void setWallEnd(Plan& plan, WallId wall, End end, JointId joint, Vec2 point);

/// The same, for an end that only gives or takes a little length: a top that slopes stays in its plane.
void slideWallEnd(Plan& plan, WallId wall, End end, JointId joint, Vec2 point);

/// Moves a joint and leaves the ends of its walls where they are.
void recentreJoint(Plan& plan, JointId joint, Vec2 position);

/// The wall keeps its part before `station`. Returns the new wall, which starts on the new joint.
WallId splitWall(Plan& plan, WallId wall, double station);

/// Hangs the walls of `absorbed` on `kept`, without moving them. False if one wall runs between the two.
bool mergeJoints(Plan& plan, JointId kept, JointId absorbed);

/// Makes one wall of two that meet alone at the joint, if nothing tells them apart.
void dissolveJoint(Plan& plan, JointId joint);

/// Gives the opening the wall `host`, with its middle abreast of `centre`.
void rehostOpening(Plan& plan, OpeningId opening, WallId host, Vec2 centre);

/// Puts the opening's middle at `centre`, in its own wall or in the one that continues it there.
void settleOpening(Plan& plan, OpeningId opening, Vec2 centre);
Vec2 centreOf(const Plan& plan, OpeningId opening);

/// The wall whose body is nearest the point, within `range`; with `along`, only walls that run that way.
std::optional<WallId> wallNearest(const Plan& plan, LevelId level, Vec2 point, double range,
                                  std::optional<Vec2> along = {});

}  // namespace clearspan
