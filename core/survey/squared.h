// A shape with its slight skews taken out.
#pragma once

#include "core/survey/solver.h"

namespace clearspan::survey {

/// Edges that the sketch has nearly square or parallel to each other are turned until they are exactly so.
Shape squared(const Problem& problem, Shape shape);

}  // namespace clearspan::survey
