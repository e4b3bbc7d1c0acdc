// Local coordinate systems, and blocks that stand in them.
#pragma once

#include "core/geometry/bounds.h"
#include "core/geometry/polygon.h"

#include <array>

namespace clearspan {

/// Degrees, applied in this order about the axes as they then lie.
struct Rotation {
    double angle = 0.0;  // clockwise, seen from above
    double tilt = 0.0;   // lifts the front
    double roll = 0.0;   // lifts the right-hand end
};

/// Right-handed, with axes of unit length.
struct Frame {
    Vec3 origin{};
    std::array<Vec3, 3> axes{Vec3(1.0, 0.0, 0.0), kUp, Vec3(0.0, 0.0, 1.0)};

    static Frame turned(Vec3 origin, Rotation rotation);

    /// The index wraps round, so `axis(i + 1)` and `axis(i + 2)` are the other two.
    Vec3 axis(int index) const { return axes.at(static_cast<std::size_t>(index % 3)); }
    Vec3 direction(Vec3 local) const { return axes[0] * local.x + axes[1] * local.y + axes[2] * local.z; }
    Vec3 point(Vec3 local) const { return origin + direction(local); }
    Vec3 localDirection(Vec3 world) const {
        return {glm::dot(world, axes[0]), glm::dot(world, axes[1]), glm::dot(world, axes[2])};
    }
    Vec3 localPoint(Vec3 world) const { return localDirection(world - origin); }

    /// A frame given in this one's coordinates, in the world's; and the reverse.
    Frame place(const Frame& local) const;
    Frame localFrame(const Frame& world) const;
    Frame movedBy(Vec3 local) const { return {point(local), axes}; }

    bool isUpright() const { return glm::distance(axes[1], kUp) < kNoise; }
    Rotation rotation() const;

    bool operator==(const Frame&) const = default;
};

/// A cuboid. Its frame is at the middle of its underside, with axes along its width, height and depth.
struct Block {
    Frame frame;
    Vec3 size{};

    /// Each share runs from 0 to 1, from the left, bottom, back corner.
    Vec3 at(Vec3 share) const { return frame.point((share - Vec3(0.5, 0.0, 0.5)) * size); }
    Vec3 centre() const { return at(Vec3(0.5)); }
    /// From the centre to the middle of a face.
    Vec3 half(int axis) const { return frame.axis(axis) * (size[axis % 3] / 2.0); }
    std::array<Vec3, 8> corners() const;
    Bounds bounds() const;
    /// What it covers, seen from above.
    Polygon shadow() const;
};

}  // namespace clearspan
