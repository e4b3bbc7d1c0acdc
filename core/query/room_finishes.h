// The surfaces of a room that take a finish, and the tiles on them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/query/room_faces.h"
#include "core/query/tile_layout.h"

namespace clearspan {

/// A stretch of a face that has one finish.
struct FacePanel {
    /// The first of its walls. None for a column that stands free.
    WallId wall;
    Side side = Side::Left;
    Interval along;
    /// The face's own, or else its lining's.
    std::string name;
    std::optional<Tiling> tiling;
    /// In the face's coordinates.
    std::vector<Region> regions;

    /// The part of those that is tiled.
    std::vector<Region> tiled() const;
    /// Also in the face's coordinates. It must have a tiling.
    TileLayout layout() const;
};

/// A member has the finish of the wall that it stands against.
std::vector<FacePanel> panelsOf(const Plan& plan, const Building& building, const Room& room, const RoomFace& face);

/// The jambs and the head, from the face to a window's frame or to the middle of the wall. A niche has all five sides.
double revealAreaOf(const Plan& plan, const RoomFace& face, const FaceOpening& opening);

/// Slopes are measured on the slope, and stairwells are left out.
double ceilingAreaOf(const Plan& plan, const Building& building, RoomId room);

/// The way that the rows of a room's floor run.
Vec2 rowsOnFloor(const Room& room, const Tiling& tiling);
/// In plan coordinates. Empty for a floor with no tiling.
std::optional<TileLayout> floorLayoutOf(const Plan& plan, const Room& room);

/// Whether any face that may look into the room is tiled. It is quick.
bool mayHaveWallTiles(const Plan& plan, const Building& building, const Room& room);

}  // namespace clearspan
