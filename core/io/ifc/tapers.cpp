#include "core/io/ifc/tapers.h"

#include "core/io/ifc/wall_elevation.h"
#include "core/io/import/masonry.h"
#include "core/model/plan.h"

namespace clearspan::ifc {
namespace {

/// How far `face` is to the left of the line, abreast of that station.
double lateralAt(const Strip& face, const Line& line, double station) {
    const double from = line.stationOf(face.from);
    return std::lerp(line.lateralOf(face.from), line.lateralOf(face.to),
                     (station - from) / (line.stationOf(face.to) - from));
}

bool couldBeAFace(const Strip& edge, const Line& line, double steepest) {
    const Vec2 run = edge.to - edge.from;
    return std::abs(cross(line.direction, run)) < steepest * std::abs(glm::dot(line.direction, run));
}

}  // namespace

std::optional<TaperedStrip> taperedStrip(const std::vector<Region>& shadow) {
    if (shadow.size() != 1 || signedArea(convexHull(shadow[0].outline)) - shadow[0].area() > kInPlane * kInPlane) {
        return std::nullopt;
    }
    const std::vector<Strip> edges = edgesOf(shadow);
    const Strip one = std::ranges::max(edges, {}, &Strip::length);
    const std::vector<Strip> facing = filtered(edges, [&](const Strip& edge) {
        return couldBeAFace(edge, one.line(), kSteepestTaper) && glm::dot(edge.to - edge.from, one.to - one.from) < 0.0;
    });
    if (facing.empty()) {
        return std::nullopt;
    }
    const Strip other = std::ranges::max(facing, {}, &Strip::length).reversed();
    Line middle{one.from, glm::normalize(one.line().direction + other.line().direction)};
    middle.point += leftOf(middle.direction) * (lateralAt(other, middle, 0.0) / 2.0);
    const Interval stations{middle.stationOf((one.from + other.from) / 2.0),
                            middle.stationOf((one.to + other.to) / 2.0)};
    const double first = 2.0 * std::abs(lateralAt(one, middle, stations.from));
    const double last = 2.0 * std::abs(lateralAt(one, middle, stations.to));
    const Strip strip{middle.at(stations.from), middle.at(stations.to), (first + last) / 2.0};
    // Its ends may be mitred, but a face that stops far short is part of a bend.
    const bool isWhole =
        one.length() - other.length() < 3.0 * strip.thickness && other.length() > 2.0 * strip.thickness;
    return isWhole && std::abs(last - first) > kSliver && std::min(first, last) > kSliver
               ? std::optional(TaperedStrip{strip, (last - first) / stations.length()})
               : std::nullopt;
}

double taperAlong(const std::vector<Region>& shadow, const Strip& strip) {
    const Line line = strip.line();
    const std::vector<Strip> faces =
        filtered(strip.bulge == 0.0 ? edgesOf(shadow) : std::vector<Strip>(), [&](const Strip& edge) {
            return couldBeAFace(edge, line, kSteepestTaper / 2.0) &&
                   std::abs(std::abs(lateralAt(edge, line, strip.length() / 2.0)) - strip.thickness / 2.0) < kInPlane;
        });
    if (faces.empty()) {
        return 0.0;
    }
    const Strip face = std::ranges::max(faces, {}, &Strip::length);
    const double taper =
        2.0 * (std::abs(lateralAt(face, line, strip.length())) - std::abs(lateralAt(face, line, 0.0))) / strip.length();
    return std::abs(taper) * face.length() > 2.0 * kHair ? taper : 0.0;
}

}  // namespace clearspan::ifc
