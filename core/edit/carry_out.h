// Moves everything by the travels that were found for it.
#pragma once

#include "core/edit/mover.h"
#include "core/edit/transaction.h"
#include "core/model/group.h"

namespace clearspan {

/// `loose` are labels, tags and locks that go as far as anything does. It moves no furniture, and leaves an opening
/// that is clipped as it is.
void carryOut(Transaction& transaction, Travels travels, Vec2 way, const Group& loose);

}  // namespace clearspan
