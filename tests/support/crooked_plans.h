// Untidy plans for property tests, made through the ordinary edits.
#pragma once

#include "core/model/plan.h"

namespace clearspan::test {

/// The same plan for the same seed. It has slanting and curved walls of mixed thickness, junctions at any angle, stubs,
/// openings and separators. Most of its rooms have names, all different. Every third plan has two levels.
Plan crookedPlan(unsigned seed);

}  // namespace clearspan::test
