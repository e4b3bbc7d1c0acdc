#include "core/io/import/lining.h"

#include <algorithm>
#include <array>
#include "core/geometry/extent.h"

namespace clearspan {

namespace {

/// The sine of the widest angle at which a limit is the other side of a wall, and not its end.
constexpr double kMostAskew = 0.3;
/// Walls that follow each other overlap by this much, so that no crack is left between them.
constexpr double kLap = 2e-3;
constexpr double kShortestLining = 2e-3;
/// A wall whose thickness varies by less has one thickness.
constexpr double kEvenThickness = 5e-4;
/// A limit this far behind the nearest belongs to another wall.
constexpr double kNextWall = 0.02;
/// What is bare of a face over less than this, with no other face behind it, is the corner that a mitre fills.
constexpr double kLongestCorner = 1.0;
constexpr double kFillingThickness = 0.15;
constexpr Interval kPatchThickness{0.02, 0.3};
/// Each thickness reaches further into a sharp corner than the one before.
constexpr std::array kCornerThicknesses{0.05, 0.01, 0.002};
constexpr Interval kCurvedThickness{0.03, 1.5};
constexpr Interval kOpenCurvedThickness{0.04, 0.62};

Strip partAlong(const CentreLine& line, Interval stations, double lateral, double thickness) {
    return {line.pointAt(stations.from, lateral), line.pointAt(stations.to, lateral), thickness,
            line.bulgeOf(stations.length())};
}

/// Masonry on the inside of an arc cannot reach past its centre.
double deepestBehind(const Strip& face) {
    return face.bulge < 0.0 && face.centreLine().isArc() ? 0.998 * face.centreLine().radius() : HUGE_VAL;
}

/// The shares of the way from `from` to `to` that are within `range`.
Interval sharesWithin(double from, double to, Interval range) {
    if (from == to) {
        return range.contains(from) ? Interval{0.0, 1.0} : Interval{1.0, 0.0};
    }
    const auto [first, last] = std::minmax({(range.from - from) / (to - from), (range.to - from) / (to - from)});
    return {std::max(first, 0.0), std::min(last, 1.0)};
}

Interval spanning(double a, double b) { return {std::min(a, b), std::max(a, b)}; }

std::vector<Strip> chordsOf(const std::vector<Strip>& lines) {
    std::vector<Strip> chords;
    for (const Strip& line : lines) {
        const Polygon points = line.points();
        for (std::size_t i = 0; i + 1 < points.size(); ++i) {
            chords.push_back({points[i], points[i + 1]});
        }
    }
    return chords;
}

Cover coverOf(const std::vector<Strip>& walls) {
    Cover cover;
    for (const Strip& wall : walls) {
        for (Polygon& facet : facetsOf(wall)) {
            cover.add(std::move(facet));
        }
    }
    return cover;
}

bool hasMasonryOnLeft(const Strip& line, const Cover& solid) {
    const CentreLine centre = line.centreLine();
    return std::ranges::any_of(std::array{0.5, 0.2, 0.8}, [&](double share) {
        return solid.contains(centre.pointAt(centre.length() * share, kSliver)) &&
               !solid.contains(centre.pointAt(centre.length() * share, -kSliver));
    });
}

}  // namespace

std::vector<Strip> facesOf(const std::vector<Strip>& lines, const Cover& solid) {
    std::vector<Strip> faces;
    for (const Strip& line : lines) {
        for (const Strip& turned : {line, line.reversed()}) {
            if (hasMasonryOnLeft(turned, solid)) {
                faces.push_back({turned.from, turned.to, 0.0, turned.bulge});
            }
        }
    }
    return faces;
}

std::vector<Polygon> facetsOf(const Strip& wall) {
    const CentreLine line = wall.centreLine();
    const double half = wall.thickness / 2.0;
    const std::size_t steps =
        partAlong(line, {0.0, line.length()}, std::copysign(half, wall.bulge), 0.0).points().size() - 1;
    std::vector<Polygon> facets;
    for (std::size_t i = 0; i < steps; ++i) {
        const double from = line.length() * static_cast<double>(i) / static_cast<double>(steps);
        const double to = line.length() * static_cast<double>(i + 1) / static_cast<double>(steps);
        if (Polygon facet = convexHull(
                {line.pointAt(from, half), line.pointAt(to, half), line.pointAt(to, -half), line.pointAt(from, -half)});
            facet.size() >= 3) {
            facets.push_back(std::move(facet));
        }
    }
    return facets;
}

Liner::Liner(const std::vector<Strip>& limits, const Cover* solid, Cover built)
    : m_limits(chordsOf(limits)), m_index(indexOf(m_limits)), m_solid(solid), m_built(std::move(built)) {}

std::vector<Liner::Sighting> Liner::sightings(const CentreLine& face, Interval stations, double deepest) const {
    const Bounds area =
        Bounds::of(partAlong(face, stations, deepest / 2.0, 0.0).points()).grown(deepest / 2.0 + kFaceTolerance);
    // Seen from an arc, a straight limit is bent, so it is taken in steps.
    const double step = face.isArc() ? std::sqrt(8.0 * Strip::kFineSag * face.radius()) : HUGE_VAL;
    std::vector<Sighting> seen;
    for (const SpatialIndex::Key key : m_index.within(area)) {
        const Line limit = m_limits[key].line();
        const double nearest = limit.stationOf(onPlan(area.centre()));
        const double reach = glm::length(onPlan(area.size())) / 2.0;
        const Interval near{std::max(0.0, nearest - reach), std::min(m_limits[key].length(), nearest + reach)};
        const int steps = near.length() > 0.0 ? 1 + static_cast<int>(near.length() / step) : 0;
        for (int i = 0; i < steps; ++i) {
            const Vec2 a = limit.at(near.from + near.length() * i / steps);
            const Vec2 b = limit.at(near.from + near.length() * (i + 1) / steps);
            const Vec2 from(face.stationOf(a), face.lateralOf(a));
            const Vec2 to(face.stationOf(b), face.lateralOf(b));
            const Interval abreast = sharesWithin(from.x, to.x, stations);
            const Interval behind = sharesWithin(from.y, to.y, {kFaceTolerance, deepest});
            // Stations jump on the far side of a circle.
            if (abreast.overlap(behind) >= 0.0 && (!face.isArc() || std::abs(to.x - from.x) < 3.0 * face.radius())) {
                const Vec2 first = glm::mix(from, to, std::max(abreast.from, behind.from));
                const Vec2 last = glm::mix(from, to, std::min(abreast.to, behind.to));
                seen.push_back({spanning(first.x, last.x), spanning(first.y, last.y),
                                std::abs(to.y - from.y) < kMostAskew * glm::distance(a, b)});
            }
        }
    }
    return seen;
}

Intervals Liner::bareParts(const CentreLine& face, double overrun) const {
    const Interval whole{-overrun, face.length() + overrun};
    const Polygon points = partAlong(face, whole, kFaceTolerance, 0.0).points();
    const double step = whole.length() / static_cast<double>(points.size() - 1);
    Intervals bare;
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const Strip chord{points[i], points[i + 1]};
        Intervals open{{0.0, chord.length()}};
        for (const Polygon& part : m_built.near(chord.bounds().grown(kTolerance))) {
            const std::optional<Interval> covered = open.empty() ? std::nullopt : crossing(part, chord.line());
            open = covered ? subtracted(open, *covered) : open;
        }
        const double start = whole.from + step * static_cast<double>(i);
        for (const Interval part : open) {
            bare.push_back({start + step * part.from / chord.length(), start + step * part.to / chord.length()});
        }
    }
    return merged(std::move(bare), kTolerance);
}

std::vector<Strip> Liner::fitted(const Strip& face, Interval stations, double thickness) const {
    const CentreLine line = face.centreLine();
    Intervals blocked = mapped<Interval>(sightings(line, stations, thickness - kFaceTolerance),
                                         [&](const Sighting& each) { return each.stations; });
    Intervals free{stations};
    for (const Interval each : merged(std::move(blocked), kTolerance)) {
        free = subtracted(free, each);
    }
    std::vector<Strip> walls;
    for (const Interval part : free) {
        const Strip wall = partAlong(line, part, thickness / 2.0, thickness);
        if (wall.length() >= kShortestLining && part.overlap({0.0, line.length()}) > 0.0 &&
            (m_solid == nullptr || m_solid->contains(line.pointAt(part.middle(), thickness / 2.0)))) {
            walls.push_back(wall);
        }
    }
    return walls;
}

void Liner::build(const Strip& wall) {
    for (Polygon& facet : facetsOf(wall)) {
        m_built.add(std::move(facet));
    }
}

std::optional<double> Liner::depthBehind(const Strip& face, double deepest) const {
    const CentreLine line = face.centreLine();
    std::optional<double> depth;
    for (const Sighting& each : sightings(line, {0.0, line.length()}, std::min(deepest, deepestBehind(face)))) {
        if (each.runsBeside && each.stations.length() > kTolerance) {
            depth = std::min(depth.value_or(HUGE_VAL), each.depths.from);
        }
    }
    return depth;
}

std::vector<Strip> Liner::wallsBehind(const Strip& face, Interval thicknesses) {
    const CentreLine line = face.centreLine();
    const double deepest = std::min(thicknesses.to, deepestBehind(face));
    std::vector<Strip> walls;
    for (const Interval bare : deepest >= thicknesses.from ? bareParts(line, 0.0) : Intervals{}) {
        std::vector<Sighting> beside = sightings(line, bare, deepest);
        std::erase_if(beside,
                      [](const Sighting& each) { return !each.runsBeside || each.stations.length() < kTolerance; });
        std::ranges::sort(beside, {}, [](const Sighting& each) { return each.depths.from; });
        const bool isRest = bare.length() < line.length() - kLap;
        if (isRest && bare.length() < (beside.empty() ? kLongestCorner : kNextWall)) {
            continue;
        }
        const bool isRound = beside.empty() && deepest < thicknesses.to;
        const double least = !beside.empty() ? beside[0].depths.from : isRound ? deepest : m_lastThickness;
        double most = least;
        Intervals paired;
        for (const Sighting& each : beside) {
            most = each.depths.from < least + kNextWall ? std::max(most, each.depths.to) : most;
            paired.push_back(each.stations);
        }
        const bool isEven = most - least < kEvenThickness;
        const double whole = std::round((least + most) * 500.0) / 1000.0;
        const bool isWhole =
            Interval{least, most}.contains(whole, 2.0 * Strip::kFineSag) && whole < least + kFaceTolerance;
        m_lastThickness = std::clamp(!isEven   ? least
                                     : isWhole ? whole
                                               : (least + most) / 2.0,
                                     thicknesses.from, deepest);
        // With no masonry to go by, a wall is only where both of its faces are.
        for (const Interval part : m_solid != nullptr ? Intervals{bare} : merged(std::move(paired), kLap)) {
            for (const Strip& wall : fitted(face, part, m_lastThickness)) {
                walls.push_back(wall);
                const CentreLine centre = wall.centreLine();
                build(isEven ? wall
                             : partAlong(centre, {0.0, centre.length()}, -wall.thickness / 4.0, wall.thickness / 2.0));
            }
        }
    }
    return walls;
}

std::vector<Strip> Liner::patchesBehind(const Strip& face) {
    const CentreLine line = face.centreLine();
    std::vector<Strip> patches;
    const auto patch = [&](Interval bare, double thickness) {
        for (const Strip& wall :
             fitted(face, {bare.from - 2.0 * kLap, bare.to + 2.0 * kLap}, std::min(thickness, deepestBehind(face)))) {
            // What cannot be reached, as in the very tip of a corner, is not tried again and again.
            if (bare.overlap(spanning(line.stationOf(wall.from), line.stationOf(wall.to))) > kTolerance ||
                std::abs(wall.bulge) > 1.0) {
                patches.push_back(wall);
                build(wall);
            }
        }
    };
    // Two faces that meet in the corner of a room must overlap behind it.
    const auto bareInMasonry = [&] {
        Intervals bare = bareParts(line, kFaceTolerance);
        std::erase_if(bare, [&](Interval part) {
            return m_solid != nullptr && !m_solid->contains(line.pointAt(part.middle(), kFaceTolerance));
        });
        return bare;
    };
    for (const Interval bare : bareInMasonry()) {
        const double margin = std::min(kLap, bare.length() / 3.0);
        double depth = kPatchThickness.to;
        for (const Sighting& each : sightings(line, {bare.from + margin, bare.to - margin}, depth)) {
            depth = std::min(depth, each.depths.from);
        }
        if (depth >= kPatchThickness.from) {
            patch(bare, depth);
        }
    }
    for (const double thickness : kCornerThicknesses) {
        for (const Interval bare : bareInMasonry()) {
            patch(bare, thickness);
        }
    }
    return patches;
}

std::vector<Strip> Liner::wallsAcross(const Region& area) {
    const Line axis{area.outline[0], mainDirection(area)};
    const Interval along = stationsOf(area.outline, axis);
    const Interval across = lateralsOf(area.outline, axis);
    const int count = 1 + static_cast<int>(across.length() / kFillingThickness);
    const double thickness = std::max(across.length() / count, kPatchThickness.from);
    std::vector<Strip> walls;
    for (int i = 0; i < count; ++i) {
        const Vec2 aside = leftOf(axis.direction) * (across.from + thickness * i);
        for (const Strip& wall :
             fitted({axis.at(along.from) + aside, axis.at(along.to) + aside}, {0.0, along.length()}, thickness)) {
            if (wall.length() >= kPatchThickness.from) {
                walls.push_back(wall);
                build(wall);
            }
        }
    }
    return walls;
}

std::vector<Strip> wallsAlongCurves(const std::vector<Strip>& arcs, const std::vector<Region>& masonry,
                                    const std::vector<Strip>& found, bool takesOpenPairs) {
    if (arcs.empty()) {
        return {};
    }
    // One side of a wall is lined from end to end before the other, whose arcs start and stop elsewhere.
    const auto outsideFirst = [](std::vector<Strip>& faces) {
        std::ranges::stable_partition(faces, [](const Strip& face) { return face.bulge > 0.0; });
    };
    const Cover solid(masonry);
    std::vector<Strip> walls;
    std::vector<Strip> faces = facesOf(arcs, solid);
    outsideFirst(faces);
    Liner enclosed(edgesOf(masonry), &solid, coverOf(found));
    for (const Strip& face : faces) {
        append(walls, enclosed.wallsBehind(face, kCurvedThickness));
    }

    const std::vector<Strip> loose = filtered(arcs, [&](const Strip& arc) {
        const CentreLine line = arc.centreLine();
        return takesOpenPairs && !solid.contains(line.pointAt(line.length() / 2.0, kSliver)) &&
               !solid.contains(line.pointAt(line.length() / 2.0, -kSliver));
    });
    Liner open(loose, nullptr, coverOf(found));
    faces.clear();
    for (const Strip& arc : loose) {
        const double left = open.depthBehind(arc, kOpenCurvedThickness.to).value_or(HUGE_VAL);
        const double right = open.depthBehind(arc.reversed(), kOpenCurvedThickness.to).value_or(HUGE_VAL);
        if (kOpenCurvedThickness.contains(std::min(left, right))) {
            faces.push_back(left < right ? arc : arc.reversed());
        }
    }
    outsideFirst(faces);
    for (const Strip& face : faces) {
        append(walls, open.wallsBehind(face, kOpenCurvedThickness));
    }
    return walls;
}

}  // namespace clearspan
