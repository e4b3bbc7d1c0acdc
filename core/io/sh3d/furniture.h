// Turns a home's pieces into boxes and openings.
#pragma once

#include "core/io/sh3d/content.h"
#include "core/model/plan.h"

namespace clearspan::sh3d {

bool isFurniture(const Node& node);

/// Takes a piece or a group. The walls must be in the plan already.
void addFurniture(Plan& plan, LevelId level, const Node& node, Content& content, Report& report);

}  // namespace clearspan::sh3d
