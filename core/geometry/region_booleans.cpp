// The only file that knows Clipper.
#include "core/geometry/region.h"

#include <polyclipping/clipper.hpp>

#include <algorithm>
#include "core/geometry/bounds.h"

namespace clearspan {
namespace {

namespace cl = ClipperLib;

constexpr double kUnitsPerMetre = 1e11;
/// Polygons swell by this before they are united and shrink back afterwards, to close cracks.
constexpr double kSwell = 2e-7 * kUnitsPerMetre;
constexpr double kMitreLimit = 1000.0;

/// Integer coordinates about a whole-metre origin, which keeps far-off plans as exact as near ones.
class Grid {
public:
    /// A turned grid has the plan's x for its y.
    explicit Grid(Vec2 near, bool isTurned = false)
        : m_origin(std::round(near.x), std::round(near.y)), m_isTurned(isTurned) {}

    cl::Paths paths(const std::vector<Polygon>& polygons) const {
        cl::Paths result;
        result.reserve(polygons.size());
        for (const Polygon& polygon : polygons) {
            cl::Path& path = result.emplace_back();
            path.reserve(polygon.size());
            for (const Vec2 point : polygon) {
                const Vec2 local = (point - m_origin) * kUnitsPerMetre;
                const Vec2 scaled = m_isTurned ? Vec2(-local.y, local.x) : local;
                path.emplace_back(std::llround(scaled.x), std::llround(scaled.y));
            }
        }
        return result;
    }

    std::vector<Region> regions(const cl::PolyTree& tree) const {
        std::vector<Region> result;
        for (const cl::PolyNode* node = tree.GetFirst(); node != nullptr; node = node->GetNext()) {
            if (node->IsHole()) {
                continue;
            }
            Region region{ring(node->Contour), {}};
            for (const cl::PolyNode* child : node->Childs) {
                if (Polygon hole = ring(child->Contour); !hole.empty()) {
                    region.holes.push_back(std::move(hole));
                }
            }
            if (!region.outline.empty()) {
                std::ranges::sort(region.holes, comesFirst, [](const Polygon& hole) { return hole[0]; });
                result.push_back(std::move(region));
            }
        }
        return result;
    }

private:
    static bool comesFirst(Vec2 a, Vec2 b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

    /// Starts at a fixed corner, so that the same area gives the same ring however it was found.
    Polygon ring(const cl::Path& contour) const {
        Polygon polygon;
        polygon.reserve(contour.size());
        for (const cl::IntPoint& point : contour) {
            const Vec2 scaled(static_cast<double>(point.X), static_cast<double>(point.Y));
            const Vec2 local = m_isTurned ? Vec2(scaled.y, -scaled.x) : scaled;
            polygon.push_back(withoutNoise(m_origin + local / kUnitsPerMetre));
        }
        dropStraightCorners(polygon);
        if (polygon.size() < 3) {
            return {};
        }
        std::ranges::rotate(polygon, std::ranges::min_element(polygon, comesFirst));
        return polygon;
    }

    static void dropStraightCorners(Polygon& polygon) {
        for (std::size_t before = 0; before != polygon.size();) {
            before = polygon.size();
            for (std::size_t i = polygon.size(); i-- > 0 && polygon.size() >= 3;) {
                const Vec2 previous = polygon[(i + polygon.size() - 1) % polygon.size()];
                const Vec2 chord = polygon[(i + 1) % polygon.size()] - previous;
                const double length = glm::length(chord);
                if (length < kFlush || std::abs(cross(chord, polygon[i] - previous)) < kFlush * length) {
                    polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(i));
                }
            }
        }
    }

    Vec2 m_origin;
    bool m_isTurned;
};

/// Clipper sweeps along y, and at each corner goes through all the sides that it is then crossing. For many polygons
/// in a row along x, as in a section of a terrace, that takes the square of their number.
bool isBetterSweptAlongX(const std::vector<Polygon>& kept, const std::vector<Polygon>& removed) {
    constexpr std::size_t kLeastWorthTurning = 200;
    constexpr double kLeastGain = 4.0;
    if (kept.size() + removed.size() < kLeastWorthTurning) {
        return false;
    }
    Vec2 travel{};
    Bounds bounds;
    for (const std::vector<Polygon>* polygons : {&kept, &removed}) {
        for (const Polygon& polygon : *polygons) {
            bounds.add(Bounds::of(polygon));
            for (const auto [from, to] : sidesOf(polygon)) {
                travel += glm::abs(to - from);
            }
        }
    }
    // On average, a sweep crosses as many sides as their travel along it is times its length.
    return travel.y * bounds.size().x > kLeastGain * travel.x * bounds.size().z;
}

template <class Result>
void offset(const cl::Paths& paths, double units, Result& result) {
    cl::ClipperOffset offsetter(kMitreLimit);
    offsetter.AddPaths(paths, cl::jtMiter, cl::etClosedPolygon);
    offsetter.Execute(result, units);
}

cl::Paths swollen(const cl::Paths& paths, double units) {
    cl::Paths result;
    offset(paths, units, result);
    return result;
}

/// Moves each edge outwards. False, with the path spoilt, unless it turns left at every corner and none is a spike.
bool swellIfConvex(cl::Path& path, double units) {
    const auto outwardOf = [](const cl::IntPoint& from, const cl::IntPoint& to) {
        return glm::normalize(Vec2(static_cast<double>(to.Y - from.Y), static_cast<double>(from.X - to.X)));
    };
    // With more corners, a path that always turns left could be a star.
    if (path.size() < 3 || path.size() > 4) {
        return false;
    }
    const cl::IntPoint first = path.front();
    Vec2 before = outwardOf(path.back(), first);
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Vec2 after = outwardOf(path[i], i + 1 < path.size() ? path[i + 1] : first);
        // A repeated point has no direction, and fails this too.
        if (const bool isFairCorner = cross(before, after) > 0.01; !isFairCorner) {
            return false;
        }
        const Vec2 mitre = (before + after) * (units / (1.0 + glm::dot(before, after)));
        path[i] = {path[i].X + std::llround(mitre.x), path[i].Y + std::llround(mitre.y)};
        before = after;
    }
    return true;
}

/// The paths may overlap, unlike those of `swollen`. Most are walls' facets, and uniting those first would take as long
/// again as what is then done with them.
cl::Paths eachSwollen(const cl::Paths& paths, double units) {
    cl::Paths result;
    cl::Paths others;
    result.reserve(paths.size());
    for (const cl::Path& path : paths) {
        if (!swellIfConvex(result.emplace_back(path), units)) {
            // A hole means nothing apart from the outline round it.
            if (!cl::Orientation(path)) {
                return swollen(paths, units);
            }
            result.pop_back();
            others.push_back(path);
        }
    }
    if (!others.empty()) {
        std::ranges::move(swollen(others, units), std::back_inserter(result));
    }
    return result;
}

}  // namespace

std::vector<Region> difference(const std::vector<Polygon>& kept, const std::vector<Polygon>& removed) {
    if (kept.empty() || kept[0].empty()) {
        return {};
    }
    const Grid grid(kept[0][0], isBetterSweptAlongX(kept, removed));
    // Both sides end one swell short of their true edges, which the last offset makes good.
    cl::Clipper clipper;
    clipper.AddPaths(swollen(swollen(grid.paths(kept), kSwell), -2.0 * kSwell), cl::ptSubject, true);
    clipper.AddPaths(eachSwollen(grid.paths(removed), kSwell), cl::ptClip, true);
    cl::Paths rest;
    clipper.Execute(cl::ctDifference, rest, cl::pftNonZero, cl::pftNonZero);
    cl::PolyTree tree;
    offset(rest, kSwell, tree);
    return grid.regions(tree);
}

std::vector<Region> shrunk(const Region& region, double margin) {
    const Grid grid(region.outline[0]);
    cl::PolyTree tree;
    offset(grid.paths(region.rings()), -margin * kUnitsPerMetre, tree);
    return grid.regions(tree);
}

}  // namespace clearspan
