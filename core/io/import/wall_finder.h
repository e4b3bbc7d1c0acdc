// Recognises walls in the lines that show their faces.
#pragma once

#include "core/geometry/region.h"
#include "core/io/import/strip.h"

namespace clearspan {

struct FoundWalls {
    std::vector<Strip> walls;
    /// Stretches of them that have further lines between their faces, as a window or a lining does.
    std::vector<Strip> lined;
};

/// `masonry` is what is known to be solid; open pairs of lines count too. With `fillsRest`, walls are also fitted
/// into what is left of the masonry. No wall reaches beyond a line. The corners of curved walls are left for
/// joining, and then refitWalls, to fill.
FoundWalls wallsBetween(const std::vector<Strip>& lines, std::vector<Region> masonry, bool fillsRest);

/// For the outline of a solid, in which an arc comes as many short edges.
std::vector<Strip> wallsFilling(const std::vector<Region>& masonry);

/// The walls in masonry whose edges are known. Pairs of them with no masonry between are no walls.
std::vector<Strip> wallsWithin(const std::vector<Strip>& edges, const std::vector<Region>& masonry, bool fillsRest);

}  // namespace clearspan
