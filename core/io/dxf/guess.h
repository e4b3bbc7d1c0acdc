// Infers a drawing's unit and wall layers from what is drawn.
#pragma once

#include <set>
#include "core/io/dxf/drawing.h"

namespace clearspan::dxf {

/// The layers that show, have lines, and whose names say that they are walls.
std::set<std::size_t> layersNamedWalls(const Drawing& drawing);

/// Weighs the size of the building, the thickness of its walls, the arcs of its doors, its text and its header.
/// Without `wallLayers`, all that might be are looked at.
DrawingUnit guessUnit(const Drawing& drawing, const std::set<std::size_t>& wallLayers, const Bounds& area,
                      const Report& report);

/// For when no name helps: those whose lines look most like walls.
std::set<std::size_t> guessWallLayers(const Drawing& drawing, const DrawingUnit& unit, const Bounds& area);

/// Of the lines' length, the share that has a partner at a wall's thickness.
double shareInPairs(const std::vector<Strip>& lines);

/// The layers besides `chosen` whose names or lines suggest walls.
std::set<std::size_t> otherLayersLikeWalls(const Drawing& drawing, const DrawingUnit& unit, const Bounds& area,
                                           const std::set<std::size_t>& chosen);

}  // namespace clearspan::dxf
