#include "core/io/dxf/spline.h"

#include <algorithm>
#include <array>

namespace clearspan::dxf {

namespace {

constexpr std::size_t kHighestDegree = 25;
/// Each sweep over the slopes at least halves their error.
constexpr int kSlopeSweeps = 50;

double toleranceFor(const std::vector<Vec2>& points) { return kCurveFineness * glm::length(Bounds::of(points).size()); }

/// Evenly spaced, with the curve starting and ending on a control point.
std::vector<double> usualKnots(std::size_t controls, std::size_t degree) {
    std::vector<double> knots(controls + degree + 1);
    for (std::size_t i = 0; i < knots.size(); ++i) {
        knots[i] = static_cast<double>(std::clamp(i, degree, controls));
    }
    return knots;
}

/// By de Boor's algorithm.
Vec2 pointInSpan(const Spline& spline, std::size_t span, double at) {
    const std::size_t degree = spline.degree;
    std::array<Vec3, kHighestDegree + 1> points{};
    for (std::size_t i = 0; i <= degree; ++i) {
        const std::size_t control = span - degree + i;
        points.at(i) = Vec3(spline.controls[control] - spline.controls[span], 1.0) * spline.weights[control];
    }
    for (std::size_t round = 1; round <= degree; ++round) {
        for (std::size_t i = degree; i >= round; --i) {
            const double low = spline.knots[span - degree + i];
            points.at(i) =
                glm::mix(points.at(i - 1), points.at(i), (at - low) / (spline.knots[span + 1 + i - round] - low));
        }
    }
    return spline.controls[span] + Vec2(points.at(degree)) / points.at(degree).z;
}

Edges arcsByControls(Spline spline) {
    const std::size_t count = spline.controls.size();
    if (spline.degree < 1 || spline.degree > kHighestDegree || count <= spline.degree) {
        return {};
    }
    if (spline.knots.empty() && spline.fitPoints.empty()) {
        spline.knots = usualKnots(count, spline.degree);
    }
    spline.weights.resize(count, 1.0);
    if (spline.knots.size() != count + spline.degree + 1 ||
        !std::ranges::all_of(spline.weights, [](double weight) { return weight > 0.0; })) {
        return {};
    }
    const double tolerance = toleranceFor(spline.controls);
    Edges edges;
    for (std::size_t span = spline.degree; span < count; ++span) {
        if (const Interval knots{spline.knots[span], spline.knots[span + 1]}; knots.length() > 0.0) {
            addArcsAlong(
                edges, [&](double at) { return pointInSpan(spline, span, at); }, knots, tolerance);
        }
    }
    return edges;
}

/// Of the cubic that CAD programs lay through fit points: its parameter is the length of the chords, its curvature
/// has no steps, and a free end has none. A closed one's `points` end with the first again.
std::vector<Vec2> slopesAt(const std::vector<Vec2>& points, const Spline& spline) {
    const std::size_t last = points.size() - 1;
    const bool isPeriodic = spline.isClosed && spline.startTangent == Vec2() && spline.endTangent == Vec2();
    const auto chord = [&](std::size_t i) { return Strip{points[i], points[i + 1]}; };
    std::vector<Vec2> slopes(points.size());
    const auto between = [&](std::size_t before, std::size_t after) {
        const double share = chord(after).length() / (chord(before).length() + chord(after).length());
        return glm::mix(3.0 * chord(after).line().direction - slopes[after + 1],
                        3.0 * chord(before).line().direction - slopes[before], share) /
               2.0;
    };
    const auto atEnd = [&](Vec2 given, std::size_t along, std::size_t neighbour) {
        return isPeriodic        ? between(last - 1, 0)
               : given != Vec2() ? given
                                 : (3.0 * chord(along).line().direction - slopes[neighbour]) / 2.0;
    };
    for (int sweep = 0; sweep < kSlopeSweeps; ++sweep) {
        slopes[0] = atEnd(spline.startTangent, 0, 1);
        for (std::size_t i = 1; i < last; ++i) {
            slopes[i] = between(i - 1, i);
        }
        slopes[last] = atEnd(spline.endTangent, last - 1, last - 1);
    }
    return slopes;
}

Edges arcsByFitPoints(const Spline& spline) {
    std::vector<Vec2> points = spline.fitPoints;
    if (spline.isClosed && !points.empty()) {
        points.push_back(points.front());
    }
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (points.size() < 2) {
        return {};
    }
    const std::vector<Vec2> slopes = slopesAt(points, spline);
    const double tolerance = toleranceFor(points);
    Edges edges;
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const Vec2 run = points[i + 1] - points[i];
        const Vec2 leaving = slopes[i] * glm::length(run) - run;
        const Vec2 arriving = run - slopes[i + 1] * glm::length(run);
        addArcsAlong(
            edges,
            [&](double at) {
                return glm::mix(points[i], points[i + 1], at) + glm::mix(leaving, arriving, at) * (at * (1.0 - at));
            },
            {0.0, 1.0}, tolerance);
    }
    return edges;
}

}  // namespace

Edges arcsOf(const Spline& spline) {
    const Edges edges = arcsByControls(spline);
    return edges.empty() ? arcsByFitPoints(spline) : edges;
}

}  // namespace clearspan::dxf
