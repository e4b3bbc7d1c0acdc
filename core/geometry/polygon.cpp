#include "core/geometry/polygon.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>
#include "core/base/lists.h"

namespace clearspan {
namespace {

/// In square metres: what rounding leaves of a polygon, or a corner, that has no area.
constexpr double kCollapsed = 1e-13;
constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kOnLine = 1e-10;

Vec2 following(const Polygon& polygon, std::size_t index) { return polygon[(index + 1) % polygon.size()]; }

/// The least distance that `other` must move to be clear of one edge of `convex`.
double depthBehindEdges(const Polygon& convex, const Polygon& other) {
    double least = kInfinity;
    for (std::size_t i = 0; i < convex.size(); ++i) {
        const HalfPlane edge{convex[i], leftOf(glm::normalize(following(convex, i) - convex[i]))};
        double deepest = -kInfinity;
        for (const Vec2 point : other) {
            deepest = std::max(deepest, -edge.excess(point));
        }
        least = std::min(least, deepest);
    }
    return least;
}

}  // namespace

double signedArea(const Polygon& polygon) {
    double twice = 0.0;
    // Relative to the first corner, so that a plan far from the origin loses no digits.
    for (std::size_t i = 1; i + 1 < polygon.size(); ++i) {
        twice += cross(polygon[i] - polygon[0], polygon[i + 1] - polygon[0]);
    }
    return twice / 2.0;
}

double perimeter(const Polygon& polygon) {
    double sum = 0.0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        sum += glm::distance(polygon[i], following(polygon, i));
    }
    return sum;
}

bool contains(const Polygon& polygon, Vec2 point) {
    bool inside = false;
    for (const auto [a, b] : sidesOf(polygon)) {
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)) {
            inside = !inside;
        }
    }
    return inside;
}

Polygon rectangle(Vec2 centre, Vec2 along, double length, double breadth) {
    const Vec2 ahead = along * (length / 2.0);
    const Vec2 left = leftOf(along) * (breadth / 2.0);
    return {centre - ahead + left, centre + ahead + left, centre + ahead - left, centre - ahead - left};
}

Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 run = to - from;
    const double squared = glm::dot(run, run);
    return squared > 0.0 ? from + run * std::clamp(glm::dot(point - from, run) / squared, 0.0, 1.0) : from;
}

Vec2 nearestOnBoundary(const Polygon& polygon, Vec2 point) {
    Vec2 best = point;
    double least = kInfinity;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 candidate = nearestOnSegment(polygon[i], following(polygon, i), point);
        const double distance = glm::distance(candidate, point);
        if (distance < least) {
            least = distance;
            best = candidate;
        }
    }
    return best;
}

double distanceToSegment(Vec2 from, Vec2 to, Vec2 point) {
    return glm::distance(nearestOnSegment(from, to, point), point);
}

double distanceToBoundary(const Polygon& polygon, Vec2 point) {
    return glm::distance(nearestOnBoundary(polygon, point), point);
}

double distanceTo(const Polygon& polygon, Vec2 point) {
    return contains(polygon, point) ? 0.0 : distanceToBoundary(polygon, point);
}

Polygon clipped(const Polygon& convex, const HalfPlane& keep) {
    Polygon result;
    result.reserve(convex.size() + 1);
    for (const auto [a, b] : sidesOf(convex)) {
        const double excessA = keep.excess(a);
        const double excessB = keep.excess(b);
        if (excessA <= kOnLine) {
            result.push_back(a);
        }
        if (std::min(excessA, excessB) < -kOnLine && std::max(excessA, excessB) > kOnLine) {
            result.push_back(a + (b - a) * (excessA / (excessA - excessB)));
        }
    }
    if (signedArea(result) < kCollapsed) {
        result.clear();
    }
    return result;
}

Polygon clippedTo(Polygon convex, const Polygon& window) {
    for (std::size_t i = 0; i < window.size(); ++i) {
        convex = clipped(convex, {window[i], leftOf(glm::normalize(following(window, i) - window[i]))});
    }
    return convex;
}

std::vector<Polygon> partsOutside(Polygon convex, const Polygon& hole) {
    if (clippedTo(convex, hole).empty()) {
        return {std::move(convex)};
    }
    std::vector<Polygon> parts;
    for (const auto [from, to] : sidesOf(hole)) {
        const HalfPlane within{from, leftOf(glm::normalize(to - from))};
        if (Polygon part = clipped(convex, within.flipped()); !part.empty()) {
            parts.push_back(std::move(part));
        }
        convex = clipped(convex, within);
    }
    return parts;
}

void cutOutOf(std::vector<Polygon>& parts, const Polygon& hole) {
    for (Polygon& part : std::exchange(parts, {})) {
        append(parts, partsOutside(std::move(part), hole));
    }
}

Vec2 middleOf(const Polygon& polygon) {
    return std::accumulate(polygon.begin(), polygon.end(), Vec2()) / static_cast<double>(polygon.size());
}

double penetration(const Polygon& first, const Polygon& second) {
    return std::min(depthBehindEdges(first, second), depthBehindEdges(second, first));
}

std::optional<Interval> crossing(const Polygon& convex, const Line& line) {
    Interval span{kInfinity, -kInfinity};
    const auto include = [&](Vec2 point) {
        span = {std::min(span.from, line.stationOf(point)), std::max(span.to, line.stationOf(point))};
    };
    for (const auto [a, b] : sidesOf(convex)) {
        const double lateralA = line.lateralOf(a);
        const double lateralB = line.lateralOf(b);
        if (std::abs(lateralA) <= kTolerance) {
            include(a);
        } else if (std::abs(lateralB) > kTolerance && lateralA * lateralB < 0.0) {
            include(a + (b - a) * (lateralA / (lateralA - lateralB)));
        }
    }
    return span.from <= span.to ? std::optional(span) : std::nullopt;
}

Polygon convexHull(std::vector<Vec2> points) {
    for (Vec2& point : points) {
        point = withoutNoise(point);  // or noise would decide the order along an upright edge
    }
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    Polygon hull;
    // Along one side, and back along the other.
    for (int side = 0; side < 2 && !points.empty(); ++side) {
        const std::size_t first = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= first + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= kCollapsed / 10.0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

}  // namespace clearspan
