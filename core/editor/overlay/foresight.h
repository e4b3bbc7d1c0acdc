// Draws what an edit under way moves, and what stands in its way.
#pragma once

#include "core/annotation/dimensional.h"
#include "core/edit/consequences.h"

namespace clearspan {

struct Foresight {
    /// On the open level, where they are to be. The tops of the walls are also filled.
    std::vector<Segment> moved;
    std::vector<Polygon> tops;
    std::vector<Segment> movedElsewhere;
    /// The obstacle, and the walls that would be left without support.
    std::vector<Segment> trouble;
    std::vector<Polygon> troubleTops;
};

/// When the edit `isShownAsMade`, as in a drag, the open level needs no outlines.
Foresight placeForesight(const Plan& plan, const Building& building, const Consequences& consequences,
                         const std::optional<Subject>& obstacle, LevelId open, bool isShownAsMade,
                         const Camera& camera);

}  // namespace clearspan
