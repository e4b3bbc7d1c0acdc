// Points and directions in metres. Y is up; a plan point is (x, z), with z down the page.
#pragma once

#include <glm/ext/vector_double2.hpp>
#include <glm/ext/vector_double3.hpp>
#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>
#include <optional>

#include "core/base/lists.h"
#include "core/base/tolerances.h"

namespace clearspan {

/// A plan point or direction. Its `y` member is the world's z.
using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;

inline constexpr Vec3 kUp{0.0, 1.0, 0.0};

constexpr double toRadians(double degrees) { return degrees * std::numbers::pi / 180.0; }
constexpr double toDegrees(double radians) { return radians * 180.0 / std::numbers::pi; }

inline Vec2 onPlan(Vec3 point) { return {point.x, point.z}; }
inline Vec3 atHeight(Vec2 point, double height) { return {point.x, height, point.y}; }

/// Positive when `b` lies clockwise of `a`, seen from above.
inline double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// In radians, from -π to π: how far `a` must turn clockwise to point like `b`.
inline double angleBetween(Vec2 a, Vec2 b) { return std::atan2(cross(a, b), glm::dot(a, b)); }

/// The direction on the left hand of someone who walks along `direction`.
inline Vec2 leftOf(Vec2 direction) { return {direction.y, -direction.x}; }

/// Turns clockwise, seen from above.
inline Vec2 rotated(Vec2 vector, double radians) {
    const double cosine = std::cos(radians);
    const double sine = std::sin(radians);
    return {vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine};
}

/// Drops the noise of floating point below a nanometre, so that 5.1 - 0.05 reads 5.05.
inline double withoutNoise(double metres) { return std::round(metres * 1e9) / 1e9 + 0.0; }
inline Vec2 withoutNoise(Vec2 point) { return {withoutNoise(point.x), withoutNoise(point.y)}; }
inline Vec3 withoutNoise(Vec3 point) { return {withoutNoise(point.x), withoutNoise(point.y), withoutNoise(point.z)}; }

/// The angle in degrees of a box whose width runs that way.
inline double angleOf(Vec2 direction) { return withoutNoise(toDegrees(std::atan2(direction.y, direction.x))); }

/// An endless line on the plan. `direction` has unit length.
struct Line {
    Vec2 point{};
    Vec2 direction{};

    Vec2 at(double station) const { return point + direction * station; }
    double stationOf(Vec2 other) const { return glm::dot(other - point, direction); }
    /// How far `other` lies to the left.
    double lateralOf(Vec2 other) const { return glm::dot(other - point, leftOf(direction)); }
};

inline std::optional<Vec2> intersection(const Line& a, const Line& b) {
    const double sine = cross(a.direction, b.direction);
    if (std::abs(sine) < kNoise) {
        return std::nullopt;
    }
    return a.at(cross(b.point - a.point, b.direction) / sine);
}

/// Directions within two degrees of each other, either way round. Real plans are seldom truer.
inline bool nearlyParallel(Vec2 a, Vec2 b) { return std::abs(cross(a, b)) < 0.035; }

/// `direction` has unit length.
struct Ray {
    Vec3 origin{};
    Vec3 direction{};

    Vec3 at(double distance) const { return origin + direction * distance; }
};

/// Where the ray meets the plane through `point`, if that is ahead of it.
inline std::optional<Vec3> hitPlane(const Ray& ray, Vec3 point, Vec3 normal) {
    const double approach = glm::dot(ray.direction, normal);
    if (std::abs(approach) < kRoundOff) {
        return std::nullopt;
    }
    const double distance = glm::dot(point - ray.origin, normal) / approach;
    return distance > 0.0 ? std::optional(ray.at(distance)) : std::nullopt;
}

}  // namespace clearspan
