#include "core/io/import/face_pairs.h"
#include <algorithm>

namespace clearspan {

namespace {

/// In radians, or as a bulge.
constexpr double kSameBend = 1e-4;
/// Faces that differ by less are the same face.
constexpr double kSameFace = 3e-4;
constexpr double kFacesMeet = 2e-3;
/// A wall that tapers by less is given its mean thickness.
constexpr double kLeastTaper = 1.6e-3;

bool sharesFaces(const Strip& strip, const Strip& other) {
    const Line line = strip.line();
    const double allowed = kSameFace - std::abs(strip.thickness - other.thickness) / 2.0;
    return other.bulge == 0.0 && std::abs(line.lateralOf(other.from)) <= allowed &&
           std::abs(line.lateralOf(other.to)) <= allowed &&
           (strip.thickness == 0.0 || nearlyParallel(line.direction, other.line().direction)) &&
           other.stationsOn(line).overlap({0.0, strip.length()}) >= -kFacesMeet;
}

struct Opposite {
    std::size_t index;
    Line line;
    Interval stations;
    double distance;
};

/// How far to the left of `line` the other is, at that station.
double distanceAt(const Line& line, const Line& other, double station) {
    return line.lateralOf(intersection({line.at(station), leftOf(line.direction)}, other).value());
}

void addSpace(std::vector<Strip>& spaces, const Line& line, const Line& other, Interval stations) {
    const double first = distanceAt(line, other, stations.from);
    const double last = distanceAt(line, other, stations.to);
    const Vec2 left = leftOf(line.direction);
    if (std::abs(first - last) < kLeastTaper) {
        spaces.push_back({line.at(stations.from) + left * (first / 2.0), line.at(stations.to) + left * (last / 2.0),
                          (first + last) / 2.0});
        return;
    }
    const double least = std::min(first, last);
    const Vec2 inward =
        leftOf(other.direction) * std::copysign(least / 2.0, -glm::dot(other.direction, line.direction));
    spaces.push_back(
        {line.at(stations.from) + left * (least / 2.0), line.at(stations.to) + left * (least / 2.0), least});
    spaces.push_back(
        {line.at(stations.from) + left * first + inward, line.at(stations.to) + left * last + inward, least});
}

void addSpacesLeftOf(std::vector<Strip>& spaces, const Strip& face, std::size_t own, const std::vector<Strip>& lines,
                     const std::vector<SpatialIndex::Key>& near, double widest) {
    const Line line = face.line();
    std::vector<Opposite> opposites;
    for (const SpatialIndex::Key index : near) {
        const Line other = lines[index].line();
        const Interval abreast = lines[index].stationsOn(line);
        const Interval shared{std::max(abreast.from, 0.0), std::min(abreast.to, face.length())};
        if (index == own || shared.length() < kFacesMeet || std::abs(cross(line.direction, other.direction)) > 0.06) {
            continue;
        }
        const auto [least, most] =
            std::minmax({distanceAt(line, other, shared.from), distanceAt(line, other, shared.to)});
        if (least > kSameFace && most <= widest && most < 1.5 * least + kLeastTaper) {
            opposites.push_back({index, other, shared, least});
        }
    }
    std::ranges::stable_sort(opposites, {}, &Opposite::distance);
    Intervals open{{0.0, face.length()}};
    for (const Opposite& opposite : opposites) {
        for (const Interval seen : opposite.index > own ? intersected(open, {opposite.stations}) : Intervals{}) {
            if (seen.length() >= kFacesMeet) {
                addSpace(spaces, line, opposite.line, seen);
            }
        }
        open = subtracted(open, opposite.stations);
    }
}

}  // namespace

std::vector<Strip> mergedInLine(std::vector<Strip> strips) {
    // The longest has the truest direction.
    std::ranges::stable_sort(strips, std::greater<>(), &Strip::length);
    SpatialIndex unused = indexOf(strips);
    std::vector<Strip> result;
    for (std::size_t i = 0; i < strips.size(); ++i) {
        if (unused.boundsOf(i).empty()) {
            continue;
        }
        unused.set(i, {});
        Strip& whole = result.emplace_back(strips[i]);
        for (std::vector<Strip> pending{whole}; !pending.empty() && whole.bulge == 0.0;) {
            const Bounds area = pending.back().bounds().grown(kFacesMeet);
            pending.pop_back();
            for (const SpatialIndex::Key other : unused.within(area)) {
                if (sharesFaces(whole, strips[other])) {
                    const Interval added = strips[other].stationsOn(whole.line());
                    whole = whole.part({std::min(0.0, added.from), std::max(whole.length(), added.to)});
                    unused.set(other, {});
                    pending.push_back(strips[other]);
                }
            }
        }
    }
    return result;
}

std::vector<Strip> spacesBetween(const std::vector<Strip>& lines, double widest) {
    const SpatialIndex index = indexOf(lines);
    std::vector<Strip> spaces;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::vector<SpatialIndex::Key> near = index.within(lines[i].bounds().grown(widest));
        addSpacesLeftOf(spaces, lines[i], i, lines, near, widest);
        addSpacesLeftOf(spaces, lines[i].reversed(), i, lines, near, widest);
    }
    return spaces;
}

std::vector<Strip> spacesBetweenArcs(const std::vector<Strip>& arcs, double widest, double slack) {
    SpatialIndex centres;
    for (std::size_t i = 0; i < arcs.size(); ++i) {
        centres.set(i, Bounds::around(atHeight(arcs[i].centreOfArc(), 0.0), 0.0));
    }
    std::vector<Strip> spaces;
    for (std::size_t i = 0; i < arcs.size(); ++i) {
        // Bowed to the left, so that left is outwards.
        const CentreLine inner = (arcs[i].bulge > 0.0 ? arcs[i] : arcs[i].reversed()).centreLine();
        std::vector<SpatialIndex::Key> rings = centres.within(centres.boundsOf(i).grown(slack));
        std::ranges::stable_sort(rings, {}, [&](SpatialIndex::Key key) { return arcs[key].centreLine().radius(); });
        Intervals open{{0.0, inner.length()}};
        for (const SpatialIndex::Key key : rings) {
            const CentreLine outer = arcs[key].centreLine();
            const double thickness = outer.radius() - inner.radius();
            if (!Interval{0.04, widest}.contains(thickness)) {
                continue;
            }
            const double middle = inner.stationOf(outer.pointAt(outer.length() / 2.0));
            const double half = outer.length() / 2.0 * inner.radius() / outer.radius();
            const double turn = 2.0 * std::numbers::pi * inner.radius();
            const Intervals abreast{{middle - half - turn, middle + half - turn},
                                    {middle - half, middle + half},
                                    {middle - half + turn, middle + half + turn}};
            for (const Interval seen : intersected(open, abreast)) {
                if (seen.length() > 0.02) {
                    spaces.push_back({inner.pointAt(seen.from, thickness / 2.0),
                                      inner.pointAt(seen.to, thickness / 2.0), thickness,
                                      inner.bulgeOf(seen.length())});
                }
            }
            for (const Interval stretch : abreast) {
                open = subtracted(open, stretch);
            }
        }
    }
    return spaces;
}

std::vector<Strip> withArcs(Polygon ring) {
    constexpr std::size_t kFewestEdges = 3;
    const auto turnAt = [&](std::size_t i) {
        const Vec2 in = ring[i % ring.size()] - ring[(i + ring.size() - 1) % ring.size()];
        const Vec2 out = ring[(i + 1) % ring.size()] - ring[i % ring.size()];
        return angleBetween(in, out);
    };
    std::size_t sharpest = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        sharpest = std::abs(turnAt(i)) > std::abs(turnAt(sharpest)) + kSameBend ? i : sharpest;
    }
    std::ranges::rotate(ring, ring.begin() + static_cast<std::ptrdiff_t>(sharpest));
    const auto at = [&](std::size_t i) { return ring[i % ring.size()]; };

    std::vector<Strip> edges;
    for (std::size_t first = 0; first < ring.size();) {
        Strip longest{at(first), at(first + 1)};
        std::size_t count = 1;
        for (std::size_t last = first + 2; last <= ring.size() && std::abs(turnAt(last - 1)) < toRadians(23.0);
             ++last) {
            const Vec2 in = at((first + last) / 2) - at(first);
            const Vec2 out = at(last) - at((first + last) / 2);
            const Strip arc{at(first), at(last), 0.0, std::tan(angleBetween(in, out) / 2.0)};
            const CentreLine line = arc.centreLine();
            bool fits = std::abs(arc.bulge) <= 1.0 + kSameBend;
            for (std::size_t i = first; i < last; ++i) {
                fits = fits && std::abs(line.lateralOf(at(i))) < kSliver;
            }
            if (!fits) {
                break;
            }
            if (last - first >= kFewestEdges) {
                longest = arc;
                count = last - first;
            }
        }
        // The last edge or two of a circle are too few to be known for an arc by themselves.
        if (const bool followsArc = count == 1 && !edges.empty() && edges.back().bulge != 0.0;
            followsArc && std::abs(turnAt(first)) < toRadians(23.0) &&
            std::abs(edges.back().centreLine().lateralOf(longest.to)) < kSliver) {
            longest.bulge = edges.back().bulgeOverChord(longest.length());
        }
        edges.push_back(longest);
        first += count;
    }
    return edges;
}

}  // namespace clearspan
