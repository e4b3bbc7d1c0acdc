// Plan areas of any shape, and boolean operations on them.
#pragma once

#include "core/geometry/polygon.h"

#include <vector>

namespace clearspan {

/// One connected area. The outline has positive area and the holes negative.
struct Region {
    Polygon outline;
    std::vector<Polygon> holes;

    double area() const;
    bool contains(Vec2 point) const;
    /// The outline, then the holes.
    std::vector<Polygon> rings() const;
    bool operator==(const Region&) const = default;
};

std::vector<Polygon> ringsOf(const std::vector<Region>& regions);

/// What is left of `kept` without `removed`, to the nanometre. Cracks that rounding leaves between
/// touching polygons are closed, and corners on a straight edge are dropped.
std::vector<Region> difference(const std::vector<Polygon>& kept, const std::vector<Polygon>& removed);

/// The area that is in both.
std::vector<Region> sharedBy(const std::vector<Polygon>& first, const std::vector<Polygon>& second);

/// The part of the region that is at least `margin` from its boundary.
std::vector<Region> shrunk(const Region& region, double margin);

/// The stretches of the line that are in the region, in order.
Intervals chordsAcross(const Region& region, const Line& line);

/// The stretch of the line, round its own point, that stays in the region.
std::optional<Interval> chordThrough(const Region& region, const Line& line);

/// A point well inside the region: its middle if it is a rectangle.
Vec2 interiorPoint(const Region& region);

/// The direction, within 45 degrees of +x, that most of the outline runs along or square to.
Vec2 mainDirection(const Region& region);

double areaOf(const std::vector<Region>& regions);

}  // namespace clearspan
