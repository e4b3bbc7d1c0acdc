#include "core/query/wall_face.h"

#include "core/base/phrase.h"

namespace clearspan {
namespace {

/// A smaller step between two walls is no corner.
constexpr double kLeastStep = 0.002;

struct Stretch {
    WallId wall;
    Interval stations;
};

/// Sorts the walls along a face's line into those that form it and those that stand out from it.
struct Sighting {
    std::vector<Stretch> forming;
    std::vector<Stretch> blocking;

    void add(const WallFace& face, WallId wall, const Polygon& facet, bool tallEnough) {
        double proudest = -1.0;
        std::vector<double> flush;
        for (const Vec2 corner : facet) {
            const double proud = glm::dot(corner - face.line.point, face.outward);
            proudest = std::max(proudest, proud);
            if (std::abs(proud) <= kLeastStep) {
                flush.push_back(face.line.stationOf(corner));
            }
        }
        if (proudest > kLeastStep) {
            std::optional<Interval> stations = crossing(facet, face.line);
            stations = stations ? stations
                                : crossing(facet, {face.line.point + face.outward * kLeastStep, face.line.direction});
            if (stations) {
                blocking.push_back({wall, *stations});
            }
        } else if (flush.size() >= 2 && tallEnough) {
            forming.push_back({wall, {std::ranges::min(flush), std::ranges::max(flush)}});
        }
    }

    Intervals exposed() const {
        Intervals all = mapped<Interval>(forming, [&](const Stretch& stretch) { return stretch.stations; });
        all = merged(all, kTouching);
        for (const Stretch& stretch : blocking) {
            all = subtracted(all, stretch.stations);
        }
        return all;
    }
};

Sighting sightAlong(const Plan& plan, const Building& building, WallId wall, const WallFace& face, Interval range) {
    const Wall& own = plan[wall];
    Sighting sighting;
    const Bounds area = Bounds::of({face.line.at(range.from), face.line.at(range.to)}).grown(2.0 * kLeastStep);
    for (const WallId id : building.wallsOver(own.level, area)) {
        const Wall& other = plan[id];
        const bool tallEnough =
            std::max(other.start.height, other.finish.height) > std::min(own.start.height, own.finish.height) - 0.2;
        for (const Polygon& facet : other.base <= own.base ? building.footprint(id).facets : std::vector<Polygon>{}) {
            sighting.add(face, id, facet, tallEnough && !plan.centreLine(id).isArc());
        }
    }
    return sighting;
}

FaceEnd endOf(const Plan& plan, const WallFace& face, const Sighting& sighting, double station, double way) {
    FaceEnd result;
    double furthest = -1e18;
    for (const WallId id : face.walls) {
        for (const End end : kEnds) {
            if (const double reach = way * face.line.stationOf(plan.pointOf(plan[id].at(end))); reach > furthest) {
                furthest = reach;
                result = {std::nullopt, id, end};
            }
        }
    }
    const auto crosses = [&](WallId id) {
        return !nearlyParallel(plan.centreLine(id).chordDirection(), face.line.direction);
    };
    for (const WallId id : plan.wallsAt(plan[result.last].at(result.end).joint)) {
        result.crossing = crosses(id) ? id : result.crossing;
    }
    std::optional<WallId> blocker;
    for (const Stretch& stretch : sighting.blocking) {
        if (stretch.stations.contains(station, kFlush)) {
            (crosses(stretch.wall) ? blocker : result.pier) = stretch.wall;
        }
    }
    // The wall at the last joint may be hidden behind the pier, some way further on.
    result.crossing = blocker || result.pier ? blocker : result.crossing;
    return result;
}

}  // namespace

std::optional<WallFace> faceOf(const Plan& plan, const Building& building, WallId wall, Side side, Vec2 near) {
    const CentreLine centre = plan.centreLine(wall);
    if (centre.isArc()) {
        return std::nullopt;
    }
    WallFace face{.line = plan.faceLine(wall, side, centre.start())};
    face.outward = leftOf(face.line.direction) * leftward(side);
    const Interval own{0.0, centre.length()};
    const double wanted = std::clamp(face.line.stationOf(near), own.from, own.to);
    Sighting sighting;
    for (Interval range = own;;) {
        sighting = sightAlong(plan, building, wall, face, range);
        Intervals exposed = sighting.exposed();
        std::erase_if(exposed, [&](Interval part) { return part.overlap(own) <= 0.0; });
        if (exposed.empty()) {
            return std::nullopt;
        }
        face.extent = std::ranges::max(exposed, {}, [&](Interval part) { return part.overlap({wanted, wanted}); });
        if (range.contains(face.extent.from) && range.contains(face.extent.to)) {
            break;
        }
        range = {std::min(range.from, face.extent.from), std::max(range.to, face.extent.to)};
    }
    face.walls = {wall};
    for (const Stretch& stretch : sighting.forming) {
        if (stretch.wall != wall && stretch.stations.overlap(face.extent) > kFlush &&
            nearlyParallel(plan.centreLine(stretch.wall).chordDirection(), face.line.direction)) {
            face.walls.push_back(stretch.wall);
        }
    }
    face.ends = {endOf(plan, face, sighting, face.extent.from, -1.0), endOf(plan, face, sighting, face.extent.to, 1.0)};
    return face;
}

std::vector<WallId> segmentOf(const Plan& plan, const Building& building, WallId wall, Side side, Vec2 near) {
    const std::optional<WallFace> face = faceOf(plan, building, wall, side, near);
    std::vector<WallId> segment{wall};
    for (std::size_t i = 0; face && i < segment.size(); ++i) {
        for (const End end : kEnds) {
            const std::vector<WallId> meeting = plan.wallsAt(plan[segment[i]].at(end).joint);
            for (const WallId other : meeting) {
                if (meeting.size() > 2 && std::ranges::count(face->walls, other) > 0 &&
                    std::ranges::count(segment, other) == 0) {
                    segment.push_back(other);
                }
            }
        }
    }
    return segment;
}

Side sideFacing(const Plan& plan, WallId wall, Vec2 point) {
    return plan.centreLine(wall).lateralOf(point) >= 0.0 ? Side::Left : Side::Right;
}

std::optional<RoomId> roomBeside(const Plan& plan, const Building& building, WallId wall, Side side) {
    return building.roomAt(plan[wall].level, plan.pointOnFace(wall, side, plan.centreLine(wall).length() / 2.0, 0.01));
}

std::string describeWall(const Plan& plan, const Building& building, WallId wall) {
    std::vector<std::string> names;
    for (const Side side : {Side::Left, Side::Right}) {
        const std::optional<RoomId> room = roomBeside(plan, building, wall, side);
        if (room && !building[*room].name.empty()) {
            names.push_back(building[*room].name);
        }
    }
    if (names.empty()) {
        return phrase("another wall");
    }
    return names.size() == 1 || names[0] == names[1] ? phrase("a wall of %1", names[0])
                                                     : phrase("the wall between %1 and %2", names[0], names[1]);
}

}  // namespace clearspan
