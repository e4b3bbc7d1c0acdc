#include "core/base/phrase.h"
#include "core/derive/wall_shell.h"
#include "core/dimension/element_dimensions.h"
#include "core/edit/add_lining.h"
#include "core/edit/clear_span.h"
#include "core/edit/elements.h"
#include "core/edit/move_walls.h"
#include "core/edit/require_length.h"
#include "core/edit/reshape_walls.h"
#include "core/edit/roofs.h"
#include "core/query/wall_face.h"

namespace clearspan {
namespace {

/// A longer piece behind a lining is a wall in its own right.
constexpr double kLongestHiddenEnd = 0.6;

/// The selected wall at the place where it was clicked.
struct WallSpot {
    WallId id;
    Vec2 point;  // on the selected face
    Vec2 along;
    Vec2 outward;
    double bottom;
    Slope top;
    std::vector<WallId> walls;  // all that make up the face
};

/// From the middle of the chord between the ends of a curved face, to the middle of that face.
std::array<Vec2, 2> bowOf(const Plan& plan, const Building& building, WallId id, double lateral) {
    const CentreLine line = plan.centreLine(id);
    Interval stations{line.length() / 2.0, line.length() / 2.0};
    for (const Vec2 corner : wallOutline(building, id)) {
        if (std::abs(line.lateralOf(corner) - lateral) < plan[id].thickness / 4.0) {
            stations = {std::min(stations.from, line.stationOf(corner)), std::max(stations.to, line.stationOf(corner))};
        }
    }
    return {(line.pointAt(stations.from, lateral) + line.pointAt(stations.to, lateral)) / 2.0,
            line.pointAt(stations.middle(), lateral)};
}

Dimension faceBow(const Plan& plan, const Building& building, const WallSpot& spot, double lateral) {
    const auto [from, to] = bowOf(plan, building, spot.id, lateral);
    const double bulge = plan[spot.id].bulge;
    const CentreLine line = plan.centreLine(spot.id);
    Dimension bow = spanBetween(DimensionName::Bow, atHeight(from, spot.bottom),
                                atHeight(leftOf(line.chordDirection()) * std::copysign(1.0, bulge), 0.0),
                                withoutNoise(glm::distance(from, to)));
    bow.movable = {End::Finish};
    bow.set = [=](Transaction& transaction, Subject&, const Retype& retype) {
        requireLength(transaction.plan(), term("A wall's bow"), retype.value, 0.01);
        const auto remeasure = [&] {
            const std::array<Vec2, 2> now = bowOf(transaction.plan(), transaction.building(), spot.id, lateral);
            return glm::distance(now[0], now[1]);
        };
        adjustTo(transaction, retype.value, remeasure, [&](double change) {
            bendWall(transaction, spot.id,
                     bulge + std::copysign(2.0, bulge) * change / glm::distance(line.start(), line.end()),
                     retype.options);
        });
    };
    return bow;
}

/// A new radius bends the wall between the same ends.
Dimension faceRadius(const Plan& plan, WallId id, double lateral) {
    const CentreLine line = plan.centreLine(id);
    const double bulge = plan[id].bulge;
    const double outside = lateral * std::copysign(1.0, bulge);
    const double halfChord = glm::distance(line.start(), line.end()) / 2.0;
    Dimension radius{
        .name = DimensionName::FaceRadius, .value = withoutNoise(line.radius() + outside), .movable = {End::Finish}};
    radius.set = [=](Transaction& transaction, Subject&, const Retype& retype) {
        requireLength(transaction.plan(), term("A radius between those ends"), retype.value, halfChord + outside);
        const double quarterSweep = std::asin(std::min(1.0, halfChord / (retype.value - outside))) / 2.0;
        // More than half a circle stays so.
        const double steepness =
            std::abs(bulge) > 1.0 + kRoundOff ? 1.0 / std::tan(quarterSweep) : std::tan(quarterSweep);
        bendWall(transaction, id, std::copysign(steepness, bulge), retype.options);
    };
    return radius;
}

/// `end` picks one end of a sloping wall.
Dimension wallHeight(const Plan& plan, const WallSpot& spot, std::optional<End> end, Vec2 place) {
    const Wall& wall = plan[spot.id];
    Dimension height =
        spanBetween(DimensionName::Height, atHeight(place, spot.bottom), kUp, spot.top.at(place) - spot.bottom);
    height.site->across = end ? Vec3() : atHeight(spot.point - place, 0.0);
    height.movable = {End::Finish};
    std::vector<WallId> alike = end ? std::vector{spot.id} : spot.walls;
    std::erase_if(alike, [&](WallId id) {
        return plan[id].start.height != wall.start.height || plan[id].finish.height != wall.finish.height;
    });
    // A sloping wall's height is read at the face's corner, a little way along from the end that stores it.
    height.set = [=, shown = height.value, stored = wall.at(end.value_or(End::Start)).height - wall.base](
                     Transaction& transaction, Subject&, const Retype& retype) {
        requireLength(transaction.plan(), term("A wall's height"), retype.value, 0.01);
        if (!end) {
            setWallHeight(transaction, alike, end, withoutNoise(stored + retype.value - shown));
            return;
        }
        adjustTo(
            transaction, retype.value, [&] { return transaction.plan().topOf(spot.id).at(place) - spot.bottom; },
            [&](double change) { setWallHeight(transaction, alike, end, stored + change); });
    };
    return height;
}

/// A wall that carries the roof takes that along. Any other can only be made lower.
Dimension heightUnderRoof(const Plan& plan, const Building& building, const WallSpot& spot) {
    const LevelId level = plan[spot.id].level;
    Dimension height = spanBetween(DimensionName::Height, atHeight(spot.point, spot.bottom), kUp,
                                   spot.top.at(spot.point) - spot.bottom);
    const std::optional<RoofId> roof = roofOver(plan, building, level, spot.point);
    const bool carries = roof && carriesRoof(plan, spot.id, building[*roof]);
    height.movable = {End::Finish};
    height.set = [=](Transaction& transaction, Subject&, const Retype& retype) {
        const Plan& now = transaction.plan();
        const auto remeasure = [&] {
            return transaction.building().topOf(now, spot.id, spot.point).at(spot.point) - spot.bottom;
        };
        adjustTo(transaction, retype.value, remeasure, [&](double change) {
            if (carries) {
                raiseSlope(transaction, *roof, spot.point, change);
            } else {
                setWallHeight(transaction, {spot.id}, {},
                              spot.top.at(spot.point) + change - now[level].elevation - now[spot.id].base);
            }
        });
    };
    return height;
}

/// Square to the selected face.
double thicknessBehind(const Plan& plan, const WallSpot& spot) {
    if (plan[spot.id].taper == 0.0) {
        return plan[spot.id].thickness;
    }
    const Line back = plan.faceLine(spot.id, opposite(sideFacing(plan, spot.id, spot.point)), spot.point);
    return glm::distance(spot.point, intersection({spot.point, spot.outward}, back).value_or(spot.point));
}

/// The thickness at one end of a wall that tapers. The face behind turns, and the other end keeps its thickness.
Dimension endThickness(const Plan& plan, const WallSpot& spot, const WallSpot& otherEnd) {
    const double metres = thicknessBehind(plan, spot);
    Dimension thickness =
        spanBetween(metres < thicknessBehind(plan, otherEnd) ? DimensionName::ThinEnd : DimensionName::ThickEnd,
                    atHeight(spot.point, spot.top.at(spot.point)), atHeight(-spot.outward, 0.0), metres);
    thickness.movable = {End::Finish};
    thickness.set = [=, side = sideFacing(plan, spot.id, spot.point)](Transaction& transaction, Subject&,
                                                                      const Retype& retype) {
        taperWall(transaction, spot.id, side, otherEnd.point, spot.point, retype.value, retype.options);
    };
    return thickness;
}

Dimension wallThickness(const Plan& plan, const Building& building, const WallSpot& spot) {
    const double metres = withoutNoise(thicknessBehind(plan, spot));
    const Vec3 from = atHeight(spot.point, spot.top.at(spot.point));
    const Vec3 inward = atHeight(-spot.outward, 0.0);
    Dimension thickness{.name = DimensionName::Thickness, .value = metres, .site = Site{from}, .direction = inward};
    thickness.movable = {End::Finish, End::Start};
    // A lining stays against its wall.
    if (const std::optional<Side> back = backOfLining(plan, building, spot.id)) {
        thickness.movable = {glm::dot(leftOf(spot.along), spot.outward) * leftward(*back) > 0.0 ? End::Finish
                                                                                                : End::Start};
    }
    std::vector<WallId> alike = spot.walls;
    std::erase_if(alike, [&](WallId id) { return plan[id].thickness != plan[spot.id].thickness; });
    // An arc's sides are told apart by its chord.
    const Vec2 left = leftOf(plan.centreLine(spot.id).chordDirection());
    const Vec2 selected = glm::dot(leftOf(spot.along), spot.outward) > 0.0 ? left : -left;
    thickness.set = [=](Transaction& transaction, Subject&, const Retype& retype) {
        thickenWalls(transaction, alike, retype.moving == End::Finish ? selected : -selected, retype.value - metres,
                     retype.options);
    };
    return thickness;
}

/// The clear span of the room on one side. It is what changes when the wall moves.
std::optional<Dimension> spanBeside(const Plan& plan, const Building& building, const WallSpot& spot,
                                    bool selectedSide) {
    const Wall& wall = plan[spot.id];
    const Side side = sideFacing(plan, spot.id, spot.point + spot.outward * kSliver);
    const Line back = plan.faceLine(spot.id, opposite(side), spot.point);
    const Vec2 outward = selectedSide ? spot.outward : leftOf(back.direction) * -leftward(side);
    const Vec2 start = (selectedSide ? spot.point : back.point) + outward * kSliver;
    std::optional<Dimension> span =
        roomSpan(building, selectedSide ? DimensionName::ClearInFront : DimensionName::ClearBehind, wall.level,
                 {start, outward});
    if (span) {
        std::ranges::sort(span->movable);
    }
    return span;
}

/// The face's walls, and the short ends of them that a lining has cut off and covers.
std::vector<WallId> withHiddenEnds(const Plan& plan, const Building& building, const WallFace& face) {
    std::vector<WallId> walls = face.walls;
    for (const FaceEnd& end : face.ends) {
        for (const WallId next : plan.wallsAt(plan[end.last].at(end.end).joint)) {
            const CentreLine line = plan.centreLine(next);
            if (!holds(walls, next) && !line.isArc() && line.length() < kLongestHiddenEnd &&
                nearlyParallel(line.chordDirection(), face.line.direction) &&
                !faceOf(plan, building, next, sideFacing(plan, next, line.start() + face.outward), line.start())) {
                walls.push_back(next);
            }
        }
    }
    return walls;
}

}  // namespace

std::vector<Dimension> wallDimensions(const Plan& plan, const Building& building, const Subject& subject) {
    const WallId id{subject.id};
    const Wall& wall = plan[id];
    const CentreLine line = plan.centreLine(id);
    const std::optional<WallFace> whole = faceOf(plan, building, id, subject.side, onPlan(subject.point));
    const std::optional<WallFace> face =
        whole && whole->walls.size() > 1
            ? partOf(plan, *whole, segmentOf(plan, building, id, subject.side, onPlan(subject.point)))
            : whole;
    const Interval range = face ? face->extent : Interval{0.0, line.length()};
    const double margin = std::min(0.02, range.length() / 2.0);
    const double station = std::clamp(line.stationOf(onPlan(subject.point)), range.from + margin,
                                      std::max(range.from + margin, range.to - margin));
    const double lateral = leftward(subject.side) * wall.thickness / 2.0;
    const std::vector<WallId> walls = face ? withHiddenEnds(plan, building, *face) : std::vector{id};
    const auto spotAt = [&](double at) {
        const Vec2 point = plan.pointOnFace(id, subject.side, at);
        const Vec2 along = wall.taper == 0.0 ? line.tangentAt(at) : plan.faceLine(id, subject.side, point).direction;
        const Vec2 outward = leftOf(along) * leftward(subject.side);
        return WallSpot{id,
                        point,
                        along,
                        outward,
                        footOfFace(plan, building, id, point + outward * kSliver),
                        building.topOf(plan, id, point),
                        walls};
    };
    const WallSpot spot = spotAt(station);
    // The height and the thickness are taken to one side, which leaves the clicked place free to take hold of.
    const double aside =
        station < range.middle() ? std::min(range.to - station, 2.4) : std::max(range.from - station, -2.4);

    std::vector<Dimension> result;
    if (face) {
        result.push_back(faceLength(plan, building, DimensionName::Length, *face, subject));
        if (whole && whole->extent != face->extent) {
            result.push_back(faceLength(plan, building, DimensionName::WholeLength, *whole, subject));
        }
    } else if (line.isArc()) {
        result.push_back(faceBow(plan, building, spot, lateral));
        result.push_back(faceRadius(plan, id, lateral));
    }
    if (spot.top != plan.topOf(id)) {
        result.push_back(heightUnderRoof(plan, building, spot));
    } else if (spot.top.isLevel()) {
        result.push_back(wallHeight(plan, spot, {}, spotAt(station + aside * 0.7).point));
    } else {
        for (const End end : kEnds) {
            const double at = end == End::Start ? std::max(range.from, -wall.thickness)
                                                : std::min(range.to, line.length() + wall.thickness);
            result.push_back(wallHeight(plan, spot, end, line.pointAt(at, lateral)));
            result.back().name = (end == End::Start) == (wall.start.height < wall.finish.height)
                                     ? DimensionName::LowEnd
                                     : DimensionName::HighEnd;
        }
    }
    // A face may run on over walls that taper otherwise.
    const Interval own{std::max(range.from, 0.0), std::min(range.to, line.length())};
    const bool tapers = face && std::abs(wall.taper) * own.length() > kSameReading;
    result.push_back(wallThickness(plan, building, spotAt(tapers ? own.middle() : station + aside * 0.35)));
    if (tapers) {
        result.push_back(endThickness(plan, spotAt(own.from), spotAt(own.to)));
        result.push_back(endThickness(plan, spotAt(own.to), spotAt(own.from)));
    }
    for (const bool selectedSide : {true, false}) {
        if (std::optional<Dimension> span = spanBeside(plan, building, spot, selectedSide)) {
            result.push_back(std::move(*span));
        }
    }
    if (face) {
        append(result, cornerAngles(plan, building, id, *face));
    }
    append(result, framingDimensions(plan, building, id));
    return result;
}

}  // namespace clearspan
