#include "core/derive/roof_geometry.h"

namespace clearspan {

const RoofPiece& pieceNearest(const std::vector<RoofPiece>& pieces, Vec2 point) {
    return *std::ranges::min_element(pieces, {},
                                     [&](const RoofPiece& piece) { return distanceTo(piece.outline, point); });
}

double slopingAreaOf(const std::vector<RoofPiece>& pieces) {
    double area = 0.0;
    for (const RoofPiece& piece : pieces) {
        area += signedArea(piece.outline) / piece.top.normal().y;
    }
    return area;
}

std::size_t sideNearest(const std::vector<RoofSide>& sides, Vec2 point) {
    const auto distanceOf = [&](const RoofSide& side) { return distanceToSegment(side.from, side.to, point); };
    return static_cast<std::size_t>(std::ranges::min_element(sides, {}, distanceOf) - sides.begin());
}

std::optional<std::size_t> sideNamed(const std::vector<RoofSide>& sides, const RoofSideRef& name) {
    std::optional<std::size_t> best;
    double least = 1e18;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const RoofSide& side = sides[i];
        const Vec2 away = name.point - nearestOnSegment(side.from, side.to, name.point);
        // A wall is pushed square to itself, so a side that is abreast of the point is the likelier one.
        const double distance = glm::length(away) + 10.0 * std::abs(glm::dot(away, side.direction()));
        if (glm::dot(side.outward(), name.outward) > std::cos(toRadians(25.0)) && distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

}  // namespace clearspan
