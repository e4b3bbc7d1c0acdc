#include "core/query/wall_names.h"

#include "core/derive/opening_shape.h"
#include "core/query/marks.h"

namespace clearspan {

Vec2 northOf(const Plan& plan) { return rotated({0.0, -1.0}, toRadians(jobOf(plan).north)); }

std::string compassPointOf(const Plan& plan, Vec2 direction) {
    constexpr std::array kPoints{term("North"), term("North-east"), term("East"), term("South-east"),
                                 term("South"), term("South-west"), term("West"), term("North-west")};
    const long eighths = std::lround(toDegrees(angleBetween(northOf(plan), direction)) / 45.0);
    return translated(entryFor(kPoints, (eighths + 8) % 8));
}

std::string wallTitle(const Plan& plan, const Building& building, WallId wall, std::optional<Vec2> near) {
    const Wall& data = plan[wall];
    if (!data.name.empty() && data.use != WallUse::Lining) {
        return data.name;
    }
    const CentreLine line = plan.centreLine(wall);
    const double station = near ? std::clamp(line.stationOf(*near), 0.0, line.length()) : line.length() / 2.0;
    const auto roomOn = [&](Side side) -> std::string {
        // A wall is beside a room through its linings too, but a lining has only its own room.
        for (const double beyond :
             data.use == WallUse::Lining ? std::vector{0.005} : std::vector{0.01, kWidestCavity, 2.0 * kWidestCavity}) {
            if (const std::optional<RoomId> room =
                    building.roomAt(data.level, plan.pointOnFace(wall, side, station, beyond))) {
                const std::string mark = markOf(plan, building, ElementRef::of(*room));
                return building[*room].name.empty() && !mark.empty() ? phrase("room %1", mark)
                                                                     : building[*room].title();
            }
        }
        return {};
    };
    const std::string left = roomOn(Side::Left);
    const std::string right = roomOn(Side::Right);
    if (left.empty() && right.empty()) {
        return phrase("Outdoor wall");
    }
    if (!left.empty() && !right.empty()) {
        return left == right ? phrase("Wall in %1", left)
                             : phrase("Wall between %1 and %2", std::min(left, right), std::max(left, right));
    }
    const std::string side = compassPointOf(plan, leftOf(line.tangentAt(station)) * (left.empty() ? 1.0 : -1.0));
    return phrase("%1 wall of %2", side, left + right);
}

std::string titleOf(WallType type) {
    constexpr std::array kTitles{term("Masonry"), term("Concrete"), term("Stud wall"), term("Solid timber"),
                                 term("Insulation")};
    return type == WallType::Unstated ? "" : translated(entryFor(kTitles, static_cast<int>(type) - 1));
}

}  // namespace clearspan
