// Demolition and new work as figures to lay over a plan or a section.
#pragma once

#include <vector>

#include "core/proposal/work_colours.h"
#include "core/query/section_drawing.h"
#include "core/sheets/plan_drawing.h"

namespace clearspan {

/// Demolition has a dashed line and a cross hatch, so that it shows without its colour.
std::vector<Figure> workOver(const std::vector<Region>& regions, WorkAction action, const WorkColours& colours);

/// The walls that stay take the colour for those. With `only`, the other action is left out.
void addWorks(std::vector<Figure>& figures, const std::vector<Work>& works, const Plan& plan, LevelId level,
              std::optional<WorkAction> only = {});
void addWorks(std::vector<Figure>& figures, const std::vector<Work>& works, const Plan& plan, const CutPlane& plane);

}  // namespace clearspan
