#include "core/edit/separator_ties.h"

#include <algorithm>

#include "core/edit/wall_run.h"

namespace clearspan {
namespace {

/// A product of two cross products that is nearer to zero than this has no sign.
constexpr double kProductNoise = 1e-24;
/// No mitre stands further than this out of its wall's own bounds.
constexpr double kMitreReach = 1.0;
/// The sine of the angle from which two separators make a corner, and not a bend.
constexpr double kCornerSine = 0.7;

Vec2 tipAt(const Separator& separator, End end) { return end == End::Start ? separator.from : separator.to; }
double lengthOf(const Separator& separator) { return glm::distance(separator.from, separator.to); }
Bounds planAreaOf(const Separator& separator) { return Bounds::of({separator.from, separator.to}); }
Polygon strokeOf(const Separator& separator) { return {separator.from, separator.to}; }

/// From the separator's other end to this one.
Line lineTowards(const Separator& separator, End end) {
    const Vec2 from = tipAt(separator, opposite(end));
    return {from, glm::normalize(tipAt(separator, end) - from)};
}

/// The shortest way between two things.
struct Gap {
    Vec2 from{};
    Vec2 to{1e9};

    double width() const { return glm::distance(from, to); }
    bool isSealed() const { return width() <= kFlush; }
};

/// From a segment, which may be only a point, to convex polygons or segments.
Gap gapFrom(Vec2 from, Vec2 to, const std::vector<Polygon>& shape) {
    const auto nearestOn = [](Vec2 a, Vec2 b, Vec2 point) { return a == b ? a : nearestOnSegment(a, b, point); };
    Gap least;
    const auto consider = [&](const Gap& gap) { least = gap.width() < least.width() ? gap : least; };
    for (const Polygon& facet : shape) {
        if (facet.size() > 2 && contains(facet, from)) {
            return {from, from};
        }
        for (const auto [a, b] : sidesOf(facet)) {
            if (cross(to - from, a - from) * cross(to - from, b - from) < -kProductNoise &&
                cross(b - a, from - a) * cross(b - a, to - a) < -kProductNoise) {
                return {from, from};
            }
            consider({from, nearestOn(a, b, from)});
            consider({to, nearestOn(a, b, to)});
            consider({nearestOn(from, to, a), a});
        }
    }
    return least;
}

Gap gapFrom(const Separator& separator, const std::vector<Polygon>& shape) {
    return gapFrom(separator.from, separator.to, shape);
}

/// The stretch of the line in a wall that is nearest to `station`.
std::optional<Interval> passageThrough(const std::vector<Polygon>& facets, const Line& line, double station) {
    Intervals stretches;
    for (const Polygon& facet : facets) {
        if (const std::optional<Interval> stretch = crossing(facet, line)) {
            stretches.push_back(*stretch);
        }
    }
    if (stretches.empty()) {
        return std::nullopt;
    }
    return std::ranges::max(stretches.size() > 1 ? merged(stretches, kFlush) : stretches, {}, [&](Interval stretch) {
        return stretch.overlap({station, station});
    });
}

}  // namespace

SeparatorTies::SeparatorTies(Plan& plan, const Building& building, LevelId level, const Bounds& area)
    : m_plan(plan), m_level(level) {
    for (const SeparatorId id : plan.separatorsNear(level, area.grown(kFlush))) {
        const Separator& separator = plan[id];
        std::vector<Tie>& ties = m_tied.emplace(id, Tied{separator}).first->second.ties;
        const auto tieTo = [&](const Barrier& holder, const std::vector<Polygon>& shape) {
            const std::size_t count = ties.size();
            for (const End end : kEnds) {
                if (gapFrom(tipAt(separator, end), tipAt(separator, end), shape).isSealed()) {
                    const double length = lengthOf(separator);
                    const std::optional<Interval> inside = passageThrough(shape, lineTowards(separator, end), length);
                    ties.push_back({holder, end, inside ? std::max(0.0, length - inside->from) : 0.0});
                }
            }
            if (ties.size() == count && gapFrom(separator, shape).isSealed()) {
                ties.push_back({holder});
            }
        };
        const Bounds near = planAreaOf(separator).grown(kFlush);
        for (const WallId wall : building.wallsOver(level, near)) {
            if (plan[wall].base == 0.0) {
                tieTo(wall, building.footprint(wall).facets);
            }
        }
        for (const SeparatorId other : plan.separatorsNear(level, near)) {
            if (other != id) {
                tieTo(other, {strokeOf(plan[other])});
            }
        }
    }
}

bool SeparatorTies::isTied(SeparatorId separator) const { return !m_tied.at(separator).ties.empty(); }

Bounds SeparatorTies::bounds() const {
    Bounds all;
    for (const auto& [id, tied] : m_tied) {
        all.add(planAreaOf(tied.before));
    }
    return all;
}

void SeparatorTies::carry(SeparatorId separator, const std::function<Vec2(Vec2)>& moved) {
    m_carried.insert(separator);
    m_plan.modify(separator, [&](Separator& data) {
        data.from = withoutNoise(moved(data.from));
        data.to = withoutNoise(moved(data.to));
    });
}

const std::vector<Polygon>& SeparatorTies::shapeOf(WallId wall) {
    const auto [shape, isNew] = m_shapes.try_emplace(wall);
    if (isNew && m_plan.has(wall)) {
        shape->second = footprintOf(m_plan, wall).facets;
    }
    return shape->second;
}

std::vector<Polygon> SeparatorTies::shapeOf(const Barrier& barrier) {
    const WallId* wall = std::get_if<WallId>(&barrier);
    return wall != nullptr ? shapeOf(*wall) : std::vector<Polygon>{strokeOf(m_plan[std::get<SeparatorId>(barrier)])};
}

std::optional<double> SeparatorTies::reachFor(SeparatorId id, const Tie& tie) {
    const End end = tie.end.value();
    const Line line = lineTowards(m_plan[id], end);
    const double length = lengthOf(m_plan[id]);
    if (const WallId* wall = std::get_if<WallId>(&tie.holder)) {
        const std::optional<Interval> inside = passageThrough(shapeOf(*wall), line, length);
        return inside ? std::optional(std::min(inside->from + tie.depth, inside->to)) : std::nullopt;
    }
    const SeparatorId otherId = std::get<SeparatorId>(tie.holder);
    const Separator& other = m_plan[otherId];
    const Line track = lineTowards(other, End::Finish);
    if (travelsWith(line.direction, track.direction)) {
        // One in line follows the other only along itself.
        if (m_carried.contains(id) || !m_carried.contains(otherId)) {
            return std::nullopt;
        }
        const Vec2 move = other.from - m_tied.at(otherId).before.from;
        return std::abs(cross(line.direction, move)) < kFlush ? std::optional(length + glm::dot(move, line.direction))
                                                              : std::nullopt;
    }
    const double station = line.stationOf(intersection(line, track).value());
    const bool isCorner = std::abs(cross(line.direction, track.direction)) > kCornerSine;
    return isCorner || std::abs(station - length) < std::min(length, lengthOf(other)) ? std::optional(station)
                                                                                      : std::nullopt;
}

Separator SeparatorTies::refitted(SeparatorId id) {
    const Separator now = m_plan[id];
    Separator result = now;
    for (const End end : kEnds) {
        // It stops at the first holder that it meets.
        std::optional<double> reach;
        for (const Tie& tie : m_tied.at(id).ties) {
            if (const std::optional<double> station = tie.end == end ? reachFor(id, tie) : std::nullopt) {
                reach = std::min(*station, reach.value_or(*station));
            }
        }
        if (reach && std::abs(*reach - lengthOf(now)) > kTolerance) {
            (end == End::Start ? result.from : result.to) = withoutNoise(lineTowards(now, end).at(*reach));
        }
    }
    return result;
}

/// A joint may have slid past the separator, which then rests on the next wall.
bool SeparatorTies::hasAnotherHold(const Separator& separator, const Tie& tie) {
    const Vec2 from = tipAt(separator, tie.end.value_or(End::Start));
    const Vec2 to = tipAt(separator, tie.end.value_or(End::Finish));
    std::vector<WallId> walls;
    if (tie.end) {
        walls = m_plan.wallsNear(m_level, Bounds::near(from, kMitreReach));
    } else if (const WallId* wall = std::get_if<WallId>(&tie.holder); wall != nullptr && m_plan.has(*wall)) {
        for (const End end : kEnds) {
            append(walls, m_plan.wallsAt(m_plan[*wall].at(end).joint));
        }
    }
    return std::ranges::any_of(
        walls, [&](WallId wall) { return m_plan[wall].base == 0.0 && gapFrom(from, to, shapeOf(wall)).isSealed(); });
}

void SeparatorTies::addJogs() {
    std::vector<Separator> jogs;
    for (const auto& [id, tied] : m_tied) {
        const Separator separator = m_plan[id];
        for (const Tie& tie : tied.ties) {
            const std::vector<Polygon> holder = shapeOf(tie.holder);
            const auto closesIt = [&](const Separator& jog) {
                return gapFrom(jog, holder).isSealed() && gapFrom(jog, {strokeOf(separator)}).isSealed();
            };
            const Gap gap = gapFrom(separator, holder);
            if (!holder.empty() && !gap.isSealed() && !hasAnotherHold(separator, tie) &&
                std::ranges::none_of(jogs, closesIt)) {
                jogs.push_back({m_level, withoutNoise(gap.from), withoutNoise(gap.to)});
            }
        }
    }
    for (const Separator& jog : jogs) {
        m_plan.add(jog);
    }
}

void SeparatorTies::retie() {
    Table<Separator> results;
    for (const auto& [id, tied] : m_tied) {
        results.emplace(id, refitted(id));
    }
    for (const auto& [id, separator] : results) {
        m_plan.put(id, separator);
    }
    addJogs();
    for (const auto& [id, separator] : results) {
        if (lengthOf(separator) <= kFlush) {
            m_plan.erase(id);
        }
    }
}

std::set<SeparatorId> separatorsInRun(const Plan& plan, const Building& building, const std::set<WallId>& walls,
                                      std::set<SeparatorId> separators, const std::function<Vec2(Vec2)>& moved) {
    std::vector<SeparatorId> pending(separators.begin(), separators.end());
    const auto takeThoseContinuing = [&](LevelId level, const Bounds& area, Vec2 along,
                                         const std::vector<Polygon>& shape) {
        for (const SeparatorId id : plan.separatorsNear(level, area.grown(kFlush))) {
            const Vec2 direction = lineTowards(plan[id], End::Finish).direction;
            const Vec2 middle = (plan[id].from + plan[id].to) / 2.0;
            const Vec2 move = moved(middle) - middle;
            const bool goesSideways = glm::length(move) > kTolerance && !travelsWith(direction, glm::normalize(move));
            if (goesSideways && travelsWith(direction, along) && gapFrom(plan[id], shape).isSealed() &&
                separators.insert(id).second) {
                pending.push_back(id);
            }
        }
    };
    for (const WallId wall : walls) {
        if (isStraight(plan, wall) && plan[wall].base == 0.0) {
            takeThoseContinuing(plan[wall].level, building.boundsOf(wall), directionOf(plan, wall),
                                building.footprint(wall).facets);
        }
    }
    while (!pending.empty()) {
        const Separator& separator = plan[pending.back()];
        pending.pop_back();
        takeThoseContinuing(separator.level, planAreaOf(separator), lineTowards(separator, End::Finish).direction,
                            {strokeOf(separator)});
    }
    return separators;
}

}  // namespace clearspan
