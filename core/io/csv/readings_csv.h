// Reads a survey's readings from the table that a spreadsheet saves.
#pragma once

#include "core/edit/transaction.h"

namespace clearspan {

/// The table's readings take the place of those that the plan has at the same places. A row that names no level is of
/// `usual`. Throws an Error that names the row and the cause.
void importReadings(Transaction& transaction, std::string_view bytes, LevelId usual);

}  // namespace clearspan
