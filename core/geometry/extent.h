// How far some points reach along a line, or to its sides.
#pragma once

#include <algorithm>
#include "core/geometry/polygon.h"

namespace clearspan {

/// From the least to the greatest `measure` of the items. With none, it runs backwards and overlaps nothing.
Interval extentOf(const auto& items, const auto& measure) {
    Interval extent{1e18, -1e18};
    for (const auto& item : items) {
        const double value = measure(item);
        extent = {std::min(extent.from, value), std::max(extent.to, value)};
    }
    return extent;
}

inline Interval stationsOf(const Polygon& points, const Line& line) {
    return extentOf(points, [&](Vec2 point) { return line.stationOf(point); });
}

inline Interval lateralsOf(const Polygon& points, const Line& line) {
    return extentOf(points, [&](Vec2 point) { return line.lateralOf(point); });
}

}  // namespace clearspan
