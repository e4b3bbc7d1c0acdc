// Makes walls and openings of a drawing's lines.
#pragma once

#include "core/derive/building.h"
#include "core/io/dxf/extract.h"

namespace clearspan::dxf {

/// A drawing as it is to be read.
struct Reading {
    const Drawing& drawing;
    const Placing& place;
    const std::set<std::size_t>& wallLayers;
    const Extract& extract;
    bool isOwnExport = false;
    /// Of walls that are drawn as one line.
    double wallThickness = 0.1;
};

/// As high as the level, and joined. The plan has the level's separators already. Returns its building, without
/// openings.
Building addDrawnWalls(Plan& plan, LevelId level, const Reading& reading, Report& report);

}  // namespace clearspan::dxf
