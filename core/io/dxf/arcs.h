// Arcs in a drawing's own unit. That may be of any size, so nothing here has a tolerance of its own.
#pragma once

#include <functional>
#include "core/io/import/strip.h"

namespace clearspan::dxf {

using Edges = std::vector<Strip>;
using Curve = std::function<Vec2(double)>;

/// A curve is read before its unit is known, so it is followed to this share of its size: 0.4 mm in 100 m.
inline constexpr double kCurveFineness = 4e-6;

/// `share` runs from 0 at the edge's start to 1 at its end.
Vec2 pointOn(const Strip& edge, double share);
Strip partOf(const Strip& edge, Interval shares);

/// The shares at which the edge meets the line from `from` to `to`, if that is between its ends.
std::vector<double> crossingsOf(const Strip& edge, Vec2 from, Vec2 to);

/// Adds arcs, end to end, that stay within `tolerance` of a smooth curve.
void addArcsAlong(Edges& edges, const Curve& curve, Interval parameters, double tolerance);

/// Makes one arc, of at most half a turn, of each run of edges that stays within `tolerance` of it.
Edges withFewerArcs(const Edges& edges, double tolerance);

}  // namespace clearspan::dxf
