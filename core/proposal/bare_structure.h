// A plan with its finishes taken off, and edits that are made to it in that state.
#pragma once

#include "core/model/plan.h"

namespace clearspan {

/// Without linings, skirting, tiles, and the plaster and boards that walls are said to have. Locks, measurements and
/// readings are of finished faces, so they go too.
Plan bareStructureOf(Plan plan);

/// `finished` with the edit that made `after` of `before`, which is its bare structure. Its finishes follow their
/// walls. Throws an Error if they cannot.
Plan withBareEdit(const Plan& finished, const Plan& before, const Plan& after);

}  // namespace clearspan
