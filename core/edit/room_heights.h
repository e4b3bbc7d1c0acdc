// Sets the floor and the ceiling of one room. Heights are above the floor of its level.
#pragma once

#include "core/edit/transaction.h"
#include "core/query/tape.h"

namespace clearspan {

/// The doors, stairs and furniture that stand on the floor go with it.
void setRoomFloor(Transaction& transaction, RoomId room, double height);

/// Its walls rise with it. Where a floor above is in the way, that is lifted, with the stairs and ceilings that reach
/// it.
void setRoomCeiling(Transaction& transaction, RoomId room, double height);

/// Whether a tape that goes up in the room has met its ceiling. The foot of a wall upstairs is part of that, and a beam
/// that hangs lower is not.
bool isCeilingOf(const Building& building, const Room& room, const SpanEnd& overhead);

/// Moves what is the room's ceiling over that point: its own, or the floor above where that hangs lower. A roof is
/// only ever raised, since a lower ceiling can be hung under it.
void moveCeiling(Transaction& transaction, RoomId room, Vec2 point, double change);

}  // namespace clearspan
