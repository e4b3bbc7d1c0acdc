#include "core/io/dxf/arcs.h"

#include <algorithm>
#include <array>
#include <span>

namespace clearspan::dxf {

namespace {

/// Enough for any smooth curve. Only at a cusp is there no end to halving.
constexpr int kMostHalvings = 10;
constexpr std::size_t kMostArcsMerged = 64;
/// With a smaller bulge, the formulas for an arc divide nothing by nothing.
constexpr double kFlatBulge = 1e-9;
constexpr double kQuarterTurnBulge = 0.42;
constexpr double kHalfTurnBulge = 1.0 + 1e-6;

Strip arcThrough(Vec2 from, Vec2 between, Vec2 to) {
    const double bulge = std::tan(angleBetween(between - from, to - between) / 2.0);
    return {from, to, 0.0, std::abs(bulge) < kFlatBulge ? 0.0 : bulge};
}

/// An edge's circle or line, by its crown and curvature. Unlike a centre and a radius, these stay exact as it flattens.
struct Bow {
    Vec2 crown;
    Vec2 outward;
    double curvature;

    explicit Bow(const Strip& edge)
        : crown(edge.middle() + leftOf(edge.to - edge.from) * (edge.bulge / 2.0)),
          outward(leftOf(edge.line().direction)),
          curvature(4.0 * edge.bulge / (edge.length() * (1.0 + edge.bulge * edge.bulge))) {}

    /// Zero on the circle, and close to it the distance to the left.
    double offsetOf(Vec2 point) const {
        return curvature / 2.0 * glm::dot(point - crown, point - crown) + glm::dot(point - crown, outward);
    }
};

/// For an arc of at most half a turn.
bool passesNear(const Strip& arc, Vec2 point, double tolerance) {
    return arc.from != arc.to && std::abs(Bow(arc).offsetOf(point)) <= tolerance &&
           Interval{0.0, arc.length()}.contains(arc.line().stationOf(point), tolerance);
}

void addHalving(Edges& edges, const Curve& curve, Interval parameters, double tolerance, int halvings) {
    const Strip arc = arcThrough(curve(parameters.from), curve(parameters.middle()), curve(parameters.to));
    const auto isFollowedAt = [&](double share) {
        return passesNear(arc, curve(parameters.from + parameters.length() * share), tolerance);
    };
    const bool isPoint = arc.from == arc.to && arc.from == curve(parameters.middle());
    if (isPoint || !std::isfinite(arc.length()) || halvings == kMostHalvings) {
        edges.push_back({arc.from, arc.to});
    } else if (std::abs(arc.bulge) <= kQuarterTurnBulge &&
               std::ranges::all_of(std::array{0.21, 0.79, 0.08, 0.92, 0.36, 0.64}, isFollowedAt)) {
        edges.push_back(arc);
    } else {
        addHalving(edges, curve, {parameters.from, parameters.middle()}, tolerance, halvings + 1);
        addHalving(edges, curve, {parameters.middle(), parameters.to}, tolerance, halvings + 1);
    }
}

std::optional<Strip> oneArcFor(std::span<const Strip> run, double tolerance) {
    Strip arc = arcThrough(run.front().from, run[run.size() / 2].from, run.back().to);
    arc.thickness = run.front().thickness;
    const auto isFollowed = [&](const Strip& edge) {
        return edge.bulge != 0.0 && edge.thickness == arc.thickness && passesNear(arc, edge.from, tolerance) &&
               passesNear(arc, edge.to, tolerance) && passesNear(arc, pointOn(edge, 0.5), tolerance);
    };
    return std::abs(arc.bulge) <= kHalfTurnBulge && std::ranges::all_of(run, isFollowed) ? std::optional(arc)
                                                                                         : std::nullopt;
}

}  // namespace

Vec2 pointOn(const Strip& edge, double share) {
    if (share == 0.0 || share == 1.0 || std::abs(edge.bulge) < kFlatBulge) {
        return glm::mix(edge.from, edge.to, share);
    }
    const double half = 2.0 * std::atan(edge.bulge);
    return edge.from + rotated(edge.to - edge.from, (share - 1.0) * half) * (std::sin(share * half) / std::sin(half));
}

Strip partOf(const Strip& edge, Interval shares) {
    return {pointOn(edge, shares.from), pointOn(edge, shares.to), edge.thickness,
            shares.length() == 1.0 ? edge.bulge : std::tan(std::atan(edge.bulge) * shares.length())};
}

std::vector<double> crossingsOf(const Strip& edge, Vec2 from, Vec2 to) {
    // Along the line, the offset from the circle is a·t² + b·t + c.
    const Bow bow(edge);
    const Vec2 run = to - from;
    const double a = bow.curvature / 2.0 * glm::dot(run, run);
    const double b = glm::dot(run, (from - bow.crown) * bow.curvature + bow.outward);
    const double c = bow.offsetOf(from);
    const double q = -(b + std::copysign(std::sqrt(b * b - 4.0 * a * c), b)) / 2.0;
    std::vector<double> shares;
    for (const double along : {q / a, c / q}) {
        const Vec2 point = from + run * along;
        const double share =
            std::abs(edge.bulge) < kFlatBulge
                ? edge.line().stationOf(point) / edge.length()
                : 1.0 + angleBetween(edge.to - edge.from, point - edge.from) / (2.0 * std::atan(edge.bulge));
        if (Interval{0.0, 1.0}.contains(along, kRoundOff) && share > 0.0 && share < 1.0) {
            shares.push_back(share);
        }
    }
    return shares;
}

void addArcsAlong(Edges& edges, const Curve& curve, Interval parameters, double tolerance) {
    addHalving(edges, curve, parameters, tolerance, 0);
}

Edges withFewerArcs(const Edges& edges, double tolerance) {
    Edges fewer;
    for (std::span<const Strip> rest = edges; !rest.empty();) {
        Strip longest = rest.front();
        std::size_t count = 1;
        for (; count < std::min(rest.size(), kMostArcsMerged); ++count) {
            const std::optional<Strip> arc = glm::distance(rest[count - 1].to, rest[count].from) <= tolerance
                                                 ? oneArcFor(rest.first(count + 1), tolerance)
                                                 : std::nullopt;
            if (!arc) {
                break;
            }
            longest = *arc;
        }
        fewer.push_back(longest);
        rest = rest.subspan(count);
    }
    return fewer;
}

}  // namespace clearspan::dxf
