// Lays tiles or boards out over a flat surface, and counts them.
#pragma once

#include <array>
#include <vector>

#include "core/geometry/region.h"
#include "core/model/finishes.h"

namespace clearspan {

struct TileLayout {
    /// A piece that is cut takes a tile of its own.
    std::size_t whole = 0;
    std::size_t cut = 0;
    /// The sizes of the first and the last piece, along the first row and across the rows.
    Vec2 first{};
    Vec2 last{};
    /// Lines of two points, down the middles of the joints. There are none if there are too many to draw.
    std::vector<Polygon> joints;

    std::size_t count() const { return whole + cut; }
};

/// The rows run along `direction`. Unless the tiling gives its origin, it is centred on a tile or on a joint, whichever
/// leaves the larger cuts. Where both would leave a sliver, it is shifted to where the least cut is largest.
TileLayout layOutTiles(const Tiling& tiling, const std::vector<Region>& surface, Vec2 direction);

}  // namespace clearspan
