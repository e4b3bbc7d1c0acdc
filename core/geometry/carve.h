// Takes upright prisms out of each other, and measures what is left.
#pragma once

#include <vector>

#include "core/geometry/prism.h"

namespace clearspan {

/// Replaces each of the parts with what is left of it outside `hole`. None of them may have a frame.
void carveOut(std::vector<Prism>& parts, const Prism& hole);

double volumeOf(const Prism& prism);

}  // namespace clearspan
