// The solids of furniture and stairs.
#pragma once

#include "core/derive/solid.h"
#include "core/model/plan.h"

namespace clearspan {

/// The box itself in world coordinates, whatever its shape.
Prism envelopeOf(const Plan& plan, const Box& box);

Body boxBody(const Plan& plan, BoxId box);

}  // namespace clearspan
