// The dimensions of each kind of element, and what they share.
#pragma once

#include "core/dimension/dimension.h"
#include "core/geometry/frame.h"
#include "core/query/wall_face.h"

namespace clearspan {

std::vector<Dimension> boxDimensions(const Plan& plan, const Building& building, BoxId id);
std::vector<Dimension> wallDimensions(const Plan& plan, const Building& building, const Subject& subject, bool indoors);
std::vector<Dimension> openingDimensions(const Plan& plan, const Building& building, const Subject& subject);
std::vector<Dimension> roomDimensions(const Plan& plan, const Building& building, const Subject& subject, RoomId id,
                                      bool indoors);

/// A root box's gaps to what stands round it, or a part's to the faces of its parent.
std::vector<Dimension> boxGaps(const Plan& plan, const Building& building, BoxId id);
/// Its angle to its parent or the nearest wall, its tilt and its roll.
std::vector<Dimension> boxAngles(const Plan& plan, BoxId id);
/// The direction of the width of a root box that has its back to the wall nearest it.
Vec2 squareToWall(const Plan& plan, BoxId id);

/// The angles that the selected face makes with the straight walls at its ends.
std::vector<Dimension> cornerAngles(const Plan& plan, WallId wall, const WallFace& face, bool indoors);

std::vector<Dimension> repeaterDimensions(const Plan& plan, BoxId id);
std::vector<Dimension> stairDimensions(const Plan& plan, BoxId id);
std::vector<Dimension> framingDimensions(const Plan& plan, WallId wall);

/// A block's size along one axis, on any of its four edges, with no setter yet.
Dimension sizeOfBlock(std::string name, const Block& block, int axis);

/// The offsets to the left of `line`, whose point is in the region, over which its span stays the same.
Interval steadyBand(const Region& region, const Line& line);

/// A dimension drawn straight between its two faces, with no setter yet.
Dimension spanBetween(std::string name, Vec3 from, Vec3 direction, double metres);

/// A room's clear span along a line whose point is in it. Indoors it is drawn on the floor or along a wall. From
/// outside it is drawn between the tops of its walls, since the foot of the nearer one is hidden.
std::optional<Dimension> roomSpan(const Plan& plan, const Building& building, std::string name, LevelId level,
                                  const Line& line, bool indoors);

}  // namespace clearspan
