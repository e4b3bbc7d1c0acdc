// What a plan needs on paper, where nothing can be selected, switched on or looked under.
#pragma once

#include "core/sheets/depiction.h"

namespace clearspan {

/// Adds to the level's topic the pieces that others or walls hide, the widths of openings in curved walls, and the
/// names of what a plan does not show.
void completeForPaper(Topic& topic, const Plan& plan, const Building& building, LevelId level, bool withFurniture);

}  // namespace clearspan
