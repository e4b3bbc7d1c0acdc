// Joining walls reshapes their ends. Where the true outline of the masonry is known, this brings them back to it.
#pragma once

#include <functional>
#include "core/geometry/region.h"
#include "core/io/import/strip.h"
#include "core/model/plan.h"

namespace clearspan {

/// Takes apart the joints at which a wall sticks out of `masonry`, and adds walls like `pattern` behind whatever is
/// then bare of the `lines`. Only walls and lines whose bounds `isInScope` are looked at. The plan has no openings yet.
void refitWalls(Plan& plan, const Wall& pattern, const std::vector<Region>& masonry, const std::vector<Strip>& lines,
                const std::function<bool(const Bounds&)>& isInScope);

}  // namespace clearspan
