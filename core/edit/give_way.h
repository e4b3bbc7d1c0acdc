// Lets a wall give way by a little, so that a door or window stays whole.
#pragma once

#include "core/edit/move_options.h"
#include "core/edit/transaction.h"

namespace clearspan {

/// For each opening that `moved` has squeezed by going along `shift`, pushes on the wall at its other side by what is
/// missing, and makes a remark of it. An opening that needs more than kMostGive is left for the commit to refuse.
void relieveSqueezes(Transaction& transaction, const Savepoint& start, const std::set<WallId>& moved, Vec2 shift,
                     const MoveOptions& options);

}  // namespace clearspan
