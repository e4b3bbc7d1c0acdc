// Axis-aligned boxes.
#pragma once

#include "core/geometry/vec.h"

#include <glm/common.hpp>

#include <limits>
#include <vector>

namespace clearspan {

struct Bounds {
    Vec3 low{std::numeric_limits<double>::infinity()};
    Vec3 high{-std::numeric_limits<double>::infinity()};

    static Bounds around(Vec3 point, double radius) { return {point - radius, point + radius}; }

    /// Round a plan point, at every height.
    static Bounds near(Vec2 point, double radius) { return around(atHeight(point, 0.0), radius).column(); }
    /// The box round plan points, between two heights.
    static Bounds of(const std::vector<Vec2>& points, double bottom = 0.0, double top = 0.0) {
        Bounds bounds;
        for (const Vec2 point : points) {
            bounds.add(atHeight(point, bottom));
            bounds.add(atHeight(point, top));
        }
        return bounds;
    }

    bool empty() const { return low.x > high.x; }
    Vec3 centre() const { return (low + high) / 2.0; }
    Vec3 size() const { return high - low; }
    Bounds grown(double margin) const { return {low - margin, high + margin}; }

    Vec3 corner(int index) const {
        return {(index & 1) != 0 ? high.x : low.x, (index & 2) != 0 ? high.y : low.y,
                (index & 4) != 0 ? high.z : low.z};
    }

    /// The same plan area at every height.
    Bounds column() const { return {{low.x, -1e6, low.z}, {high.x, 1e6, high.z}}; }

    void add(Vec3 point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }

    void add(const Bounds& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }

    bool overlaps(const Bounds& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y &&
               low.z <= other.high.z && other.low.z <= high.z;
    }

    bool operator==(const Bounds&) const = default;
};

}  // namespace clearspan
