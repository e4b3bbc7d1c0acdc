// Sorts a room's faces into the walls that people see: a chimney breast and its two alcoves are one.
#pragma once

#include <vector>

#include "core/query/room_faces.h"

namespace clearspan {

/// Where a face is in the elevation of its wall.
struct FacePlace {
    /// Counted clockwise. It gives the wall's letter.
    std::size_t wall = 0;
    /// From the wall's left end to the face's, and how far the face stands in front of the one that is furthest back.
    double offset = 0.0;
    double forward = 0.0;
};

/// A face that has no elevation, and the wall that it is in or comes after.
struct SkippedFace {
    const RoomFace* face = nullptr;
    std::size_t after = 0;
    bool isStep = false;
};

struct RoomWallFaces {
    /// Wall by wall, from left to right, each with what is set back above it.
    std::vector<RoomFace> faces;
    /// One for each of those.
    std::vector<FacePlace> places;
    std::vector<SkippedFace> skipped;
};

/// `all` are those of one room, and must outlast the result.
RoomWallFaces wallsAmong(const std::vector<RoomFace>& all);

}  // namespace clearspan
