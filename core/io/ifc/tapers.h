// Finds the taper of a wall in its shadow on the plan, since IFC's layers can only be parallel.
#pragma once

#include "core/geometry/region.h"
#include "core/io/import/strip.h"

namespace clearspan::ifc {

struct TaperedStrip {
    /// With the thickness half way along.
    Strip strip;
    /// See Wall::taper.
    double taper = 0.0;
};

/// Empty unless the shadow is convex, and has two long faces that part slowly.
std::optional<TaperedStrip> taperedStrip(const std::vector<Region>& shadow);

/// For a wall whose centre line and middle thickness are known already. Zero if its faces are parallel to that line.
double taperAlong(const std::vector<Region>& shadow, const Strip& strip);

}  // namespace clearspan::ifc
