#include "core/derive/skin.h"

#include <algorithm>
#include <map>

namespace clearspan {

namespace {

/// A ray meets a triangle edge on when the volume that they span is less.
constexpr double kEdgeOn = 1e-14;
constexpr double kBoard = 0.03;
constexpr double kSmallestTread = 0.04;  // square metres
constexpr double kSmallestFacet = 1e-7;
/// Models are stored in single precision, which leaves a level face this far out.
constexpr double kLevel = 1e-4;

/// To the far side of the model, where that is nearest.
double depthBehind(const Facet& facet, Vec3 normal, const std::vector<Facet>& facets) {
    const Vec3 own = glm::normalize(facet.areaVector());
    std::optional<double> depth;
    for (const Facet& other : facets) {
        const Vec3 theirs = other.areaVector();
        if (glm::dot(theirs, own) > -0.5 * glm::length(theirs)) {
            continue;
        }
        for (const Vec3 towards : {facet.centre(), facet.corners[0], facet.corners[1], facet.corners[2]}) {
            const std::optional<double> hit = other.hitBy({glm::mix(facet.centre(), towards, 0.98), -normal});
            depth = hit > kLevel && (!depth || hit < depth) ? hit : depth;
        }
    }
    return depth.value_or(kLevel);
}

Prism prismUnder(const Facet& facet, Vec3 normal, double depth) {
    Frame frame{atHeight({}, facet.centre().y)};
    if (glm::distance(normal, kUp) > kLevel) {
        const Vec3 along = glm::normalize(facet.corners[1] - facet.corners[0]);
        frame = {facet.centre(), {along, normal, glm::cross(along, normal)}};
    }
    Polygon outline = mapped<Vec2>(facet.corners, [&](Vec3 corner) { return onPlan(frame.localPoint(corner)); });
    if (signedArea(outline) < 0.0) {
        std::ranges::reverse(outline);
    }
    return placed(frame, std::move(outline), {-depth, 0.0});
}

}  // namespace

std::optional<double> Facet::hitBy(const Ray& ray) const {
    const Vec3 first = corners[1] - corners[0];
    const Vec3 second = corners[2] - corners[0];
    const Vec3 across = glm::cross(ray.direction, second);
    const double determinant = glm::dot(first, across);
    const Vec3 fromCorner = ray.origin - corners[0];
    const Vec3 lever = glm::cross(fromCorner, first);
    if (std::abs(determinant) < kEdgeOn) {
        return std::nullopt;
    }
    const double u = glm::dot(fromCorner, across) / determinant;
    const double v = glm::dot(ray.direction, lever) / determinant;
    const double distance = glm::dot(second, lever) / determinant;
    return u >= -kRoundOff && v >= -kRoundOff && u + v <= 1.0 + kRoundOff && distance > 0.0 ? std::optional(distance)
                                                                                            : std::nullopt;
}

Bounds Skin::bounds() const {
    Bounds all;
    for (int i = 0; i < 8; ++i) {
        all.add(at(Bounds{Vec3(0.0), Vec3(1.0)}.corner(i)));
    }
    return all;
}

bool Skin::keeps(const ModelPart& part, std::size_t first) const {
    for (std::size_t i = first; i < first + 3; ++i) {
        if (gap.empty() || !gap.overlaps(Bounds::around(part.points[part.corners[i]], 0.0))) {
            return true;
        }
    }
    return false;
}

std::size_t Skin::triangleCount() const {
    std::size_t count = 0;
    for (const ModelPart& part : *appearance.model) {
        count += part.corners.size() / 3;
    }
    return count;
}

std::vector<Facet> Skin::facets() const {
    std::vector<Facet> all;
    all.reserve(triangleCount());
    for (const ModelPart& part : *appearance.model) {
        const auto point = [&](std::size_t index) { return at(part.points[part.corners[index]]); };
        for (std::size_t i = 0; i < part.corners.size(); i += 3) {
            if (keeps(part, i)) {
                all.push_back({{point(i), point(i + 1), point(i + 2)}});
            }
        }
    }
    return all;
}

std::vector<Prism> prismsWithin(const Skin& skin) {
    const std::vector<Facet> facets = skin.facets();
    // A mirrored model, or a carelessly made one, is inside out.
    double volume = 0.0;
    for (const Facet& facet : facets) {
        volume += glm::dot(facet.areaVector(), facet.corners[0] - skin.corner);
    }
    std::vector<Prism> prisms;
    for (const Facet& facet : facets) {
        const Vec3 outward = facet.areaVector() * std::copysign(1.0, volume);
        // What is overhead must have its true underside too, since that is where a tape stops.
        if ((skin.isOverhead ? std::abs(outward.y) : outward.y) >
            std::max(kSmallestFacet, 0.2 * glm::length(outward))) {
            prisms.push_back(
                prismUnder(facet, glm::normalize(outward), depthBehind(facet, glm::normalize(outward), facets)));
        }
    }
    return prisms;
}

std::vector<Prism> treadsOf(const Skin& skin) {
    std::map<long, std::vector<Facet>> byMillimetre;
    for (const Facet& facet : skin.facets()) {
        const Vec3 area = facet.areaVector();
        if (std::abs(area.y) > std::max(kSmallestFacet, 0.999 * glm::length(area))) {
            byMillimetre[std::lround(facet.centre().y * 1000.0)].push_back(facet);
        }
    }
    std::vector<Prism> treads;
    for (const auto& [height, facets] : byMillimetre) {
        double area = 0.0;
        for (const Facet& facet : facets) {
            area += std::abs(facet.areaVector().y) / 2.0;
        }
        for (std::size_t i = 0; area >= kSmallestTread && i < facets.size(); ++i) {
            treads.push_back(prismUnder(facets[i], kUp, kBoard));
        }
    }
    return treads;
}

}  // namespace clearspan
