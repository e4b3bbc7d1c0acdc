// Square plans as surveys and imports really leave them.
#pragma once

#include "core/model/plan.h"

namespace clearspan::test {

/// The same plan for the same seed. Its rooms have doors, nibs, pipe boxings, cupboards, doubled walls and slivers
/// between them. Every other plan is turned, and every third has a second storey on the first.
Plan awkwardPlan(unsigned seed);

}  // namespace clearspan::test
