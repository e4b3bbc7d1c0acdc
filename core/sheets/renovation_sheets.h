// The plans of a drawing set: existing, demolition and proposed.
#pragma once

#include "core/proposal/works.h"
#include "core/sheets/depiction.h"

namespace clearspan {

/// Without a renovation, one plan of each level as it is.
std::vector<Topic> planTopics(const Plan& plan, const Building& building, const Renovation* renovation,
                              bool withFurniture);

/// Colours the work on the plan of a proposal's level, and marks it. With `only`, the other action is left out.
void showWorks(Topic& topic, const Plan& plan, const Building& building, const Renovation& renovation, LevelId level,
               std::optional<WorkAction> only);

/// The types of wall that the plan has, and with a renovation, what the colours mean.
std::vector<LegendEntry> legendOf(const Plan& plan, const Renovation* renovation, std::optional<WorkAction> only);

}  // namespace clearspan
