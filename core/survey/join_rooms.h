// Joins two rooms that were drawn and surveyed apart.
#pragma once

#include "core/edit/transaction.h"

namespace clearspan {

/// The two openings are one door, seen from its two sides. All that is built with the second is turned and moved
/// until they meet, and one of them is left. `thickness` is read at its jamb, and becomes a reading.
void joinByDoor(Transaction& transaction, OpeningId staying, OpeningId moving, double thickness,
                double accuracy = kUsualAccuracy);

/// Throws an Error that says why, unless the two could be joined.
void requireJoinable(const Plan& plan, const Building& building, OpeningId staying, OpeningId moving);

}  // namespace clearspan
