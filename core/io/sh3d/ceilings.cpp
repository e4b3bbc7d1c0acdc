#include "core/io/sh3d/ceilings.h"

#include <algorithm>
#include "core/base/phrase.h"
#include "core/derive/palette.h"
#include "core/geometry/extent.h"
#include "core/io/import/strip.h"
#include "core/io/models/model_builder.h"

namespace clearspan::sh3d {
namespace {

constexpr double kSlopingBoard = 0.01;
/// Choosing the triangles takes time that grows with the cube of this.
constexpr std::size_t kMostCeilingCorners = 400;

using Corners = std::array<Vec3, 3>;

/// Of all the ways to cut the outline into triangles, the one with the most space under it, which keeps a ridge whole.
/// Empty if the outline crosses itself.
std::vector<Corners> loftiestTriangles(const std::vector<Vec3>& ring) {
    const std::size_t count = ring.size();
    constexpr double kImpossible = -1e30;
    std::vector volumes(count, std::vector(count, 0.0));
    std::vector apexes(count, std::vector<std::size_t>(count));
    for (std::size_t span = 2; span < count; ++span) {
        for (std::size_t from = 0, to = span; to < count; ++from, ++to) {
            volumes[from][to] = kImpossible;
            for (std::size_t apex = from + 1; apex < to; ++apex) {
                const double area = cross(onPlan(ring[apex] - ring[from]), onPlan(ring[to] - ring[from]));
                const double volume =
                    volumes[from][apex] + volumes[apex][to] + area * (ring[from].y + ring[apex].y + ring[to].y);
                if (area > kRoundOff && volume > volumes[from][to]) {
                    volumes[from][to] = volume;
                    apexes[from][to] = apex;
                }
            }
        }
    }
    std::vector<Corners> triangles;
    std::vector<std::pair<std::size_t, std::size_t>> pending;
    if (volumes[0][count - 1] > kImpossible / 2.0) {
        pending.emplace_back(0, count - 1);
    }
    while (!pending.empty()) {
        const auto [from, to] = pending.back();
        pending.pop_back();
        if (const std::size_t apex = apexes[from][to]; to > from + 1) {
            triangles.push_back({ring[from], ring[apex], ring[to]});
            pending.insert(pending.end(), {{from, apex}, {apex, to}});
        }
    }
    return triangles;
}

Box boardOver(const Plan& plan, const Ceiling& ceiling) {
    ModelBuilder builder;
    builder.use("ceiling", {ceiling.colour.value_or(palette::kCeiling)});
    const Vec3 origin = ceiling.corners[0];
    const Vec3 lift = kUp * kSlopingBoard;
    for (const auto& [a, b, c] : loftiestTriangles(ceiling.corners)) {
        builder.add({a - origin, b - origin, c - origin});
        builder.add({c - origin + lift, b - origin + lift, a - origin + lift});
    }
    const LoadedModel model = builder.finish();
    const Vec3 foot = origin + atHeight(onPlan(model.bounds.centre()), model.bounds.low.y);
    return {.level = ceiling.level,
            .name = phrase("Ceiling"),
            .position = withoutNoise(foot - kUp * plan[ceiling.level].elevation),
            .size = withoutNoise(model.bounds.size()),
            .appearance = model.appearance,
            .use = BoxUse::Roof};
}

Interval heightsOfCeiling(const Ceiling& ceiling) {
    return extentOf(ceiling.corners, [](Vec3 corner) { return corner.y; });
}

/// Where the face on that side ends: at the face of a wall that goes on from there, or else square.
Vec2 cornerOfWall(const LooseWall& wall, End end, double side, const std::vector<const LooseWall*>& met) {
    const CentreLine line(wall.from, wall.to, wall.wall.bulge);
    const Vec2 point = end == End::Start ? wall.from : wall.to;
    const Vec2 square = line.pointAt(end == End::Start ? 0.0 : line.length(), side * wall.wall.thickness / 2.0);
    for (const LooseWall* other : met) {
        const bool goesOn = glm::distance(end == End::Start ? other->to : other->from, point) < kSliver;
        const std::optional<Vec2> mitre =
            other == &wall
                ? std::nullopt
                : intersection(line.tangentNear(point, side * wall.wall.thickness / 2.0),
                               CentreLine(other->from, other->to, other->wall.bulge)
                                   .tangentNear(point, (goesOn ? side : -side) * other->wall.thickness / 2.0));
        if (mitre && glm::distance(*mitre, square) < 2.0 * std::max(wall.wall.thickness, other->wall.thickness)) {
            return *mitre;
        }
    }
    return square;
}

}  // namespace

Ceilings::Ceilings(const Plan& plan, LevelId last, const std::vector<LooseWall>& walls)
    : m_level(last), m_floor(plan[last].elevation) {
    const auto topOf = [&](const LooseWall& loose, End end) {
        return plan[loose.wall.level].elevation + loose.wall.at(end).height;
    };
    const std::vector<LooseWall> reaching = filtered(walls, [&](const LooseWall& loose) {
        return canBeBuilt(loose) && std::max(topOf(loose, End::Start), topOf(loose, End::Finish)) > m_floor + kSliver;
    });
    SpatialIndex ends;
    for (std::size_t i = 0; i < 2 * reaching.size(); ++i) {
        ends.set(i, Bounds::of({i % 2 == 0 ? reaching[i / 2].from : reaching[i / 2].to}));
    }
    m_highest = reaching.empty() ? m_floor + plan[last].height : m_floor;
    const auto add = [&](Vec2 point, double top) {
        m_index.set(m_corners.size(), Bounds::of({point}));
        m_corners.push_back(atHeight(point, top));
        m_highest = std::max(m_highest, top);
    };
    for (const LooseWall& wall : reaching) {
        for (const End end : kEnds) {
            const auto met =
                mapped<const LooseWall*>(ends.within(Bounds::near(end == End::Start ? wall.from : wall.to, kSliver)),
                                         [&](SpatialIndex::Key key) { return &reaching[key / 2]; });
            add(cornerOfWall(wall, end, 1.0, met), topOf(wall, end));
            add(cornerOfWall(wall, end, -1.0, met), topOf(wall, end));
        }
        const Polygon bends = Strip{wall.from, wall.to, 0.0, wall.wall.bulge}.points(0.01);
        for (std::size_t i = 1; i + 1 < bends.size(); ++i) {
            add(bends[i], std::lerp(topOf(wall, End::Start), topOf(wall, End::Finish),
                                    static_cast<double>(i) / static_cast<double>(bends.size() - 1)));
        }
    }
}

double Ceilings::heightNear(Vec2 point) const {
    const auto distanceOf = [&](SpatialIndex::Key key) {
        return toMicron(glm::distance(onPlan(m_corners[key]), point));
    };
    for (const double reach : {1.0, 4.0, 16.0, 1e2, 1e7}) {
        const std::vector<SpatialIndex::Key> near = m_index.within(Bounds::near(point, reach));
        if (const auto nearest = std::ranges::min_element(near, {}, distanceOf);
            nearest != near.end() && distanceOf(*nearest) <= reach) {
            return m_corners[*nearest].y;
        }
    }
    return m_highest;
}

void Ceilings::settle(SourceRoom& room, bool isFlat) {
    if (room.tag.level != m_level || !room.tag.hasCeiling) {
        return;
    }
    Ceiling ceiling{m_level, {}, room.tag.ceilingColour};
    for (const auto [corner, next] : sidesOf(room.outline)) {
        if (glm::distance(corner, next) > kTouching) {
            ceiling.corners.push_back(atHeight(corner, isFlat ? m_highest : heightNear(corner)));
        }
    }
    if (ceiling.corners.size() < 3) {
        return;
    }
    if (signedArea(room.outline) < 0.0) {
        std::ranges::reverse(ceiling.corners);
    }
    const Interval heights = heightsOfCeiling(ceiling);
    room.tag.ceilingHeight = std::max(toMicron(heights.to - m_floor), kSliver);
    if (ceiling.corners.size() <= kMostCeilingCorners && glm::length(Bounds::of(room.outline).size()) < 1e4 &&
        isRoomSized({mapped<Vec2>(ceiling.corners, onPlan), {}}) &&
        (heights.length() < kSliver || !loftiestTriangles(ceiling.corners).empty())) {
        room.tag.hasCeiling = heights.length() < kSliver;
        m_ceilings.push_back(std::move(ceiling));
    }
}

void Ceilings::addShapes(Plan& plan, const Building& untagged) const {
    // A home has no roofs but shapes, so nothing but its tag decides how high a room is.
    const auto ceilingIn = [&](RoomId room) { return describeRoom(plan, m_level, untagged[room].clear, {}).ceiling; };
    for (const Ceiling& ceiling : m_ceilings) {
        const Interval heights = heightsOfCeiling(ceiling);
        const std::optional<RoomId> room =
            untagged.roomAt(m_level, interiorPoint({mapped<Vec2>(ceiling.corners, onPlan), {}}));
        const bool isShown = heights.length() < kSliver &&
                             (!room || std::abs(ceilingIn(*room).value_or(m_floor) - heights.to) < kSliver);
        if (!isShown && !loftiestTriangles(ceiling.corners).empty()) {
            plan.add(boardOver(plan, ceiling));
        }
    }
}

}  // namespace clearspan::sh3d
