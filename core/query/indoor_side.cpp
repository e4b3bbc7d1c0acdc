#include "core/query/indoor_side.h"

#include "core/derive/linings.h"
#include "core/query/opening_sides.h"

namespace clearspan {
namespace {

std::optional<Side> onlySideThat(const auto& hasRoom) {
    const bool isOnLeft = hasRoom(Side::Left);
    return isOnLeft == hasRoom(Side::Right) ? std::nullopt : std::optional(isOnLeft ? Side::Left : Side::Right);
}

}  // namespace

std::optional<Side> indoorSideOf(const Plan& plan, const Building& building, OpeningId opening) {
    return onlySideThat([&](Side side) { return roomBeyond(plan, building, opening, side).has_value(); });
}

std::optional<Side> indoorSideOf(const Plan& plan, const Building& building, WallId wall, double station) {
    return onlySideThat([&](Side side) {
        return std::ranges::any_of(std::array{kClearOfFace, kWidestCavity, 2.0 * kWidestCavity}, [&](double beyond) {
            return building.roomAt(plan[wall].level, plan.pointOnFace(wall, side, station, beyond)).has_value();
        });
    });
}

}  // namespace clearspan
