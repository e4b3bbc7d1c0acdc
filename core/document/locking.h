// The undo steps that lock and unlock dimensions.
#pragma once

#include "core/dimension/locks.h"
#include "core/document/document.h"

namespace clearspan {

/// Locks the dimension at its present value, or unlocks it.
void toggleLock(Document& document, const Dimension& dimension);
void unlockAll(Document& document);

}  // namespace clearspan
