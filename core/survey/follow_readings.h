// Keeps the readings on their corners through ordinary edits, and says when an edit goes against one.
#pragma once

#include "core/edit/transaction.h"

namespace clearspan {

/// Moves the ends of the readings near what the transaction has changed, and sets the ledger's `caution`.
void followReadings(Transaction& transaction);

/// For a plan that has just been read, since a file holds only the points of the ends.
void anchorReadings(Plan& plan, const Building& building);

}  // namespace clearspan
