#include "core/query/sight.h"

#include <algorithm>
#include <numbers>

#include "core/derive/box_shape.h"

#include "core/derive/opening_shape.h"

namespace clearspan {
namespace {

constexpr Interval kAllRound{-std::numbers::pi, std::numbers::pi};
/// So near, nothing is left out, so that what shows through a crack round a door is there.
constexpr double kAlwaysSeen = 8.0;
/// Past this many rooms, a view is taken to go on for ever.
constexpr std::size_t kMostRooms = 64;

bool isShutDoor(const Plan& plan, const Building& building, OpeningId id) {
    const Body& body = *building.bodyOf(id);
    const auto has = [&](Role role) { return std::ranges::find(body.solids, role, &Solid::role) != body.solids.end(); };
    return plan[id].kind == OpeningKind::Door && building.doorSwing(id) == 0.0 && body.skins.empty() &&
           has(Role::Leaf) && !has(Role::Glass);
}

bool fillsHeight(const Plan& plan, WallId id, const Room& room) {
    const Wall& wall = plan[id];
    return !wall.framing && wall.base <= 0.0 && wall.use != WallUse::Glazed &&
           plan[wall.level].elevation + std::min(wall.start.height, wall.finish.height) >=
               room.ceiling.value() - kTolerance;
}

}  // namespace

Bounds partInView(const Camera& camera, const Bounds& area) {
    Bounds part;
    if (area.empty()) {
        return part;
    }
    // Its corners are where an edge of the box or of the field goes through the other.
    for (const int axis : {1, 2, 4}) {
        for (int corner = 0; corner < 8; ++corner) {
            if (const auto seen = (corner & axis) == 0
                                      ? camera.visiblePart(area.corner(corner), area.corner(corner | axis), 0.0)
                                      : std::nullopt) {
                part.add((*seen)[0]);
                part.add((*seen)[1]);
            }
        }
    }
    for (const Pixel corner : {Pixel(0.0, 0.0), Pixel(1.0, 0.0), Pixel(0.0, 1.0), Pixel(1.0, 1.0)}) {
        const Ray ray = camera.rayThrough(corner * camera.viewport);
        Interval within{0.0, 1e12};
        for (int axis = 0; axis < 3; ++axis) {
            const double step = std::abs(ray.direction[axis]) < kNoise ? kNoise : ray.direction[axis];
            const double first = (area.low[axis] - ray.origin[axis]) / step;
            const double second = (area.high[axis] - ray.origin[axis]) / step;
            within = {std::max(within.from, std::min(first, second)), std::min(within.to, std::max(first, second))};
        }
        if (within.length() >= 0.0) {
            part.add(ray.at(within.from));
            part.add(ray.at(within.to));
        }
    }
    return part;
}

class Sight::Search {
public:
    Search(Sight& sight, const Plan& plan, const Building& building)
        : m_sight(sight), m_plan(plan), m_building(building) {}

    /// `id` is empty for the outdoors.
    void enter(std::optional<RoomId> id, Interval bearings) {
        if (!id || m_sight.m_rooms.size() > kMostRooms || !isBoxedIn(*id)) {
            m_sight.m_open.push_back(bearings);
            return;
        }
        const Room& room = m_building[*id];
        const Bounds bounds = m_building.boundsOf(*id).grown(0.05);
        m_sight.m_rooms.push_back(bounds);
        for (const ElementRef near : m_building.elementsWithin(bounds)) {
            const Bounds gap = m_building.boundsOf(near);
            const Interval own = m_sight.bearingsOf(gap);
            const Interval through{std::max(own.from, bearings.from), std::min(own.to, bearings.to)};
            if (through.length() < 0.0) {
                continue;
            }
            if (near.is<Opening>() && !isShutDoor(m_plan, m_building, OpeningId{near.id})) {
                pass(OpeningId{near.id}, room.level, through);
            } else if (m_building.bodyOf(near)->level == room.level &&
                       (near.is<Separator>() || (near.is<Wall>() && !fillsHeight(m_plan, WallId{near.id}, room)))) {
                m_sight.m_open.push_back(through);
            }
        }
    }

private:
    /// Whether a floor and a ceiling without a stairwell lie below and above the eye.
    bool isBoxedIn(RoomId id) const {
        const Room& room = m_building[id];
        return room.hasFloor && room.ceiling && Interval{room.floor, *room.ceiling}.contains(m_sight.m_camera.eye.y) &&
               std::ranges::none_of(m_building.elementsWithin(m_building.boundsOf(id).column()),
                                    [&](ElementRef near) { return near.is<Box>() && isStair(m_plan[BoxId{near.id}]); });
    }

    void pass(OpeningId opening, LevelId level, Interval bearings) {
        if (partInView(m_sight.m_camera, m_building.boundsOf(opening)).empty() || !m_passed.insert(opening).second) {
            return;
        }
        const OpeningPlace place = placeOf(m_plan, opening);
        const double side = Line{place.centre, place.along}.lateralOf(onPlan(m_sight.m_camera.eye));
        const Vec2 beyond = place.centre - leftOf(place.along) * std::copysign(place.depth / 2.0 + 0.01, side);
        // A wide opening may have a wall's end behind it, and so a room behind each half.
        const auto roomBehind = [&](double share) {
            return m_building.roomAt(level, beyond + place.along * (share * place.width));
        };
        enter(
            roomBehind(-0.49) == roomBehind(0.49) && roomBehind(0.0) == roomBehind(0.49) && std::abs(side) > place.depth
                ? roomBehind(0.0)
                : std::nullopt,
            bearings);
        m_passed.erase(opening);
    }

    Sight& m_sight;
    const Plan& m_plan;
    const Building& m_building;
    /// On the way to the room that is being looked into.
    std::set<OpeningId> m_passed;
};

Sight::Sight(const Building& building, const Camera& camera)
    : m_camera(camera), m_field(partInView(camera, building.bounds().grown(0.1))), m_open{kAllRound} {}

Sight::Sight(const Plan& plan, const Building& building, const Camera& camera, LevelId level)
    : Sight(building, camera) {
    m_open.clear();
    Search(*this, plan, building).enter(building.roomAt(level, onPlan(camera.eye)), kAllRound);
    m_rooms.push_back(Bounds::around(camera.eye, kAlwaysSeen));
}

Interval Sight::bearingsOf(const Bounds& bounds) const {
    const Vec2 ahead = leftOf(onPlan(m_camera.right()));
    Interval bearings{kAllRound.to, kAllRound.from};
    for (const int corner : {0, 1, 4, 5}) {
        const Vec2 towards = onPlan(bounds.corner(corner) - m_camera.eye);
        const double bearing = angleBetween(ahead, towards);
        bearings = {std::min(bearings.from, bearing), std::max(bearings.to, bearing)};
    }
    return bearings.length() >= std::numbers::pi ? kAllRound : bearings;
}

bool Sight::mayShow(const Bounds& bounds) const {
    if (!bounds.overlaps(m_field)) {
        return false;
    }
    const Interval bearings = bearingsOf(bounds);
    return (std::ranges::any_of(m_open, [&](Interval open) { return open.overlap(bearings) >= 0.0; }) ||
            std::ranges::any_of(m_rooms, [&](const Bounds& room) { return room.overlaps(bounds); })) &&
           !partInView(m_camera, bounds.grown(0.1)).empty();
}

}  // namespace clearspan
