#include "core/edit/add_lining.h"

#include "core/edit/heal.h"
#include "core/edit/require_length.h"
#include "core/edit/room_keeper.h"
#include "core/edit/wall_graph.h"
#include "core/query/wall_face.h"

namespace clearspan {
namespace {

/// A reveal has no room for a thick lining, and gets a board and its plaster.
constexpr double kUsualReturn = 0.025;

/// Where a line that is `inset` into the room meets the face next to this one, so that no wedge is left in a crooked
/// corner. `way` is 1 at the face's end and -1 at its start.
Vec2 endOfLining(const Room& room, const Line& tangent, double way, double inset) {
    const Line middle{tangent.point - leftOf(tangent.direction) * inset, tangent.direction};
    const double back = 10.0 * inset;
    const std::optional<Interval> chord = chordThrough(room.clear, {middle.at(-way * back), middle.direction * way});
    return withoutNoise(chord && chord->to < 1.5 * back ? middle.at(way * (chord->to - back)) : middle.point);
}

}  // namespace

std::optional<Subject> faceToLine(const Plan& plan, const Building& building, LevelId level, Vec2 point, double reach) {
    const std::optional<RoomId> room = building.roomNear(level, point);
    if (!room) {
        return std::nullopt;
    }
    std::optional<Subject> nearest;
    for (const Polygon& ring : building[*room].clear.rings()) {
        for (const auto [from, to] : sidesOf(ring)) {
            const Vec2 along = glm::normalize(to - from);
            const double inset = std::min(kSliver, glm::distance(from, to) / 2.0);
            const Vec2 onFace = nearestOnSegment(from + along * inset, to - along * inset, point);
            const std::optional<WallId> wall =
                glm::distance(onFace, point) < reach
                    ? wallNearest(plan, level, onFace + leftOf(along) * kHair, kHair, along)
                    : std::nullopt;
            if (wall) {
                reach = glm::distance(onFace, point);
                nearest = {kKindOf<Wall>, wall->value, level, atHeight(onFace, building[*room].floor + 1.0),
                           sideFacing(plan, *wall, onFace - leftOf(along))};
            }
        }
    }
    return nearest;
}

WallId addLining(Transaction& transaction, const Subject& face, double thickness, const std::string& name) {
    Plan& plan = transaction.plan();
    const Building& building = transaction.building();
    requireLength(plan, term("A lining's thickness"), thickness, 2.0 * kSliver);
    const WallId host{face.id};
    const CentreLine line = plan.centreLine(host);
    const Vec2 point = onPlan(face.point);
    const Vec2 outward = leftOf(plan.faceLine(host, face.side, point).direction) * leftward(face.side);
    const Room room = building[building.roomAt(face.level, point + outward * kSliver).value()];
    Wall lining{.level = face.level,
                .start = {.height = plan[host].start.height},
                .finish = {.height = plan[host].finish.height},
                .thickness = thickness,
                .use = WallUse::Lining,
                .name = name,
                .reveal = std::min(thickness, kUsualReturn)};
    std::array<Vec2, 2> ends{};
    if (line.isArc()) {
        const double lateral = leftward(face.side) * (plan[host].thickness + thickness) / 2.0;
        ends = {line.pointAt(0.0, lateral), line.pointAt(line.length(), lateral)};
        lining.bulge = plan[host].bulge;
    } else {
        const WallFace whole = faceOf(plan, building, host, face.side, point).value();
        // With the room on its right.
        const Vec2 along = leftOf(outward);
        std::array corners{whole.line.at(whole.extent.from), whole.line.at(whole.extent.to)};
        std::ranges::sort(corners, {}, [&](Vec2 corner) { return glm::dot(corner, along); });
        ends = {endOfLining(room, {corners[0], along}, -1.0, thickness / 2.0),
                endOfLining(room, {corners[1], along}, 1.0, thickness / 2.0)};
        for (const End end : kEnds) {
            lining.at(end).height = withoutNoise(plan.topOf(host).at(entryFor(ends, end)) - plan[face.level].elevation);
        }
    }
    lining.left = lining.right = plan[host].face(face.side);
    RoomKeeper rooms(transaction, face.level, Bounds::of(room.clear.outline));
    const WallId added = addLooseWall(plan, lining, ends[0], ends[1]);
    joinWalls(plan, {added});
    rooms.keepRooms();
    return wallNearest(plan, face.level, point + outward * (thickness / 2.0), kSliver).value_or(added);
}

std::optional<Side> backOfLining(const Plan& plan, const Building& building, WallId wall) {
    const CentreLine line = plan.centreLine(wall);
    for (const Side side : {Side::Left, Side::Right}) {
        const Vec2 behind =
            line.pointAt(line.length() / 2.0, leftward(side) * (plan[wall].thickness / 2.0 + kTouching));
        if (plan[wall].use == WallUse::Lining &&
            std::ranges::any_of(building.wallsOver(plan[wall].level, Bounds::near(behind, kHair)),
                                [&](WallId other) { return building.footprint(other).isNear(behind, kHair); })) {
            return side;
        }
    }
    return std::nullopt;
}

}  // namespace clearspan
