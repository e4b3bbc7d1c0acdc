#include "core/derive/skin.h"

#include <algorithm>
#include <map>
#include <set>
#include "core/geometry/spatial_index.h"

namespace clearspan {

namespace {

/// A ray meets a triangle edge on when the volume that they span is less.
constexpr double kEdgeOn = 1e-14;
constexpr double kBoard = 0.03;
constexpr double kSmallestTread = 0.04;  // square metres
constexpr double kSmallestFacet = 1e-7;
/// Models are stored in single precision, which leaves a level face this far out.
constexpr double kLevel = 1e-4;

/// A facet whose normal rises less stands upright.
constexpr double kUprightFacet = 1e-3;

/// A facet as it lies over the plan.
struct Lid {
    Polygon outline;
    Slope plane;
};

Lid lidOf(const Facet& facet) {
    Lid lid{mapped<Vec2>(facet.corners, onPlan), {facet.centre().y}};
    if (signedArea(lid.outline) < 0.0) {
        std::ranges::reverse(lid.outline);
    }
    const auto [lowest, highest] = std::minmax({facet.corners[0].y, facet.corners[1].y, facet.corners[2].y});
    if (const Vec3 area = facet.areaVector(); highest - lowest > kHair) {
        lid.plane = {facet.centre().y, onPlan(facet.centre()), -onPlan(area) / area.y};
    }
    return lid;
}

/// The facets of a model that look up, or those that look down.
class Lids {
public:
    void add(Lid lid) {
        m_index.set(m_lids.size(), Bounds::of(lid.outline));
        m_lids.push_back(std::move(lid));
    }
    const std::vector<Lid>& all() const { return m_lids; }

    /// Shares out `lid` among the nearest of these that lie below it, or above. What faces none has no index.
    std::vector<std::pair<Polygon, std::optional<std::size_t>>> facing(const Lid& lid, bool areBelow) const {
        std::vector<std::tuple<double, std::size_t, Polygon>> near;
        for (const SpatialIndex::Key key : m_index.within(Bounds::of(lid.outline))) {
            const Lid& other = m_lids[key];
            const Slope& upper = areBelow ? lid.plane : other.plane;
            const Slope& lower = areBelow ? other.plane : lid.plane;
            Polygon shared = whereHigher(clippedTo(lid.outline, other.outline), upper, lower);
            if (signedArea(shared) > kSmallestFacet) {
                const Vec2 middle = middleOf(shared);
                if (const double depth = upper.at(middle) - lower.at(middle); depth > kHair) {
                    near.emplace_back(depth, key, std::move(shared));
                }
            }
        }
        std::ranges::stable_sort(near, {}, [](const auto& each) { return std::get<0>(each); });
        std::vector<std::pair<Polygon, std::optional<std::size_t>>> shares;
        std::vector<Polygon> open{lid.outline};
        for (const auto& [depth, index, shared] : near) {
            for (Polygon& part : std::exchange(open, {})) {
                if (Polygon taken = clippedTo(part, shared); signedArea(taken) > kSmallestFacet) {
                    shares.emplace_back(std::move(taken), index);
                    append(open, partsOutside(std::move(part), shared));
                } else {
                    open.push_back(std::move(part));
                }
            }
        }
        for (Polygon& part : open) {
            if (signedArea(part) > kLevel * perimeter(part)) {
                shares.emplace_back(std::move(part), std::nullopt);
            }
        }
        return shares;
    }

private:
    std::vector<Lid> m_lids;
    SpatialIndex m_index;
};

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
    Lids tops;
    Lids bottoms;
    for (const Facet& facet : facets) {
        const Vec3 outward = facet.areaVector() * std::copysign(1.0, volume);
        if (std::abs(outward.y) > std::max(kSmallestFacet, kUprightFacet * glm::length(outward))) {
            (outward.y > 0.0 ? tops : bottoms).add(lidOf(facet));
        }
    }
    std::vector<Prism> prisms;
    std::set<std::pair<std::size_t, std::size_t>> paired;
    for (std::size_t i = 0; i < tops.all().size(); ++i) {
        const Slope& top = tops.all()[i].plane;
        for (auto& [outline, bottom] : bottoms.facing(tops.all()[i], true)) {
            prisms.push_back(
                Prism::between(std::move(outline), bottom ? bottoms.all()[*bottom].plane : top.raised(-kLevel), top));
            if (bottom) {
                paired.emplace(i, *bottom);
            }
        }
    }
    // A mere sheet has no top, and where a model's solids overlap, the lower underside is not the nearest to any.
    for (std::size_t i = 0; i < bottoms.all().size(); ++i) {
        const Slope& bottom = bottoms.all()[i].plane;
        for (auto& [outline, top] : tops.facing(bottoms.all()[i], false)) {
            if (!top || !paired.contains({*top, i})) {
                prisms.push_back(
                    Prism::between(std::move(outline), bottom, top ? tops.all()[*top].plane : bottom.raised(kLevel)));
            }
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
            const double top = facets[i].centre().y;
            treads.push_back({lidOf(facets[i]).outline, top - kBoard, {top}});
        }
    }
    return treads;
}

}  // namespace clearspan
