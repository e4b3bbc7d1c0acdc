// Lets a wall give way by a little, so that a door or window stays whole.
#pragma once

#include "core/edit/transaction.h"

namespace clearspan {

/// For each opening that a push by `shift` has squeezed, asks `giveWay` to move the wall at its other side by what is
/// missing, and makes a remark of it if that agrees. One that needs more than kMostGive is left for the commit to
/// refuse.
void relieveSqueezes(Transaction& transaction, const Savepoint& start, Vec2 shift,
                     const std::function<bool(WallId, Vec2)>& giveWay);

}  // namespace clearspan
