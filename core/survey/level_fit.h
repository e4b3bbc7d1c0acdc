// Fits one level to its readings, refuses those that are impossible, and remarks on those that it finds fault with.
#pragma once

#include "core/edit/transaction.h"

namespace clearspan::survey {

/// `fresh` are the readings that the edit brings or changes.
void fitLevel(Transaction& transaction, LevelId level, std::set<ReadingId> fresh);

}  // namespace clearspan::survey
