// Plan polygons, and the exact operations on convex ones.
#pragma once

#include "core/geometry/intervals.h"
#include "core/geometry/vec.h"

#include <vector>

namespace clearspan {

/// A ring without a repeated end. Outlines run clockwise seen from above, which is positive area.
using Polygon = std::vector<Vec2>;

/// Everything on or behind a line. `outward` has unit length and points to what is left out.
struct HalfPlane {
    Vec2 point{};
    Vec2 outward{};

    double excess(Vec2 other) const { return glm::dot(other - point, outward); }
    HalfPlane flipped() const { return {point, -outward}; }
};

/// Each side as the pair of its ends, without a copy. The polygon must outlast the result.
inline auto sidesOf(const Polygon& polygon) {
    return std::views::iota(std::size_t{0}, polygon.size()) | std::views::transform([&polygon](std::size_t i) {
               return std::pair(polygon[i], polygon[i + 1 < polygon.size() ? i + 1 : 0]);
           });
}

double signedArea(const Polygon& polygon);
double perimeter(const Polygon& polygon);
bool contains(const Polygon& polygon, Vec2 point);

/// `along` has unit length.
Polygon rectangle(Vec2 centre, Vec2 along, double length, double breadth);

/// Fewer than three corners when the points are in line.
Polygon convexHull(std::vector<Vec2> points);

Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point);
Vec2 nearestOnBoundary(const Polygon& polygon, Vec2 point);

double distanceToSegment(Vec2 from, Vec2 to, Vec2 point);
double distanceToBoundary(const Polygon& polygon, Vec2 point);
/// Zero for a point inside.
double distanceTo(const Polygon& polygon, Vec2 point);

/// The part of a convex polygon within the half plane; empty if that has no area.
Polygon clipped(const Polygon& convex, const HalfPlane& keep);

/// What is left of a convex polygon without a convex hole, in convex parts.
std::vector<Polygon> partsOutside(Polygon convex, const Polygon& hole);
/// Replaces each of the convex parts with what is left of it.
void cutOutOf(std::vector<Polygon>& parts, const Polygon& hole);

/// The mean of the corners, which is inside a convex polygon.
Vec2 middleOf(const Polygon& polygon);

/// The part that two convex polygons share.
Polygon clippedTo(Polygon convex, const Polygon& window);

/// How deep two convex polygons lie in each other. Negative when there is a gap between them.
double penetration(const Polygon& first, const Polygon& second);

/// The stations between which a line runs in a convex polygon or along its edge.
std::optional<Interval> crossing(const Polygon& convex, const Line& line);

}  // namespace clearspan
