// What is seen of the masonry along one line in a room.
#pragma once

#include "core/query/room_faces.h"

namespace clearspan {

/// The face along `line`, which has the room on its right. `ledges` are those of the room, and hide what is behind
/// them.
RoomFace faceAlong(const Plan& plan, const Building& building, const Room& room, const std::vector<Prism>& ledges,
                   Polygon line);

}  // namespace clearspan
