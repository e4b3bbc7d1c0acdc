// A home's labels, dimension lines, drawn lines and background images.
#pragma once

#include "core/derive/building.h"
#include "core/io/sh3d/content.h"

namespace clearspan::sh3d {

/// Any other node is passed over, and one that cannot be read is reported. `building` has the walls and openings.
void addAnnotation(Plan& plan, const Building& building, LevelId level, const Node& node, Content& content,
                   Report& report);

}  // namespace clearspan::sh3d
