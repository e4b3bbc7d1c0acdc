// The space that very many polygons leave between them.
#pragma once

#include "core/geometry/bounds.h"
#include "core/geometry/region.h"

namespace clearspan {

/// What difference() leaves of the plan area of `frame`, in a time that grows no faster than the barriers do.
std::vector<Region> openSpace(const Bounds& frame, const std::vector<Polygon>& barriers);

}  // namespace clearspan
