// Lets a wall give way by a little, so that a door or window stays whole.
#pragma once

#include "core/edit/edit_guard.h"

namespace clearspan {

/// For each opening that `moved` has squeezed by going along `shift`, pushes on the wall at its other side by what is
/// missing, and makes a remark of it. An opening that needs more than kMostGive is left for the guard to refuse.
void relieveSqueezes(Transaction& transaction, const EditGuard& guard, const std::set<WallId>& moved, Vec2 shift);

}  // namespace clearspan
