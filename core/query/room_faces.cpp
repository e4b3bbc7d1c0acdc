#include "core/query/room_faces.h"

#include <algorithm>
#include <set>

namespace clearspan {
namespace {

/// More than the facets of an arc turn by.
constexpr double kLeastCorner = toRadians(4.0);
/// How far behind the face the masonry is looked for. It is less than a separator reaches into a wall.
constexpr double kBehind = 2e-7;
/// Between faces longer than the facets of an arc, this much is a corner.
constexpr double kLeastKink = toRadians(0.5);
constexpr double kLongestFacet = 0.25;

Line edgeOf(const Polygon& line, std::size_t index) {
    return {line[index], glm::normalize(line[index + 1] - line[index])};
}
double lengthOf(const Polygon& line, std::size_t index) { return glm::distance(line[index], line[index + 1]); }

std::vector<Polygon> runsBetweenCorners(const Polygon& ring) {
    const std::size_t count = ring.size();
    std::vector<std::size_t> corners;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 before = ring[i] - ring[(i + count - 1) % count];
        const Vec2 after = ring[(i + 1) % count] - ring[i];
        if (std::abs(std::atan2(cross(before, after), glm::dot(before, after))) >
            (std::min(glm::length(before), glm::length(after)) > kLongestFacet ? kLeastKink : kLeastCorner)) {
            corners.push_back(i);
        }
    }
    corners.resize(std::max<std::size_t>(corners.size(), 1));
    corners.push_back(corners[0] + count);
    std::vector<Polygon> runs(corners.size() - 1);
    for (std::size_t run = 0; run < runs.size(); ++run) {
        for (std::size_t i = corners[run]; i <= corners[run + 1]; ++i) {
            runs[run].push_back(ring[i % count]);
        }
    }
    std::ranges::rotate(runs, std::ranges::min_element(runs, {}, [](const Polygon& run) {
                            const Vec2 middle = withoutNoise((run.front() + run.back()) / 2.0);
                            return std::pair(middle.y, middle.x);
                        }));
    return runs;
}

/// Where the plane of a jamb meets the face.
double stationOfJamb(const RoomFace& face, const Line& jamb) {
    double station = face.stationOf(jamb.point);
    for (int pass = 0; pass < 4; ++pass) {
        station = face.stationOf(intersection(face.tangentAt(station), jamb).value_or(jamb.point));
    }
    return std::clamp(station, 0.0, face.length);
}

void addOpenings(RoomFace& face, const Plan& plan, const Building& building, const Room& room, double top,
                 const std::set<WallId>& walls) {
    double thickest = 0.0;
    for (const WallId wall : walls) {
        thickest = std::max(thickest, plan[wall].thickness);
    }
    for (const ElementRef near :
         building.elementsWithin(Bounds::of(face.line, room.floor, top).grown(thickest + 0.01))) {
        if (near.kind != ElementKind::Opening) {
            continue;
        }
        const OpeningPlace place = placeOf(plan, OpeningId{near.id});
        const Line tangent = face.tangentAt(face.stationOf(place.centre));
        const Vec2 half = place.along * std::copysign(place.width / 2.0, glm::dot(place.along, tangent.direction));
        const FaceOpening opening{OpeningId{near.id},
                                  {stationOfJamb(face, {place.centre - half, leftOf(place.along)}),
                                   stationOfJamb(face, {place.centre + half, leftOf(place.along)})},
                                  {std::max(0.0, place.heights.from - room.floor), place.heights.to - room.floor}};
        const auto isCut = [&](WallId wall) {
            return cuts(plan, opening.opening, place, wall) &&
                   std::ranges::any_of(building.footprint(wall).facets, [&](const Polygon& facet) {
                       return penetration(facet, place.cutOutline()) >= kTolerance;
                   });
        };
        if (std::abs(cross(place.along, tangent.direction)) < std::sin(toRadians(10.0)) &&
            opening.along.length() > 1e-3 && place.heights.overlap({room.floor, top}) > 1e-3 &&
            std::ranges::any_of(walls, isCut)) {
            face.openings.push_back(opening);
        }
    }
    std::ranges::sort(face.openings, {},
                      [](const FaceOpening& each) { return std::pair(each.along.from, each.opening); });
}

/// From `foot` above the floor. The walls that form it are added to `all`.
RoomFace faceAlong(const Plan& plan, const Building& building, const Room& room, Polygon line, double foot,
                   std::set<WallId>& all) {
    RoomFace face{.line = std::move(line), .isSetBack = foot > 0.0};
    std::set<WallId> walls;
    const double limit = room.ceiling.value_or(room.floor + 1e4);
    double top = room.floor;
    std::vector<Polygon> pieces;
    for (std::size_t i = 0; i + 1 < face.line.size(); ++i) {
        Line edge = edgeOf(face.line, i);
        edge.point += leftOf(edge.direction) * kBehind;
        const double length = lengthOf(face.line, i);
        for (const Solid* solid : building.solidsWithin(Bounds::of({edge.point, edge.at(length)}, room.floor, limit))) {
            const Prism& prism = solid->prism;
            const bool counts =
                solid->role == Role::Wall && (room.ceiling || building.bodyOf(solid->owner)->level == room.level);
            const std::optional<Interval> through = counts ? crossing(prism.outline, edge) : std::nullopt;
            if (!through || through->overlap({0.0, length}) < 1e-5) {
                continue;
            }
            // What is within rounding of the edge's end runs to it, so that the pieces of an arc meet.
            const double from = through->from < 1e-5 ? 0.0 : through->from;
            const double to = through->to > length - 1e-5 ? length : through->to;
            const auto at = [&](double station, double height) {
                return Vec2(face.length + station, height - room.floor);
            };
            Polygon piece{at(from, prism.bottom), at(to, prism.bottom), at(to, prism.top.at(edge.at(to))),
                          at(from, prism.top.at(edge.at(from)))};
            piece = clipped(clipped(piece, {{0.0, foot}, {0.0, -1.0}}), {{0.0, limit - room.floor}, {0.0, 1.0}});
            if (!piece.empty()) {
                top = std::max(top, std::min(limit, prism.bounds().high.y));
                pieces.push_back(std::move(piece));
                walls.insert(WallId{solid->owner.id});
            }
        }
        face.length += length;
    }
    face.masonry = difference(pieces, {});
    addOpenings(face, plan, building, room, room.ceiling.value_or(top), walls);
    all.merge(walls);
    return face;
}

/// None unless the wall is low and has a higher one along its back.
std::vector<RoomFace> facesAbove(const Plan& plan, const Building& building, const Room& room, WallId ledge) {
    const double top = heightsOf(plan, ledge).to - room.floor;
    if (!plan.topOf(ledge).isLevel() || plan[ledge].bulge != 0.0 ||
        top > room.ceiling.value_or(room.floor + plan[room.level].height) - room.floor - 1e-3) {
        return {};
    }
    const Polygon outline = wallOutline(building, ledge);
    std::vector<RoomFace> faces;
    std::set<WallId> unused;
    bool isBacked = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        RoomFace face = faceAlong(plan, building, room, {outline[i], outline[(i + 1) % outline.size()]}, top, unused);
        const bool isSide = nearlyParallel(edgeOf(face.line, 0).direction, plan.centreLine(ledge).chordDirection());
        if (!face.masonry.empty()) {
            isBacked = isBacked || isSide;
            faces.push_back(std::move(face));
        }
    }
    return isBacked ? faces : std::vector<RoomFace>{};
}

}  // namespace

bool RoomFace::isCurved() const { return line.size() > 2 && length - glm::distance(line.front(), line.back()) > 5e-4; }

Line RoomFace::tangentAt(double station) const {
    std::size_t i = 0;
    for (; i + 2 < line.size() && station > lengthOf(line, i); ++i) {
        station -= lengthOf(line, i);
    }
    return {edgeOf(line, i).at(station), edgeOf(line, i).direction};
}

double RoomFace::stationOf(Vec2 point) const {
    double nearest = 1e18;
    double station = 0.0;
    double passed = 0.0;
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        if (const double distance = glm::distance(nearestOnSegment(line[i], line[i + 1], point), point);
            distance < nearest) {
            nearest = distance;
            station = passed + edgeOf(line, i).stationOf(point);
        }
        passed += lengthOf(line, i);
    }
    return station;
}

std::vector<RoomFace> facesOf(const Plan& plan, const Building& building, const Room& room) {
    std::vector<RoomFace> faces;
    std::set<WallId> walls;
    for (const Polygon& ring : room.clear.rings()) {
        for (Polygon& run : runsBetweenCorners(ring)) {
            faces.push_back(faceAlong(plan, building, room, std::move(run), 0.0, walls));
        }
    }
    for (const WallId wall : walls) {
        std::ranges::move(facesAbove(plan, building, room, wall), std::back_inserter(faces));
    }
    return faces;
}

}  // namespace clearspan
