// What the 3D view shows besides the building: the joints of tiles, and a proposal's changes in colour.
#pragma once

#include <vector>

#include "core/proposal/works.h"

namespace clearspan {

/// Bodies that are only seen. Nothing picks or measures them. `renovation` may be null.
std::vector<Body> decorOf(const Plan& plan, const Building& building, const Renovation* renovation);

}  // namespace clearspan
