#include "core/query/face_scan.h"

#include <algorithm>
#include <set>

#include "core/derive/linings.h"
#include "core/geometry/extent.h"
#include "core/query/ceilings.h"
#include "core/query/ledges.h"

namespace clearspan {
namespace {

/// How far behind the face the masonry is looked for. It is less than a separator reaches into a wall.
constexpr double kBehind = 2e-7;
/// How far in front of the face what hides it is looked for. It is more than rounding moves a room's outline.
constexpr double kInFront = 2e-6;
/// What is within this of an edge's end runs to it, so that the pieces of an arc meet.
constexpr double kAtEnd = 1e-5;
constexpr double kSmallestHole = 1e-3;

/// One straight piece of a face, as an upright plane with the face's coordinates on it.
struct FaceStrip {
    Line line;
    double length;
    double station;    // of its start, along the whole face
    Interval heights;  // in the world, from the room's floor up

    FaceStrip shifted(double leftwards) const {
        return {{line.point + leftOf(line.direction) * leftwards, line.direction}, length, station, heights};
    }
    Bounds bounds() const { return Bounds::of({line.point, line.at(length)}, heights.from, heights.to); }

    /// Where the plane goes through the prism.
    Polygon sectionOf(const Prism& prism) const {
        const double height = heights.length();
        Polygon section{{0.0, 0.0}, {length, 0.0}, {length, height}, {0.0, height}};
        for (std::size_t i = 0; i < prism.faceCount() && !section.empty(); ++i) {
            const HalfSpace face = prism.face(i);
            const Vec2 outward(glm::dot(onPlan(face.outward), line.direction), face.outward.y);
            const double excess = face.excess(atHeight(line.point, heights.from));
            if (const double size = glm::length(outward); size > kNoise) {
                section = clipped(section, {outward * (-excess / (size * size)), outward / size});
            } else if (excess > 0.0) {
                section.clear();
            }
        }
        for (Vec2& corner : section) {
            corner.x = station + (corner.x < kAtEnd ? 0.0 : corner.x > length - kAtEnd ? length : corner.x);
        }
        const bool isSliver = extentOf(section, [](Vec2 corner) { return corner.x; }).length() < kAtEnd ||
                              extentOf(section, [](Vec2 corner) { return corner.y; }).length() < kTolerance;
        return isSliver ? Polygon{} : section;
    }
};

void addUnlessEmpty(std::vector<Polygon>& polygons, Polygon polygon) {
    if (!polygon.empty()) {
        polygons.push_back(std::move(polygon));
    }
}

Polygon withAllAbove(const Polygon& section, double top) {
    Polygon points = section;
    for (const Vec2 corner : section) {
        points.emplace_back(corner.x, top);
    }
    return convexHull(std::move(points));
}

/// The greatest height up to `top` that is left open over those stations.
double highestUnder(const std::vector<Polygon>& overhead, Interval stations, double top) {
    if (overhead.empty()) {
        return top;
    }
    double highest = 0.0;
    for (const Region& open :
         difference({rectangle({stations.middle(), top / 2.0}, {1.0, 0.0}, stations.length() - 2.0 * kAtEnd, top)},
                    overhead)) {
        highest = std::max(highest, extentOf(open.outline, [](Vec2 corner) { return corner.y; }).to);
    }
    return highest;
}

/// Where the plane of a jamb meets the face.
double stationOfJamb(const RoomFace& face, const Line& jamb) {
    double station = face.stationOf(jamb.point);
    for (int pass = 0; pass < 4; ++pass) {
        station = face.stationOf(intersection(face.tangentAt(station), jamb).value_or(jamb.point));
    }
    return std::clamp(station, 0.0, face.length);
}

/// Gathers what is behind a face and in front of it, in the face's coordinates.
struct FaceScan {
    const Plan& plan;
    const Building& building;
    const Room& room;

    std::vector<Polygon> masonry;
    std::vector<Polygon> glazing;
    std::set<WallId> walls;
    /// The world height of the masonry's top.
    double top = room.floor;
    /// Floors and walls of the levels above, each with all that is over it.
    std::vector<Polygon> overhead;
    /// Ledges, roofs and walls of the room's own level.
    std::vector<Polygon> covers;

    bool isStanding(const Solid& member) const { return member.prism.bottom < room.floor + kSliver; }

    void lookBehind(const FaceStrip& strip) {
        for (const Solid* solid : building.solidsWithin(strip.bounds())) {
            const bool counts = (solid->role == Role::Wall || (solid->role == Role::Member && isStanding(*solid))) &&
                                (room.ceiling || building.bodyOf(solid->owner)->level == room.level);
            if (Polygon section = counts ? strip.sectionOf(solid->prism) : Polygon{}; !section.empty()) {
                top = std::max(top, solid->prism.bounds().high.y);
                if (const WallId wall{solid->owner.id}; solid->role == Role::Wall) {
                    walls.insert(wall);
                    addUnlessEmpty(glazing, plan[wall].use == WallUse::Glazed ? section : Polygon());
                }
                masonry.push_back(std::move(section));
            }
        }
    }

    void lookInFront(const FaceStrip& strip, const std::vector<Prism>& ledges) {
        for (const Prism& ledge : ledges) {
            addUnlessEmpty(covers, strip.sectionOf(ledge));
        }
        for (const WallId wall : building.wallsOver(room.level, strip.bounds())) {
            for (const Prism& prism : building.shellOf(plan, wall)) {
                addUnlessEmpty(covers, strip.sectionOf(prism));
            }
        }
        for (const Solid* solid : building.solidsWithin(strip.bounds())) {
            const bool isRoof = solid->role == Role::Ceiling && !solid->owner.is<Room>();
            const bool isAbove =
                plan[building.bodyOf(solid->owner)->level].elevation > plan[room.level].elevation + kTolerance;
            if (solid->role == Role::Member) {
                addUnlessEmpty(covers, strip.sectionOf(solid->prism));
            } else if (stopsTape(solid->role) && (isRoof || isAbove)) {
                addUnlessEmpty(isRoof ? covers : overhead,
                               withAllAbove(strip.sectionOf(solid->prism), strip.heights.length()));
            }
        }
    }

    bool goesThroughFace(OpeningId opening, const OpeningPlace& place) const {
        return std::ranges::any_of(walls, [&](WallId wall) {
            return cuts(plan, opening, place, wall) &&
                   place.heights.overlap({building.boundsOf(wall).low.y, building.boundsOf(wall).high.y}) >
                       kTolerance &&
                   std::ranges::any_of(building.footprint(wall).facets, [&](const Polygon& facet) {
                       return penetration(facet, place.cutOutline()) >= kTolerance;
                   });
        });
    }

    std::vector<FaceOpening> openingsOf(const RoomFace& face) const {
        double thickest = 0.0;
        for (const WallId wall : walls) {
            thickest = std::max(thickest, plan[wall].thickness);
        }
        const Interval heights{room.floor, room.ceiling.value_or(top)};
        std::vector<FaceOpening> openings;
        for (const OpeningId id :
             building.within<Opening>(Bounds::of(face.line, heights.from, heights.to).grown(thickest + 0.01))) {
            const OpeningPlace place = placeOf(plan, id);
            const Line tangent = face.tangentAt(face.stationOf(place.centre));
            // The room is on the right of its face.
            const double way = std::copysign(1.0, glm::dot(place.along, tangent.direction));
            const double lined = returnOn(plan, id, place, way < 0.0 ? Side::Left : Side::Right);
            const Vec2 half = place.along * (way * (place.widthOn(-way) / 2.0 - lined));
            const Interval along{stationOfJamb(face, {place.centre - half, leftOf(place.along)}),
                                 stationOfJamb(face, {place.centre + half, leftOf(place.along)})};
            if (std::abs(cross(place.along, tangent.direction)) >= std::sin(toRadians(10.0)) ||
                (place.isBlind && place.facing == way) || along.length() <= kSmallestHole ||
                place.heights.overlap(heights) <= kSmallestHole || !goesThroughFace(id, place)) {
                continue;
            }
            const double head =
                std::min(place.heights.to - (place.arch > 0.0 ? 0.0 : lined), room.ceiling.value_or(place.heights.to)) -
                room.floor;
            const Interval seen{std::max(0.0, place.heights.from - room.floor), highestUnder(overhead, along, head)};
            if (seen.length() > kSmallestHole) {
                openings.push_back({id, along, seen, lined});
            }
        }
        std::ranges::sort(openings, {},
                          [](const FaceOpening& each) { return std::pair(each.along.from, each.opening); });
        return openings;
    }
};

}  // namespace

RoomFace faceAlong(const Plan& plan, const Building& building, const Room& room, const std::vector<Prism>& ledges,
                   Polygon line) {
    RoomFace face{.line = std::move(line)};
    const Interval heights{room.floor, room.ceiling.value_or(room.floor + kHighestCeiling)};
    FaceScan scan{plan, building, room};
    for (std::size_t i = 0; i + 1 < face.line.size(); ++i) {
        const Vec2 run = face.line[i + 1] - face.line[i];
        const FaceStrip strip{{face.line[i], glm::normalize(run)}, glm::length(run), face.length, heights};
        scan.lookBehind(strip.shifted(kBehind));
        scan.lookInFront(strip.shifted(-kInFront), ledges);
        face.length += strip.length;
    }
    append(scan.covers, scan.overhead);
    face.masonry = difference(scan.masonry, scan.covers);
    face.glazedArea = areaOf(difference(scan.glazing, scan.covers));
    if (const double highest = highestUnder(scan.overhead, {0.0, face.length}, heights.length());
        room.ceiling || highest < heights.length() - kTolerance) {
        face.ceiling = withoutNoise(highest);
    }
    face.openings = scan.openingsOf(face);
    return face;
}

}  // namespace clearspan
