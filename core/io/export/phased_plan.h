// A proposal or its existing building, with the walls split so that each is wholly in both or wholly its own.
#pragma once

#include <set>

#include "core/proposal/works.h"

namespace clearspan {

struct PhasedPlan {
    Plan plan;
    Building building;
    /// The walls, openings, boxes and roofs that the other lacks.
    std::set<ElementRef> own;
};

/// `action` is that of the works which are `plan`'s: demolition for the existing building.
PhasedPlan phasedAgainst(const Plan& plan, const Plan& other, const std::vector<Work>& works, WorkAction action);

}  // namespace clearspan
