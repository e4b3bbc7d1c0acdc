// Locked dimensions: an edit that would change one is refused.
#pragma once

#include "core/dimension/dimension.h"
#include "core/edit/group_edits.h"

namespace clearspan {

/// Makes every edit of the document answer to its plan's locks.
void enforceLocks(Document& document);

std::optional<LockId> lockOn(const Plan& plan, const Building& building, const Dimension& dimension);
/// Locks the dimension at its present value, or unlocks it.
void toggleLock(Document& document, const Dimension& dimension);
void unlockAll(Document& document);
/// After the group has been turned or mirrored, puts its locks back on the same spans, which may now have other names.
void carryLocks(Transaction& transaction, const Group& group, const Transform& transform);

/// Empty if its element is gone, or no longer has that dimension.
std::optional<Dimension> dimensionOf(const Plan& plan, const Building& building, const Lock& lock,
                                     bool indoors = false);

}  // namespace clearspan
