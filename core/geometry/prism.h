// The one kind of solid: a convex outline between a bottom and a top that are flat, and may slope.
#pragma once

#include "core/geometry/bounds.h"
#include "core/geometry/frame.h"
#include "core/geometry/polygon.h"

namespace clearspan {

/// A height that varies linearly over the plan.
struct Slope {
    double height = 0.0;  // at `origin`
    Vec2 origin{};
    Vec2 gradient{};

    double at(Vec2 point) const { return height + glm::dot(gradient, point - origin); }
    Slope raised(double by) const { return {height + by, origin, gradient}; }
    bool isLevel() const { return gradient == Vec2(0.0); }
    Vec3 normal() const { return glm::normalize(Vec3(-gradient.x, 1.0, -gradient.y)); }
    bool operator==(const Slope&) const = default;
};

/// Everything on or behind a plane.
struct HalfSpace {
    Vec3 point{};
    Vec3 outward{};

    double excess(Vec3 other) const { return glm::dot(other - point, outward); }
};

struct Prism {
    Polygon outline;
    double bottom = 0.0;
    Slope top;
    /// A prism that does not stand upright is described in a frame of its own.
    std::optional<Frame> frame;
    /// For a bottom that slopes. `bottom` is then the height of its lowest corner.
    std::optional<Slope> soffit;

    /// The solid over `convex` between two planes that do not cross there.
    static Prism between(Polygon convex, const Slope& below, const Slope& above);

    double bottomAt(Vec2 point) const { return soffit ? soffit->at(point) : bottom; }
    Slope underside() const { return soffit.value_or(Slope{bottom}); }
    Vec3 inWorld(Vec3 point) const { return frame ? frame->point(point) : point; }

    /// Faces are numbered by the outline's edges, then the bottom, then the top.
    std::size_t faceCount() const { return outline.size() + 2; }
    HalfSpace face(std::size_t index) const;
    Bounds bounds() const;
    /// Whether the point is inside, or no further than `slack` outside.
    bool touches(Vec3 point, double slack) const;
    /// Whether the point is more than `depth` inside every face.
    bool encloses(Vec3 point, double depth) const;
    bool operator==(const Prism&) const = default;
};

/// The part of a line that lies in a prism or on its surface, as distances along the ray.
struct Passage {
    Interval distances;
    Vec3 entryNormal{};
    Vec3 exitNormal{};
    bool alongFace = false;
};

/// Follows the ray both ways. Faces parallel to it count as hit from up to `slack` outside.
std::optional<Passage> passage(const Prism& prism, const Ray& ray, double slack);

/// The part of a convex polygon over which `upper` is higher than `lower`.
Polygon whereHigher(const Polygon& convex, const Slope& upper, const Slope& lower);

/// The solid over `convex` that lies between two heights and under `roof`: none, one or two prisms.
std::vector<Prism> sliceUnder(const Polygon& convex, Interval heights, const Slope& roof);

/// A prism that is described in `frame`. The result keeps the frame only if that is not upright.
Prism placed(const Frame& frame, Polygon outline, Interval heights);

/// An outline in the frame's x and y, with a thickness along its z.
Prism extruded(const Frame& frame, Polygon elevation, Interval depths);

/// The smallest upright prism round the part that is between two heights; empty if no part is.
std::optional<Prism> uprightPart(const Prism& prism, Interval heights);

}  // namespace clearspan
