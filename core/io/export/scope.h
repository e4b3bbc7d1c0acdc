// The part of a plan that is exported.
#pragma once

#include "core/derive/building.h"
#include "core/proposal/works.h"

namespace clearspan {

struct ExportScope {
    /// With no level, every level is exported.
    std::optional<LevelId> level;
    bool withFurniture = true;
    /// For a plan that is a proposal.
    const Renovation* renovation = nullptr;

    bool takes(const Plan& plan, const Building& building, ElementRef element) const;
};

}  // namespace clearspan
