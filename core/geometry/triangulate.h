// Cuts a region into triangles.
#pragma once

#include "core/geometry/region.h"

#include <cstdint>

namespace clearspan {

struct Triangle {
    Polygon corners;
    /// Bit i is set when the edge from corner i is a diagonal, not part of the boundary.
    std::uint32_t diagonals = 0;
};

std::vector<Triangle> triangulate(const Region& region);

}  // namespace clearspan
