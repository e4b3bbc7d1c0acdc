// The curve of a SPLINE, or of a hatch's spline edge.
#pragma once

#include "core/io/dxf/arcs.h"

namespace clearspan::dxf {

struct Spline {
    std::size_t degree = 3;
    std::vector<Vec2> controls;
    std::vector<double> weights;
    std::vector<double> knots;
    /// Fit points count only where there are no sound control points.
    std::vector<Vec2> fitPoints;
    /// Directions of unit length, or shorter if they leave the plan. Zero for an end that is free.
    Vec2 startTangent{};
    Vec2 endTangent{};
    bool isClosed = false;
};

/// Empty if its numbers describe no curve.
Edges arcsOf(const Spline& spline);

}  // namespace clearspan::dxf
