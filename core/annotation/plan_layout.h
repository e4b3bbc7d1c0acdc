// Places dimensions on the plan, where nothing hides them and the view never turns.
#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/dimensional.h"

namespace clearspan {

/// As DimensionLayout::place. The selection's lengths always get a label, beside the line if need be.
/// `context.isHidden` tells the places that a dimension should keep off.
std::vector<Dimensional> placeOnPlan(const std::vector<Annotation>& annotations, const LayoutContext& context,
                                     std::vector<Rect>& taken);

}  // namespace clearspan
