// Puts a wall that has been fitted to a product on the levels that it stands on.
#pragma once

#include "core/io/ifc/storeys.h"
#include "core/io/ifc/wall_fit.h"
#include "core/io/import/assembly.h"

namespace clearspan::ifc {

void reportFoot(const Plan& plan, LevelId level, const Storeys& storeys, const FittedWall& fitted, Report& report);

/// A wall that runs along both parts of a split level is divided where the higher one begins and ends.
std::vector<FittedWall> partsAlongHalfLevels(const Plan& plan, const Storeys& storeys, const FittedWall& fitted);

/// A wall that runs up past floors bounds rooms on each, so it is divided at their slabs.
void addByLevel(std::vector<LooseWall>& walls, const Plan& plan, const Levels& levels, const Storeys& storeys,
                const Product& product, const FittedWall& fitted, Report& report);

}  // namespace clearspan::ifc
