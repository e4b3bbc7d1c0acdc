#include "core/proposal/wall_match.h"

#include "core/derive/wall_shape.h"

namespace clearspan {
namespace {

Interval ordered(double one, double other) { return {std::min(one, other), std::max(one, other)}; }

}  // namespace

std::vector<Overlap> overlapsOf(const Plan& plan, WallId wall, const Plan& other, Match match) {
    const CentreLine line = plan.centreLine(wall);
    std::vector<Overlap> overlaps;
    for (const WallId id : other.wallsNear(plan[wall].level, plan.planBounds(wall))) {
        const CentreLine theirs = other.centreLine(id);
        const Interval abreast = ordered(line.stationOf(theirs.start()), line.stationOf(theirs.end()));
        const Interval own{std::max(abreast.from, 0.0), std::min(abreast.to, line.length())};
        const auto agreesAt = [&](double station) {
            const Vec2 point = line.pointAt(station);
            const double gained = (other.thicknessAt(id, point) - plan.thicknessAt(wall, point)) / 2.0;
            const double allowed = match == Match::Same      ? -std::abs(gained)
                                   : match == Match::Thicker ? gained
                                                             : -gained;
            return std::abs(theirs.lateralOf(point)) < allowed + kSameReading &&
                   nearlyParallel(line.tangentAt(station), theirs.tangentNear(point).direction);
        };
        const auto heightsIn = [](const Wall& data) {
            return Interval{data.base, std::max(data.start.height, data.finish.height)};
        };
        if (own.length() > kSliver && heightsIn(plan[wall]).overlap(heightsIn(other[id])) > 0.0 &&
            std::ranges::all_of(std::array{own.from, own.middle(), own.to}, agreesAt)) {
            const double first = theirs.stationOf(line.pointAt(own.from));
            const double last = theirs.stationOf(line.pointAt(own.to));
            overlaps.push_back({id, own, ordered(first, last), first > last});
        }
    }
    std::ranges::stable_sort(overlaps, std::greater<>(), [](const Overlap& each) { return each.own.length(); });
    return overlaps;
}

Intervals stretchesOutside(const Plan& plan, WallId wall, const std::vector<Overlap>& overlaps) {
    Intervals rest{{0.0, plan.centreLine(wall).length()}};
    for (const Overlap& overlap : overlaps) {
        rest = subtracted(rest, overlap.own);
    }
    std::erase_if(rest, [](Interval stretch) { return stretch.length() <= kSliver; });
    return rest;
}

Wall partBetween(const Plan& plan, WallId wall, Vec2 from, Vec2 to) {
    const CentreLine line = plan.centreLine(wall);
    const double run = line.stationOf(to) - line.stationOf(from);
    const auto endAt = [&](Vec2 point) {
        const double height = plan.topOf(wall).at(point) - plan[plan[wall].level].elevation;
        return WallEnd{.height =
                           plan.topOf(wall).isLevel() ? plan[wall].start.height : std::max(0.0, withoutNoise(height))};
    };
    Wall part = plan[wall];
    part.start = endAt(from);
    part.finish = endAt(to);
    if (std::abs(std::abs(run) - line.length()) > kRoundOff) {
        part.bulge = line.bulgeOf(std::abs(run));
    }
    part.thickness = std::max(kSliver, plan.thicknessAt(wall, (from + to) / 2.0));
    if (run < 0.0) {
        part.swapSides();
        part.taper = 0.0 - part.taper;
    }
    return part;
}

}  // namespace clearspan
