// Finds the walls that an edit has left in the air.
#pragma once

#include "core/edit/transaction.h"

namespace clearspan {

/// The walls that stood on others when the transaction began, and of which much less now does, and those that now
/// overhang the level below. `touched` are the walls that it has changed.
std::set<WallId> wallsLeftUnsupported(Transaction& transaction, const std::set<WallId>& touched);

}  // namespace clearspan
