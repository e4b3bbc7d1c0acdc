// Finds how far an edit that is refused could have gone.
#pragma once

#include "core/document/document.h"

namespace clearspan {

/// Tries `change` with whole multiples of `step`, between the `present` value and one that was `refused`, and changes
/// nothing. Returns the last that works, or nothing if none does.
std::optional<double> nearestThatWorks(Document& document, double present, double refused, double step,
                                       const std::function<void(Transaction&, double)>& change);

}  // namespace clearspan
