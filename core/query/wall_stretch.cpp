#include "core/query/wall_stretch.h"

#include <utility>

#include "core/query/wall_face.h"

namespace clearspan {
namespace {

/// How much masonry may lie along a face, as linings or other leaves, before the room behind counts as unknown.
constexpr double kThickestLining = 0.5;
constexpr double kProbeStep = 0.02;
/// A shorter frontage is the ragged end of a wall, and not worth leaving.
constexpr double kShortestFrontage = 0.1;

/// What a wall's left and right faces look into: a room, or outdoors for a null id. Empty where masonry hides it.
struct Outlook {
    std::array<std::optional<RoomId>, 2> spaces;

    bool agreesWith(const Outlook& other) const {
        return std::ranges::equal(spaces, other.spaces, [](auto a, auto b) { return !a || !b || a == b; });
    }
    void learnFrom(const Outlook& other) {
        spaces = {spaces[0] ? spaces[0] : other.spaces[0], spaces[1] ? spaces[1] : other.spaces[1]};
    }
    bool hasRoomOtherThan(RoomId room) const {
        return std::ranges::any_of(spaces, [&](auto space) { return space && *space && *space != room; });
    }
    bool operator==(const Outlook&) const = default;
};

struct Frontage {
    Interval stations;
    Outlook outlook;
};

std::optional<RoomId> spaceFacing(const Plan& plan, const Building& building, WallId wall, double station, Side side) {
    const CentreLine line = plan.centreLine(wall);
    for (int step = 0; step * kProbeStep < kThickestLining; ++step) {
        const Vec2 probe = plan.pointOnFace(wall, side, station, kSliver + step * kProbeStep);
        if (const std::optional<RoomId> room = building.roomAt(plan[wall].level, probe)) {
            return room;
        }
        const std::vector<WallId> covering =
            filtered(building.wallsOver(plan[wall].level, Bounds::near(probe, kFlush)),
                     [&](WallId other) { return building.footprint(other).isNear(probe, kFlush); });
        if (covering.empty()) {
            return RoomId{};
        }
        if (!nearlyParallel(plan.centreLine(covering[0]).tangentNear(probe).direction, line.tangentAt(station))) {
            break;
        }
    }
    return std::nullopt;
}

/// The wall's ends, and the stations between them that are abreast of a corner of a room.
std::vector<double> stationsOfRoomCorners(const Plan& plan, const Building& building, WallId wall) {
    const CentreLine line = plan.centreLine(wall);
    std::vector<double> stations{0.0, line.length()};
    const Bounds near = building.boundsOf(wall).grown(kThickestLining).column();
    for (const RoomId room : building.within<Room>(near, plan[wall].level)) {
        for (const Polygon& ring : building[room].clear.rings()) {
            Vec2 before = ring.back();
            for (const auto [corner, next] : sidesOf(ring)) {
                const double station = withoutNoise(line.stationOf(corner));
                if (Interval{0.0, line.length()}.contains(station, -kSliver) &&
                    std::abs(line.lateralOf(corner)) < plan[wall].thickness / 2.0 + kThickestLining &&
                    !nearlyParallel(glm::normalize(corner - before), glm::normalize(next - corner))) {
                    stations.push_back(station);
                }
                before = corner;
            }
        }
    }
    std::ranges::sort(stations);
    return stations;
}

/// Joins neighbours that agree. One that shows less than the one before it, as under a partition, is left as a gap.
std::vector<Frontage> joinedWhereAlike(const std::vector<Frontage>& pieces) {
    std::vector<Frontage> result;
    for (const Frontage& piece : pieces) {
        if (result.empty() || !result.back().outlook.agreesWith(piece.outlook)) {
            result.push_back(piece);
            continue;
        }
        result.back().outlook.learnFrom(piece.outlook);
        if (result.back().outlook == piece.outlook) {
            result.back().stations.to = piece.stations.to;
        }
    }
    return result;
}

/// Divides the wall wherever the room on either side changes. The frontages meet end to end.
std::vector<Frontage> frontagesOf(const Plan& plan, const Building& building, WallId wall) {
    const CentreLine line = plan.centreLine(wall);
    const auto frontageOver = [&](Interval stations) {
        return Frontage{stations,
                        {{spaceFacing(plan, building, wall, stations.middle(), Side::Left),
                          spaceFacing(plan, building, wall, stations.middle(), Side::Right)}}};
    };
    // A sloping arc cannot be split, and one straight cut would cross more than a half circle twice.
    const bool canBeCut = !line.isArc() || (plan.topOf(wall).isLevel() && std::abs(plan[wall].bulge) <= 1.0);
    const std::vector<double> stations = canBeCut ? stationsOfRoomCorners(plan, building, wall) : std::vector<double>{};
    std::vector<Frontage> frontages;
    for (std::size_t i = 1; i < stations.size(); ++i) {
        if (stations[i] - stations[i - 1] > kSliver) {
            frontages.push_back(frontageOver({stations[i - 1], stations[i]}));
        }
    }
    frontages = joinedWhereAlike(filtered(
        joinedWhereAlike(frontages), [](const Frontage& each) { return each.stations.length() > kShortestFrontage; }));
    if (frontages.empty()) {
        return {frontageOver({0.0, line.length()})};
    }
    frontages.front().stations.from = 0.0;
    frontages.back().stations.to = line.length();
    for (std::size_t i = 1; i < frontages.size(); ++i) {
        frontages[i].stations.from = frontages[i - 1].stations.to =
            withoutNoise((frontages[i - 1].stations.to + frontages[i].stations.from) / 2.0);
    }
    return frontages;
}

/// An opening that reaches into the part from beyond it keeps the wall that it needs.
WallPortion sparingOpenings(const Plan& plan, WallPortion part) {
    const Interval whole = part.stations;
    const double length = plan.centreLine(part.wall).length();
    for (const OpeningId id : plan.openingsIn(part.wall)) {
        const Opening& opening = plan[id];
        if (whole.from > 0.0 && opening.position <= whole.from) {
            part.stations.from = std::max(part.stations.from, opening.position + opening.width / 2.0);
        } else if (whole.to < length && opening.position > whole.to) {
            part.stations.to = std::min(part.stations.to, opening.position - opening.width / 2.0);
        }
    }
    return part.stations.length() > kSliver ? part : WallPortion{part.wall, whole};
}

bool reachesEnd(const Plan& plan, const WallPortion& part, End end) {
    return end == End::Start ? part.stations.from <= 0.0 : part.stations.to >= plan.centreLine(part.wall).length();
}

}  // namespace

std::vector<WallPortion> stretchOf(const Plan& plan, const Building& building, const Subject& wall) {
    const WallId clicked{wall.id};
    const CentreLine line = plan.centreLine(clicked);
    const double station = line.stationOf(onPlan(wall.point));
    Frontage own = std::ranges::max(frontagesOf(plan, building, clicked), {}, [&](const Frontage& each) {
        return each.stations.overlap({station, station});
    });
    const WallPortion first = sparingOpenings(plan, {clicked, own.stations});
    std::vector<WallPortion> stretch{first};
    // With no room to go by, a wall ends at the first that meets it.
    if (!own.outlook.hasRoomOtherThan({})) {
        return stretch;
    }
    std::vector<WallId> untried = segmentOf(plan, building, clicked, wall.side, onPlan(wall.point));
    std::erase(untried, clicked);
    for (End end : kEnds) {
        // A scrap under a partition may be the next room's corner, and counts only if the stretch goes on beyond it.
        std::vector<WallPortion> doubtful;
        for (WallPortion last = first; reachesEnd(plan, last, end);) {
            const JointId joint = plan[last.wall].at(end).joint;
            const auto found = std::ranges::find_first_of(untried, plan.wallsAt(joint));
            if (found == untried.end()) {
                break;
            }
            const WallId next = *found;
            untried.erase(found);
            end = opposite(plan[next].endOn(joint));
            const std::vector<Frontage> frontages = frontagesOf(plan, building, next);
            Frontage beyond = end == End::Finish ? frontages.front() : frontages.back();
            if (glm::dot(plan.centreLine(next).chordDirection(), line.chordDirection()) < 0.0) {
                std::ranges::reverse(beyond.outlook.spaces);
            }
            if (!own.outlook.agreesWith(beyond.outlook)) {
                break;
            }
            own.outlook.learnFrom(beyond.outlook);
            last = doubtful.emplace_back(sparingOpenings(plan, {next, beyond.stations}));
            if (own.outlook == beyond.outlook) {
                append(stretch, std::exchange(doubtful, {}));
            }
        }
    }
    return stretch;
}

std::vector<WallPortion> ownPortionsOf(const Plan& plan, const Building& building, RoomId room) {
    std::vector<WallPortion> parts;
    for (const WallId wall : building.wallsOver(building[room].level, building.boundsOf(room).grown(kThickestLining))) {
        for (const Frontage& frontage : frontagesOf(plan, building, wall)) {
            if (holds(frontage.outlook.spaces, std::optional(room)) && !frontage.outlook.hasRoomOtherThan(room)) {
                parts.push_back(sparingOpenings(plan, {wall, frontage.stations}));
            }
        }
    }
    return parts;
}

std::vector<HalfPlane> cutsAcross(const Plan& plan, const Building& building, const std::vector<Subject>& selected) {
    if (selected.size() != 1 || !selected[0].is<Wall>() || !elementOf(building, selected[0])) {
        return {};
    }
    std::vector<HalfPlane> cuts;
    for (const WallPortion& part : stretchOf(plan, building, selected[0])) {
        const CentreLine line = plan.centreLine(part.wall);
        if (!reachesEnd(plan, part, End::Start)) {
            cuts.push_back({line.pointAt(part.stations.from), -line.tangentAt(part.stations.from)});
        }
        if (!reachesEnd(plan, part, End::Finish)) {
            cuts.push_back({line.pointAt(part.stations.to), line.tangentAt(part.stations.to)});
        }
    }
    return cuts;
}

}  // namespace clearspan
