// Turns a whole plan on the page.
#pragma once

#include "core/edit/transaction.h"

namespace clearspan {

/// Turns every level, with its tracing and its imported lines, by the least that lays the wall's face across the page.
/// Returns the turn.
Transform turnPlanLevel(Transaction& transaction, const Subject& face);

}  // namespace clearspan
