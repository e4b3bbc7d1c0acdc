// How much of one wall lies over another.
#pragma once

#include "core/model/plan.h"

namespace clearspan {

/// From the top of a wall to the floor of one that stands on it. Many plans leave the joists between them undrawn.
inline constexpr double kDeepestFloor = 0.75;

/// A wall as it is or as it was, without its joins.
struct Slab {
    LevelId level;
    CentreLine line;
    double thickness;
    Interval heights;

    double area() const { return line.length() * thickness; }
    bool isNextTo(const Slab& other) const {
        return level != other.level && heights.overlap(other.heights) >= -kDeepestFloor;
    }
};

Slab slabOf(const Wall& wall, const CentreLine& line, const Level& level);
Slab slabOf(const Plan& plan, WallId id);
/// The plan area of the wall, between other heights.
Bounds areaOf(const Slab& slab, Interval heights);

/// What two walls share on the plan while they run the same way.
struct Bearing {
    double length = 0.0;
    double area = 0.0;
};

Bearing bearingBetween(const Slab& one, const Slab& other);

}  // namespace clearspan
