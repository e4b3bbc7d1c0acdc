// Finds doors and windows in the gaps between a drawing's walls, and from its arcs and blocks.
#pragma once

#include "core/io/dxf/extract.h"
#include "core/io/import/assembly.h"

namespace clearspan::dxf {

struct FoundOpening {
    /// Without its heights.
    LooseOpening opening;
    /// Only plain lines show it: a window if the wall is an outer one, and else the kind that it has.
    bool isUnsure = false;
};

/// Adds a wall across each gap that it takes for an opening. `lined` is as in FoundWalls.
std::vector<FoundOpening> findOpenings(std::vector<Strip>& walls, const std::vector<Strip>& lined,
                                       const Extract& extract, bool isOwnExport);

}  // namespace clearspan::dxf
