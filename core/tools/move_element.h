// Moves whatever is selected, for drags and arrow keys alike.
#pragma once

#include "core/dimension/selection.h"
#include "core/edit/document.h"

namespace clearspan {

/// The level directions that the element moves along: one for a wall or an opening, else two.
std::vector<Vec3> travelAxes(const Plan& plan, const Building& building, const Selection& selection);

/// `shift` is made of those directions. The selection goes with its element.
void moveElement(Transaction& transaction, Selection& selection, Vec3 shift);

/// The name of the undo step.
std::string moveName(ElementKind kind);

}  // namespace clearspan
