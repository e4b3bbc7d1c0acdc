// Rebuilds walls exactly as a file states them, where that gives the very bodies and spaces that the file shows.
#pragma once

#include "core/io/ifc/levels.h"
#include "core/io/ifc/wall_fit.h"

namespace clearspan::ifc {

/// A body alone does not tell how a wall was joined, and so which of the masonry in a crooked corner was whose. The
/// axes, layers and connections do, and virtual elements give the separators. Returns the walls by the index of their
/// product. If anything would come out differently, it adds and returns none.
std::map<std::size_t, FittedWall> addStatedWalls(Plan& plan, const std::vector<Product>& products,
                                                 const Geometry& geometry, const Levels& levels, Report& report);

}  // namespace clearspan::ifc
