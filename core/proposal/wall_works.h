// The masonry that one state of a building has and another lacks.
#pragma once

#include "core/proposal/works.h"

namespace clearspan {

/// The existing building or a proposal.
struct Phase {
    const Plan& plan;
    const Building& building;
};

/// `own` is the existing building for a demolition, and otherwise the proposal.
void addWallWorks(std::vector<Work>& works, const Phase& own, const Phase& other, WorkAction action);

/// Removes what is too thin to be work, as rounding leaves between two solids that are the same.
void dropSlivers(std::vector<Prism>& parts);

}  // namespace clearspan
