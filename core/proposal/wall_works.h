// The masonry that one state of a building has and another lacks.
#pragma once

#include "core/proposal/works.h"

namespace clearspan {

/// The existing building or a proposal.
struct Phase {
    const Plan& plan;
    const Building& building;
    /// With these, only what is in them is compared.
    const std::optional<std::vector<Bounds>>& areas;

    template <class Kind>
    std::vector<Id<Kind>> compared() const {
        if (areas) {
            return building.withinAny<Kind>(*areas, kSliver);
        }
        if constexpr (std::same_as<Kind, Room>) {
            return mapped<RoomId>(std::views::keys(building.rooms()), std::identity());
        } else {
            return mapped<Id<Kind>>(std::views::keys(plan.all<Kind>()), std::identity());
        }
    }
};

/// `own` is the existing building for a demolition, and otherwise the proposal.
void addWallWorks(std::vector<Work>& works, const Phase& own, const Phase& other, WorkAction action);

/// Removes what is too thin to be work, as rounding leaves between two solids that are the same.
void dropSlivers(std::vector<Prism>& parts);

}  // namespace clearspan
