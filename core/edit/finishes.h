// Gives rooms and faces their skirting, tiles and finishes. Each edit throws an Error that names the cause of a
// refusal.
#pragma once

#include <functional>
#include <optional>

#include "core/edit/transaction.h"
#include "core/query/subject.h"

namespace clearspan {

/// The faces of walls that look into the room.
std::vector<std::pair<WallId, Side>> facesInto(const Plan& plan, const Building& building, RoomId room);

/// For all of the room's faces, in place of any that one has of its own.
void setSkirting(Transaction& transaction, RoomId room, const std::optional<Skirting>& skirting);

void setFloorTiling(Transaction& transaction, RoomId room, const std::optional<Tiling>& tiling);

/// Changes a wall's face from corner to corner, or every face of a room.
void changeFinish(Transaction& transaction, const Subject& faceOrRoom, const std::function<void(FaceFinish&)>& change);

/// Changes the walls of a face from corner to corner.
void changeWallsOf(Transaction& transaction, const Subject& face, const std::function<void(Wall&)>& change);

/// 600 mm tiles or 160 mm boards, or their likes in inches.
Tiling usualTiling(FloorFinish finish, DisplayUnits units);
Skirting usualSkirting(DisplayUnits units);

}  // namespace clearspan
