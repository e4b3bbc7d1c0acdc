// Makes walls and openings of a drawing's lines.
#pragma once

#include "core/derive/building.h"
#include "core/io/dxf/drawing.h"

namespace clearspan::dxf {

/// A sheet as it is to be read.
struct Reading {
    const Sheet& sheet;
    const Placing& place;
    const std::set<std::size_t>& wallLayers;
    const Drawing& drawing;
    bool isOwnExport = false;
    /// Of walls that are drawn as one line.
    double wallThickness = 0.1;
};

/// As high as the level, and joined. The plan has the level's separators already. Returns its building, without
/// openings.
Building addDrawnWalls(Plan& plan, LevelId level, const Reading& reading, Report& report);

}  // namespace clearspan::dxf
