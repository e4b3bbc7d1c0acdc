#include "core/geometry/prism.h"

#include <algorithm>

namespace clearspan {
namespace {

/// The side of the plan on which a sloping roof is higher than `height`.
HalfPlane higherThan(const Slope& roof, double height) {
    const double steepness = glm::length(roof.gradient);
    const Vec2 uphill = roof.gradient / steepness;
    return {roof.origin + uphill * ((height - roof.height) / steepness), -uphill};
}

}  // namespace

HalfSpace Prism::face(std::size_t index) const {
    if (index < outline.size()) {
        const Vec2 edge = outline[(index + 1) % outline.size()] - outline[index];
        return {atHeight(outline[index], bottom), atHeight(leftOf(glm::normalize(edge)), 0.0)};
    }
    if (index == outline.size()) {
        return {atHeight(outline[0], bottom), -kUp};
    }
    return {atHeight(outline[0], top.at(outline[0])), top.normal()};
}

Bounds Prism::bounds() const {
    Bounds result;
    for (const Vec2 corner : outline) {
        result.add(atHeight(corner, bottom));
        result.add(atHeight(corner, top.at(corner)));
    }
    return result;
}

bool Prism::touches(Vec3 point, double slack) const {
    return distanceTo(outline, onPlan(point)) <= slack &&
           Interval{bottom, top.at(onPlan(point))}.contains(point.y, slack);
}

std::optional<Passage> passage(const Prism& prism, const Ray& ray, double slack) {
    Passage result{.distances = {-1e18, 1e18}};
    for (std::size_t i = 0; i < prism.faceCount(); ++i) {
        const HalfSpace face = prism.face(i);
        const double excess = face.excess(ray.origin);
        const double climb = glm::dot(face.outward, ray.direction);
        if (std::abs(climb) < 1e-8) {
            if (excess > slack) {
                return std::nullopt;
            }
            result.alongFace = result.alongFace || excess >= -slack;
            continue;
        }
        const double distance = -excess / climb;
        if (climb < 0.0 && distance > result.distances.from) {
            result.distances.from = distance;
            result.entryNormal = face.outward;
        } else if (climb > 0.0 && distance < result.distances.to) {
            result.distances.to = distance;
            result.exitNormal = face.outward;
        }
    }
    return result.distances.length() >= -1e-10 ? std::optional(result) : std::nullopt;
}

std::vector<Prism> sliceUnder(const Polygon& convex, Interval heights, const Slope& roof) {
    std::vector<Prism> result;
    if (roof.isLevel()) {
        const double top = std::min(heights.to, roof.height);
        if (top - heights.from > kTolerance) {
            result.push_back({convex, heights.from, {top}});
        }
        return result;
    }
    const HalfPlane clearOfRoof = higherThan(roof, heights.to);
    if (Polygon level = clipped(convex, clearOfRoof); !level.empty()) {
        result.push_back({std::move(level), heights.from, {heights.to}});
    }
    Polygon sloping = clipped(clipped(convex, clearOfRoof.flipped()), higherThan(roof, heights.from));
    if (!sloping.empty()) {
        result.push_back({std::move(sloping), heights.from, roof});
    }
    return result;
}

}  // namespace clearspan
