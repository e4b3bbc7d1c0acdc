// The lists beside a room's elevations, of what those leave out or have no room to name.
#pragma once

#include "core/sheets/depiction.h"
#include "core/sheets/room_pieces.h"
#include "core/sheets/room_walls.h"

namespace clearspan {

/// Every piece but the units, which are named where they are drawn. Gives each its mark.
TextTable listPieces(const Plan& plan, const Room& room, std::vector<RoomPiece>& pieces,
                     const std::vector<FacePlace>& faces);

/// The room's openings whose true width is on none of the `drawn` faces: in a curve, at a corner or in a short face.
TextTable listOpenings(const Plan& plan, const Building& building, const Marks& marks, const Room& room,
                       const std::vector<RoomFace>& drawn);

TextTable listFaces(const std::vector<SkippedFace>& skipped, DisplayUnits units);

}  // namespace clearspan
