// One link of a chain, and what a survey says of any dimension.
#pragma once

#include "core/annotation/annotation.h"

namespace clearspan {

/// Links in order along one straight line. Each is an element's own dimension, or else has a free span.
using Chain = std::vector<Annotation>;

/// Wall faces are found a little above the floor, which even the lowest wall reaches.
inline constexpr double kAboveFloor = 0.005;

/// A link from `from`. If one of `candidates` runs between the same planes, it is that.
Annotation linkOf(Vec3 from, FreeSpan span, double metres, int row, const std::vector<Dimension>& candidates);

/// Nothing for a dimension that no survey could fix, such as a piece's width.
Backing backingOf(const Plan& plan, const Assessor& assessor, const Annotation& annotation);

}  // namespace clearspan
