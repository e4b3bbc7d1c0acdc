// The parts of a DXF export by which an import tells whether the drawing has been edited.
#pragma once

#include "core/derive/building.h"

namespace clearspan {

/// A drawing in millimetres of the level's walls and openings, as writeDxf draws them.
std::string writeDxfOutlines(const Plan& plan, const Building& building, LevelId level);

/// What a stair takes out of the floor that it reaches.
std::vector<Region> wellOutlineOf(const Plan& plan, BoxId stair);

}  // namespace clearspan
