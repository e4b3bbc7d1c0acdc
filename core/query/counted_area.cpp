#include "core/query/counted_area.h"

#include "core/derive/box_shape.h"
#include "core/query/ceilings.h"
#include "core/query/opening_sides.h"

namespace clearspan {
namespace {

// The Wohnflächenverordnung, §§ 3 and 4.
constexpr double kCountsInFull = 2.0;
constexpr double kCountsByHalf = 1.0;
constexpr double kShareOfTerrace = 0.25;
constexpr double kHighestCountedPier = 1.5;
constexpr double kLargestCountedPier = 0.1;
constexpr double kShallowestCountedNiche = 0.13;
constexpr std::size_t kMostCountedRisers = 3;

constexpr double kCarrezHeight = 1.8;

/// A stair whose foot is nearer to a floor's height starts from it.
constexpr double kNearestFoot = 0.3;

std::vector<double> heightsOfRule(const Rules& rules) {
    return rules.area == AreaRule::Woflv
               ? std::vector{kCountsByHalf, kCountsInFull}
               : std::vector{rules.area == AreaRule::Carrez ? kCarrezHeight : rules.leastHeight};
}

/// The steps of each stair that starts from the room's floor.
std::map<BoxId, std::vector<Prism>> stairsIn(const Plan& plan, const Building& building, const Room& room) {
    std::map<BoxId, std::vector<Prism>> steps;
    Bounds reach = Bounds::of(room.clear.outline, room.floor - kNearestFoot, room.floor + kNearestFoot);
    for (const BoxId box : building.within<Box>(reach)) {
        const Bounds whole = building.boundsOf(plan.ancestryOf(box).back());
        reach.high.y = std::max(reach.high.y, whole.high.y);
    }
    for (const Solid* solid : building.solidsWithin(reach, [](Role role) { return role == Role::Stair; })) {
        const BoxId stair = plan.ancestryOf(BoxId{solid->owner.id}).back();
        if (!solid->prism.frame && std::abs(envelopeOf(plan, stair).bottom - room.floor) < kNearestFoot) {
            steps[stair].push_back(solid->prism);
        }
    }
    return steps;
}

/// What is left out whatever is overhead.
std::vector<Polygon> areasNotCounted(const Plan& plan, const Building& building, const Room& room, const Rules& rules) {
    std::vector<Polygon> out = room.wells;
    for (const Prism& member : room.members) {
        if (rules.area != AreaRule::Woflv || (member.bounds().high.y - room.floor > kHighestCountedPier + kTolerance &&
                                              signedArea(member.outline) > kLargestCountedPier + kRoundOff)) {
            out.push_back(member.outline);
        }
    }
    for (const auto& [id, stair] : stairsIn(plan, building, room)) {
        std::set<long> treads;
        for (const Prism& step : stair) {
            treads.insert(std::lround(step.top.height / kSliver));
        }
        const std::size_t risers = treads.size() + (plan[id].flights && plan[id].flights->endsAtFloor ? 1 : 0);
        for (const Prism& step : stair) {
            const bool isOut = rules.area == AreaRule::LeastHeight
                                   ? step.bottom < room.floor + rules.leastHeight
                                   : rules.area == AreaRule::Carrez || risers > kMostCountedRisers;
            if (isOut) {
                out.push_back(step.outline);
            }
        }
    }
    return out;
}

/// Without the columns that stand in it.
double floorAreaOf(const Building& building, const OpeningPlace& place) {
    const Polygon hole = place.outline();
    const double height = place.heights.from + kSliver;
    std::vector<Polygon> members;
    for (const Solid* solid : building.solidsWithin(Bounds::of(hole, height, height))) {
        if (solid->role == Role::Member && !solid->prism.frame) {
            members.push_back(solid->prism.outline);
        }
    }
    return members.empty() ? signedArea(hole) : areaOf(difference({hole}, members));
}

/// The openings whose sills are a floor of the room, each with the area that is the room's.
std::vector<std::pair<OpeningId, double>> thresholdsOf(const Plan& plan, const Building& building, const Room& room) {
    std::vector<std::pair<OpeningId, double>> thresholds;
    const Bounds area = Bounds::of(room.clear.outline, room.floor, room.floor).grown(kWidestCavity);
    for (const OpeningId id : building.within<Opening>(area, room.level)) {
        const OpeningPlace place = placeOf(plan, id);
        double own = 0.0;
        double all = 0.0;
        for (const Side side : {Side::Left, Side::Right}) {
            const std::optional<RoomId> beyond = roomBeyond(plan, building, id, side);
            // The floor of a doorway is that of the rooms that are level with it.
            if (beyond && building[*beyond].hasFloor && std::abs(building[*beyond].floor - place.heights.from) < 0.02) {
                own += &building[*beyond] == &room ? 1.0 : 0.0;
                all += 1.0;
            }
        }
        if (own > 0.0) {
            thresholds.emplace_back(id, floorAreaOf(building, place) * own / all);
        }
    }
    return thresholds;
}

double countedNichesOf(const Plan& plan, const Building& building, const Room& room) {
    double area = 0.0;
    for (const auto& [id, floor] : thresholdsOf(plan, building, room)) {
        const Opening& niche = plan[id];
        if (niche.kind == OpeningKind::Niche && niche.depth > kShallowestCountedNiche + kTolerance) {
            area += floor * (niche.height >= kCountsInFull ? 1.0 : niche.height >= kCountsByHalf ? 0.5 : 0.0);
        }
    }
    return area;
}

}  // namespace

double countedAreaOf(const Plan& plan, const Building& building, const Room& room, const Rules& rules) {
    if (!room.hasFloor) {
        return 0.0;
    }
    const std::vector<Polygon> out = areasNotCounted(plan, building, room, rules);
    const auto areaHigherThan = [&](double height) {
        std::vector<Polygon> taken = areasLowerThan(plan, building, room, height, Overhead::Anything);
        append(taken, out);
        return taken.empty() ? room.clear.area() : areaOf(difference(room.clear.rings(), taken));
    };
    if (rules.area == AreaRule::LeastHeight) {
        return areaHigherThan(rules.leastHeight);
    }
    const double underSky = room.ceiling ? 0.0 : areaHigherThan(kHighestCeiling);
    if (rules.area == AreaRule::Carrez) {
        return areaHigherThan(kCarrezHeight) - underSky;
    }
    return (areaHigherThan(kCountsByHalf) + areaHigherThan(kCountsInFull)) / 2.0 - underSky * (1.0 - kShareOfTerrace) +
           countedNichesOf(plan, building, room);
}

std::string titleOfAreaRule(const Rules& rules, DisplayUnits units) {
    return rules.area == AreaRule::Woflv    ? "WoFlV"
           : rules.area == AreaRule::Carrez ? "Carrez"
                                            : phrase("over %1", formatLength(rules.leastHeight, units));
}

double flooringOf(const Plan& plan, const Building& building, RoomId room) {
    double area = building[room].hasFloor ? building[room].floorArea : 0.0;
    for (const auto& [opening, floor] : thresholdsOf(plan, building, building[room])) {
        area += floor;
    }
    return area;
}

std::vector<HeightLine> heightLinesOf(const Plan& plan, const Building& building, const Room& room,
                                      const Rules& rules) {
    std::vector<HeightLine> lines;
    for (const double height : room.hasFloor ? heightsOfRule(rules) : std::vector<double>()) {
        const std::vector<Polygon> low = areasLowerThan(plan, building, room, height, Overhead::Slopes);
        if (low.empty()) {
            continue;
        }
        const std::vector<Polygon> walls = room.clear.rings();
        HeightLine line{height};
        for (const Polygon& ring : ringsOf(difference(walls, low))) {
            for (const auto [from, to] : sidesOf(ring)) {
                const Vec2 middle = (from + to) / 2.0;
                if (std::ranges::none_of(
                        walls, [&](const Polygon& face) { return distanceToBoundary(face, middle) < kHair; })) {
                    line.strokes.push_back({from, to});
                }
            }
        }
        if (!line.strokes.empty()) {
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

}  // namespace clearspan
