#include "core/edit/clear_span.h"

#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/edit/push.h"
#include "core/edit/require_length.h"
#include "core/edit/room_heights.h"
#include "core/edit/wall_run.h"
#include "core/query/tape.h"

namespace clearspan {
namespace {

/// Well within kFlush, so that a value that has been reached still reads the same after rounding.
constexpr double kCloseEnough = 1e-8;
constexpr double kNarrowestSpan = 0.01;
/// Remeasuring starts this far from the face that is held, which stays in the open however much the span shrinks.
constexpr double kOffHeldFace = 0.002;

/// It goes by the place, since the top of a wall downstairs can be part of a floor.
const Room* roomWithFloorAt(const Building& building, Vec3 point) {
    for (const RoomId id : building.within<Room>(Bounds::near(onPlan(point), kSliver))) {
        if (std::abs(building[id].floor - point.y) < kFlush && building[id].clear.contains(onPlan(point))) {
            return &building[id];
        }
    }
    return nullptr;
}

}  // namespace

void adjustTo(Transaction& transaction, double wanted, const std::function<std::optional<double>()>& remeasure,
              const std::function<void(double)>& move) {
    const Savepoint start = transaction.savepoint();
    std::optional<double> now = remeasure();
    double distance = 0.0;
    double rate = 1.0;
    for (int attempt = 0; attempt < 8 && now && std::abs(wanted - *now) > kCloseEnough; ++attempt) {
        const double before = *now;
        const double step = (wanted - before) / rate;
        distance += step;
        transaction.rollBackTo(start);
        move(distance);
        now = remeasure();
        // Go on at the rate that this try showed. A poor rate means that something else took over.
        rate = (now.value_or(before) - before) / step;
        if (rate < 0.5 || rate > 2.0) {
            break;
        }
    }
    if (now && std::abs(wanted - *now) <= kFlush) {
        return;
    }
    // A lost room or a blocked door is the likelier cause, and the more useful one to name.
    requireInvariants(transaction);
    throw Missed(now ? phrase("The tape would then meet a different face, and read %1.",
                              formatLength(*now, transaction.plan().units()))
                     : phrase("After that move, the tape would no longer run between the same two faces."));
}

void moveFaceUntil(Transaction& transaction, Push push, Vec2 onFace, double wanted,
                   const std::function<std::optional<double>()>& remeasure, const MoveOptions& options) {
    const Plan& plan = transaction.plan();
    const CentreLine line = plan.centreLine(push.wall);
    const Vec2 along = line.chordDirection();
    const bool isOnSide =
        std::abs(std::abs(line.lateralOf(onFace)) - plan.thicknessAt(push.wall, onFace) / 2.0) < kSliver &&
        !nearlyParallel(along, glm::normalize(push.direction));
    if (!line.isArc() && !isOnSide) {
        const End end = line.stationOf(onFace) < line.length() / 2.0 ? End::Start : End::Finish;
        const std::vector<WallId> meeting = plan.wallsAt(plan[push.wall].at(end).joint);
        const auto crossing =
            std::ranges::find_if(meeting, [&](WallId other) { return !travelsWith(directionOf(plan, other), along); });
        if (crossing == meeting.end()) {
            push.end = end;
        } else {
            push.wall = *crossing;
        }
    }
    pushWallUntil(transaction, push, wanted, remeasure, options);
}

void setClearSpan(Transaction& transaction, Vec3 point, Vec3 direction, double metres, const MoveOptions& options) {
    requireLength(transaction.plan(), term("A clear span"), metres, kNarrowestSpan);
    if (glm::length(direction) < kNoise) {
        throw Error(phrase("The direction has no length."));
    }
    direction = glm::normalize(direction);
    const Building& building = transaction.building();
    if (isInMasonry(building, point)) {
        throw Error(phrase("The point is inside a wall or slab."));
    }
    const std::optional<SpanEnd> held = masonryAhead(building, {point, -direction});
    const std::optional<SpanEnd> moving = masonryAhead(building, {point, direction});
    if (!held || !moving) {
        throw Error(moving ? phrase("There is no wall behind the point in that direction.")
                           : phrase("There is no wall ahead of the point in that direction."));
    }
    const Vec3 start = held->point + direction * kOffHeldFace;
    const auto remeasure = [&]() -> std::optional<double> {
        const std::optional<SpanEnd> back = masonryAhead(transaction.building(), {start, -direction});
        const std::optional<SpanEnd> ahead = masonryAhead(transaction.building(), {start, direction});
        return back && ahead && glm::distance(back->point, held->point) < kFlush
                   ? std::optional(glm::distance(back->point, ahead->point))
                   : std::nullopt;
    };
    if (moving->element.is<Wall>() && moving->normal.y == 0.0) {
        const Spot heldSpot{building.bodyOf(held->element)->level, onPlan(held->point)};
        moveFaceUntil(transaction, {WallId{moving->element.id}, onPlan(direction), heldSpot}, onPlan(moving->point),
                      metres, remeasure, options);
        return;
    }
    const Room* room = direction.y > 0.0 ? roomWithFloorAt(building, held->point) : nullptr;
    if (room == nullptr || !isCeilingOf(building, *room, *moving)) {
        throw Error(phrase("Only the face of a wall, or a ceiling, can be moved."));
    }
    const LevelId level = room->level;
    adjustTo(transaction, metres, remeasure, [&](double distance) {
        moveCeiling(transaction, transaction.building().roomAt(level, onPlan(start)).value(), onPlan(moving->point),
                    distance * direction.y);
    });
}

std::optional<WallId> wallAhead(const Building& building, const Room& room, const Line& line) {
    const std::optional<Interval> chord = chordThrough(room.clear, line);
    if (!chord) {
        return std::nullopt;
    }
    const Vec2 inside = line.at(chord->to + kHair);
    for (const WallId wall : building.wallsOver(room.level, Bounds::near(inside, kHair))) {
        if (building.footprint(wall).isNear(inside, kTolerance)) {
            return wall;
        }
    }
    return std::nullopt;
}

void setRoomSpan(Transaction& transaction, LevelId level, const Line& line, double metres, const MoveOptions& options) {
    requireLength(transaction.plan(), term("A room's clear size"), metres, 0.3);
    const Building& building = transaction.building();
    const Room& room = building[building.roomAt(level, line.point).value()];
    const std::optional<WallId> wall = wallAhead(building, room, line);
    if (!wall) {
        throw Error(phrase("There is no wall on that side to move."));
    }
    const Line fromHeld{line.at(chordThrough(room.clear, line)->from + kOffHeldFace), line.direction};
    const auto remeasure = [&]() -> std::optional<double> {
        const std::optional<RoomId> now = transaction.building().roomAt(level, fromHeld.point);
        const std::optional<Interval> chord = now ? chordThrough(building[*now].clear, fromHeld) : std::nullopt;
        return chord && std::abs(chord->from + kOffHeldFace) < kHair ? std::optional(chord->length()) : std::nullopt;
    };
    const Interval chord = chordThrough(room.clear, line).value();
    const Vec2 onFace = line.at(chord.to);
    moveFaceUntil(transaction, {*wall, line.direction, Spot{level, line.at(chord.from)}}, onFace, metres, remeasure,
                  options);
}

}  // namespace clearspan
