// One wall of a room, as it is seen from inside.
#pragma once

#include "core/derive/skirting.h"
#include "core/sheets/depiction.h"
#include "core/sheets/room_lists.h"

namespace clearspan {

/// What all the elevations of a room are drawn from.
struct RoomContents {
    const Room& room;
    const RoomWallFaces& walls;
    const std::vector<RoomPiece>& pieces;
    std::vector<SkirtingRun> skirting;
};

/// Its faces side by side. `which` counts the walls clockwise.
Depiction depictWall(const Plan& plan, const Building& building, const Marks& marks, const RoomContents& contents,
                     std::size_t which);

}  // namespace clearspan
