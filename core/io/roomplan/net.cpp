#include "core/io/roomplan/net.h"

#include <numeric>

#include "core/base/error.h"

namespace clearspan::roomplan {
namespace {

/// Ends that are nearer are one point.
constexpr double kSamePoint = 0.004;
/// An end that misses another surface by less was meant to be on it.
constexpr double kNearMiss = 0.04;
constexpr double kLongestBridge = 12.0;
constexpr double kLongestLink = 3.0;
/// A metre of gap is worth closing for this many metres of wall that it takes in.
constexpr double kCostOfGap = 3.0;
constexpr std::size_t kMostLines = 10'000;
/// Each takes time that grows with the square of the number of walls.
constexpr int kMostClosings = 50;

Bounds boundsOfLine(const Strip& line) { return Bounds::of(line.points(kSamePoint)).grown(kNearMiss); }

/// The stations of `line` at which `other` crosses or ends on it, or nearly does.
std::vector<double> meetingsOn(const CentreLine& line, const CentreLine& other) {
    std::vector<double> stations;
    const auto isOn = [](const CentreLine& curve, Vec2 point, double overrun) {
        return Interval{0.0, curve.length()}.contains(curve.stationOf(point), overrun) &&
               std::abs(curve.lateralOf(point)) < kSamePoint;
    };
    for (const Vec2 end : {other.start(), other.end()}) {
        if (isOn(line, end, kNearMiss)) {
            stations.push_back(line.stationOf(end));
        } else if (const std::optional<Vec2> point = meeting(line, 0.0, other, 0.0, end);
                   point && isOn(line, *point, kNearMiss) && isOn(other, *point, kNearMiss) &&
                   !nearlyParallel(line.tangentNear(*point).direction, other.tangentNear(*point).direction)) {
            stations.push_back(line.stationOf(*point));
        }
    }
    return stations;
}

/// From end to end. An end that meets nothing goes to a meeting that it just misses.
std::vector<double> divisionsOf(std::vector<double> meetings, double length) {
    Interval ends{0.0, length};
    for (double* end : {&ends.from, &ends.to}) {
        const auto nearest = std::ranges::min_element(meetings, {}, [&](double each) { return std::abs(each - *end); });
        if (nearest != meetings.end() && std::abs(*nearest - *end) < std::min(kNearMiss, length / 3.0)) {
            *end = *nearest;
        }
    }
    std::ranges::sort(meetings);
    std::vector<double> divisions{ends.from};
    for (const double station : meetings) {
        if (station > divisions.back() + kSamePoint && station < ends.to - kSamePoint) {
            divisions.push_back(station);
        }
    }
    divisions.push_back(ends.to);
    return divisions;
}

}  // namespace

Net::Net(const std::vector<Surface>& surfaces) {
    SpatialIndex index;
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        index.set(i, boundsOfLine(surfaces[i].line));
    }
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        const CentreLine line = surfaces[i].line.centreLine();
        std::vector<double> meetings;
        for (const SpatialIndex::Key other : index.within(index.boundsOf(i))) {
            append(meetings, other != i ? meetingsOn(line, surfaces[other].line.centreLine()) : std::vector<double>{});
        }
        const std::vector<double> divisions = divisionsOf(std::move(meetings), line.length());
        for (std::size_t k = 1; k < divisions.size(); ++k) {
            add({line.pointAt(divisions[k - 1]), line.pointAt(divisions[k]), 0.0,
                 line.bulgeOf(divisions[k] - divisions[k - 1])},
                i);
        }
        if (m_lines.size() > kMostLines) {
            throw Error(phrase("Its walls cross each other more than 10,000 times, which those of no building do."));
        }
    }
}

std::size_t Net::nodeAt(Vec2 point) {
    if (const std::vector<SpatialIndex::Key> near = m_nodeIndex.within(Bounds::near(point, kSamePoint));
        !near.empty()) {
        return std::ranges::min(near, {}, [&](SpatialIndex::Key key) { return glm::distance(m_nodes[key], point); });
    }
    m_nodeIndex.set(m_nodes.size(), Bounds::of({point}));
    m_nodes.push_back(point);
    return m_nodes.size() - 1;
}

void Net::add(const Strip& line, std::optional<std::size_t> surface) {
    const std::array nodes{nodeAt(line.from), nodeAt(line.to)};
    if (nodes[0] == nodes[1]) {
        return;
    }
    const auto middleOfLine = [](const Strip& each) {
        return each.centreLine().pointAt(each.centreLine().length() / 2.0);
    };
    const Vec2 middle = middleOfLine(line);
    // Two rooms may each have the surface between them.
    if (std::ranges::none_of(m_lineIndex.within(Bounds::near(middle, 0.0)), [&](SpatialIndex::Key key) {
            return std::ranges::is_permutation(m_lines[key].nodes, nodes) &&
                   glm::distance(middleOfLine(m_lines[key].line), middle) < 2.0 * kSamePoint;
        })) {
        m_lineIndex.set(m_lines.size(), boundsOfLine(line));
        m_lines.push_back({line, surface, nodes});
    }
}

Strip Net::lineOf(std::size_t side) const {
    return isFront(side) ? m_lines[side / 2].line : m_lines[side / 2].line.reversed();
}

std::vector<Net::Ring> Net::rings() const {
    std::vector<std::vector<std::pair<double, std::size_t>>> leaving(m_nodes.size());
    for (std::size_t side = 0; side < sideCount(); ++side) {
        // A little way along, so that an arc and its tangent are in their order too.
        const CentreLine line = lineOf(side).centreLine();
        const Vec2 way = line.tangentAt(std::min(kNearMiss, line.length() / 2.0));
        leaving[startOf(side)].emplace_back(std::atan2(way.y, way.x), side);
    }
    std::vector<std::size_t> next(sideCount());
    for (auto& fan : leaving) {
        std::ranges::sort(fan);
        for (std::size_t i = 0; i < fan.size(); ++i) {
            next[backOf(fan[(i + 1) % fan.size()].second)] = fan[i].second;
        }
    }
    std::vector<Ring> all;
    std::vector<bool> isTaken(sideCount());
    for (std::size_t first = 0; first < sideCount(); ++first) {
        Ring ring;
        for (std::size_t side = first; !isTaken[side]; side = next[side]) {
            isTaken[side] = true;
            ring.push_back(side);
        }
        if (!ring.empty()) {
            all.push_back(std::move(ring));
        }
    }
    return all;
}

Polygon Net::outlineOf(const Ring& ring) const {
    Polygon outline;
    for (const std::size_t side : ring) {
        for (const Vec2 point : lineOf(side).points()) {
            if (outline.empty() || glm::distance(outline.back(), point) > kHair) {
                outline.push_back(point);
            }
        }
    }
    return outline;
}

bool Net::isClear(Vec2 from, Vec2 to) const {
    const Strip bridge{from, to};
    const Polygon band = bridge.length() > 4.0 * kSamePoint ? rectangle(bridge.middle(), bridge.line().direction,
                                                                        bridge.length() - 4.0 * kSamePoint, kHair)
                                                            : Polygon{};
    return !band.empty() && std::ranges::none_of(m_lineIndex.within(Bounds::of(band)), [&](SpatialIndex::Key key) {
        const Polygon points = m_lines[key].line.points(kSliver);
        return std::ranges::adjacent_find(points, [&](Vec2 a, Vec2 b) {
                   const Strip part{a, b};
                   const std::optional<Interval> inside = crossing(band, part.line());
                   return inside && inside->overlap({0.0, part.length()}) > -kTouching;
               }) != points.end();
    });
}

/// A room with two gaps in its walls is in two groups of lines, and no single line would close it.
void Net::joinLooseGroups() {
    std::vector<std::size_t> leaders(m_nodes.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::size_t node) {
        while (leaders[node] != node) {
            node = leaders[node] = leaders[leaders[node]];
        }
        return node;
    };
    std::vector<int> degrees(m_nodes.size());
    for (const Link& link : m_lines) {
        leaders[leaderOf(link.nodes[0])] = leaderOf(link.nodes[1]);
        ++degrees[link.nodes[0]];
        ++degrees[link.nodes[1]];
    }
    std::vector<std::tuple<double, std::size_t, std::size_t>> gaps;
    for (std::size_t node = 0; node < m_nodes.size(); ++node) {
        for (const std::size_t other : degrees[node] == 1
                                           ? m_nodeIndex.within(Bounds::near(m_nodes[node], kLongestLink))
                                           : std::vector<SpatialIndex::Key>{}) {
            if (other > node && degrees[other] == 1) {
                gaps.emplace_back(glm::distance(m_nodes[node], m_nodes[other]), node, other);
            }
        }
    }
    std::ranges::sort(gaps);
    for (const auto& [length, from, to] : gaps) {
        if (degrees[from] + degrees[to] == 2 && leaderOf(from) != leaderOf(to) && isClear(m_nodes[from], m_nodes[to])) {
            leaders[leaderOf(from)] = leaderOf(to);
            degrees[from] = degrees[to] = 2;
            add({m_nodes[from], m_nodes[to]}, std::nullopt);
        }
    }
}

std::optional<Strip> Net::bridgeRound(const Ring& ring, Vec2 point) const {
    const std::size_t count = ring.size();
    const auto corner = [&](std::size_t i) { return m_nodes[startOf(ring[i % count])]; };
    // Twice round, of the length of wall and of the angle that it takes up as seen from the point.
    std::vector<double> lengths{0.0};
    std::vector<double> angles{0.0};
    for (std::size_t i = 0; i < 2 * count; ++i) {
        lengths.push_back(lengths.back() +
                          lineOf(ring[i % count]).length() * (surfaceOf(ring[i % count]) ? 1.0 : -kCostOfGap));
        angles.push_back(angles.back() + angleBetween(corner(i) - point, corner(i + 1) - point));
    }
    // A ring passes most corners twice, once on each side of the wall.
    const auto looksTowards = [&](std::size_t i, Vec2 target) {
        const auto turnTo = [&](Vec2 other) {
            const double turn = angleBetween(corner(i + 1) - corner(i), other - corner(i));
            return turn > kRoundOff ? turn : turn + 2.0 * std::numbers::pi;
        };
        return turnTo(target) < turnTo(corner(i + count - 1));
    };
    std::optional<Strip> best;
    double most = -1e18;
    for (std::size_t from = 0; from < count; ++from) {
        for (std::size_t to = from + 1; to < from + count; ++to) {
            const double gap = glm::distance(corner(from), corner(to));
            const double worth = lengths[to] - lengths[from] - kCostOfGap * gap;
            if (gap < kLongestBridge && worth > most &&
                angles[to] - angles[from] + angleBetween(corner(to) - point, corner(from) - point) > std::numbers::pi &&
                looksTowards(from, corner(to)) && looksTowards(to, corner(from)) && isClear(corner(from), corner(to))) {
                most = worth;
                best = {corner(to), corner(from)};
            }
        }
    }
    return best;
}

void Net::closeRound(const std::vector<Vec2>& points) {
    std::vector<Ring> outsides;
    std::vector<Polygon> enclosures;
    SpatialIndex index;
    const auto trace = [&] {
        outsides.clear();
        enclosures.clear();
        index = {};
        for (Ring& ring : rings()) {
            if (Polygon outline = outlineOf(ring); signedArea(outline) > kNoArea) {
                index.set(enclosures.size(), Bounds::of(outline));
                enclosures.push_back(std::move(outline));
            } else {
                outsides.push_back(std::move(ring));
            }
        }
    };
    trace();
    int closings = 0;
    for (const Vec2 point : points) {
        constexpr double kReach = 5.0 * kNearMiss;
        if (std::ranges::any_of(index.within(Bounds::near(point, kReach)),
                                [&](SpatialIndex::Key key) { return distanceTo(enclosures[key], point) < kReach; }) ||
            ++closings > kMostClosings) {
            continue;
        }
        if (closings == 1) {
            joinLooseGroups();
            trace();
        }
        for (const Ring& outside : outsides) {
            if (const std::optional<Strip> bridge = bridgeRound(outside, point)) {
                add(*bridge, std::nullopt);
                break;
            }
        }
        trace();
    }
}

}  // namespace clearspan::roomplan
