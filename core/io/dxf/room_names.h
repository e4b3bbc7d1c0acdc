// Names rooms from a drawing's text.
#pragma once

#include "core/derive/building.h"
#include "core/io/dxf/extract.h"

namespace clearspan::dxf {

/// Tags each room of the level that has a label in it which could be its name. Clearspan's own exports have every
/// name on one layer, so their other texts name nothing.
void nameRooms(Plan& plan, const Building& building, LevelId level, const Extract& extract, bool isOwnExport);

}  // namespace clearspan::dxf
