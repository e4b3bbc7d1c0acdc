#include "core/query/room_faces.h"

#include <algorithm>
#include <set>

#include "core/derive/wall_section.h"
#include "core/geometry/triangulate.h"
#include "core/query/face_scan.h"
#include "core/query/ledges.h"

namespace clearspan {
namespace {

/// More than the facets of an arc turn by.
constexpr double kLeastCorner = toRadians(4.0);
/// How far to the side of a wall's edge the space that it faces is looked for.
constexpr double kBeside = 4e-6;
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
        if (std::abs(angleBetween(before, after)) >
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

/// The stations at which a line that is `leftwards` from `edge` runs over any of the convex areas.
Intervals stretchesOver(const std::vector<Polygon>& areas, const Line& edge, double leftwards) {
    Intervals stretches;
    for (const Polygon& area : areas) {
        if (const auto over = crossing(area, {edge.point + leftOf(edge.direction) * leftwards, edge.direction})) {
            stretches.push_back(*over);
        }
    }
    return merged(stretches, kBeside);
}

/// Finds the lines along which walls face a room higher up than its floor.
class UpperLines {
public:
    UpperLines(const Room& room, const std::vector<Prism>& ledges) {
        std::ranges::transform(triangulate(room.clear), std::back_inserter(m_floor), &Triangle::corners);
        std::ranges::transform(ledges, std::back_inserter(m_ledges), &Prism::outline);
    }

    /// `ring` goes round a wall, with the wall on its left.
    void addWall(const Polygon& ring) {
        for (const Polygon& run : runsBetweenCorners(ring)) {
            const std::size_t first = m_lines.size();
            for (std::size_t i = 0; i + 1 < run.size(); ++i) {
                const Line edge = edgeOf(run, i);
                for (const Interval part : newPartsOf(edge, lengthOf(run, i))) {
                    if (m_lines.size() == first || glm::distance(m_lines.back().back(), edge.at(part.from)) > kBeside) {
                        m_lines.push_back({edge.at(part.from)});
                    }
                    m_lines.back().push_back(edge.at(part.to));
                }
            }
        }
    }

    const std::vector<Polygon>& lines() const { return m_lines; }

private:
    /// The parts that look over a ledge or hang over the floor, and that no flush wall has given already.
    Intervals newPartsOf(const Line& edge, double length) const {
        Intervals parts = intersected(stretchesOver(m_floor, edge, kBeside), stretchesOver(m_floor, edge, -kBeside));
        append(parts, stretchesOver(m_ledges, edge, -kBeside));
        parts = intersected(merged(parts, kBeside), {{0.0, length}});
        for (const Polygon& line : m_lines) {
            for (std::size_t i = 0; i + 1 < line.size() && !parts.empty(); ++i) {
                if (std::max(std::abs(edge.lateralOf(line[i])), std::abs(edge.lateralOf(line[i + 1]))) < kBeside &&
                    edge.stationOf(line[i]) < edge.stationOf(line[i + 1])) {
                    parts = subtracted(parts, {edge.stationOf(line[i]), edge.stationOf(line[i + 1])});
                }
            }
        }
        std::erase_if(parts, [](Interval part) { return part.length() < kSliver; });
        return parts;
    }

    std::vector<Polygon> m_floor;
    std::vector<Polygon> m_ledges;
    std::vector<Polygon> m_lines;
};

std::vector<Polygon> upperLinesOf(const Plan& plan, const Building& building, const Room& room,
                                  const std::vector<Prism>& ledges) {
    std::set<WallId> walls;
    for (const WallId wall : building.wallsOver(room.level, Bounds::of(room.clear.outline))) {
        if (plan[wall].base != 0.0) {
            walls.insert(wall);
        }
    }
    for (const Prism& ledge : ledges) {
        append(walls, building.wallsOver(room.level, ledge.bounds().grown(kBeside)));
    }
    if (walls.empty()) {
        return {};
    }
    UpperLines upper(room, ledges);
    for (const WallId wall : walls) {
        for (Polygon& ring : ringsOf(unionOf(building, {wall}))) {
            std::ranges::reverse(ring);
            upper.addWall(ring);
        }
    }
    return upper.lines();
}

}  // namespace

bool RoomFace::isCurved() const {
    return line.size() > 2 && length - glm::distance(line.front(), line.back()) > kSameReading;
}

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
        if (const double distance = distanceToSegment(line[i], line[i + 1], point); distance < nearest) {
            nearest = distance;
            station = passed + edgeOf(line, i).stationOf(point);
        }
        passed += lengthOf(line, i);
    }
    return station;
}

std::vector<RoomFace> facesOf(const Plan& plan, const Building& building, const Room& room) {
    std::vector<RoomFace> faces;
    for (const Polygon& ring : room.open().rings()) {
        for (Polygon& run : runsBetweenCorners(ring)) {
            faces.push_back(faceAlong(plan, building, room, {}, std::move(run)));
        }
    }
    const std::vector<Prism> ledges = ledgesOf(plan, building, room);
    for (Polygon& line : upperLinesOf(plan, building, room, ledges)) {
        if (RoomFace face = faceAlong(plan, building, room, ledges, std::move(line)); !face.masonry.empty()) {
            face.isSetBack = true;
            faces.push_back(std::move(face));
        }
    }
    return faces;
}

}  // namespace clearspan
