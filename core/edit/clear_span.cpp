#include "core/edit/clear_span.h"

#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/edit/levels.h"
#include "core/edit/move_walls.h"
#include "core/edit/require_length.h"
#include "core/query/tape.h"

namespace clearspan {
namespace {

/// Well within kFlush, so that a value that has been reached still reads the same after rounding.
constexpr double kCloseEnough = 1e-8;
constexpr double kNarrowestSpan = 0.01;
/// Remeasuring starts this far from the face that is held, which stays in the open however much the span shrinks.
constexpr double kOffHeldFace = 0.002;

}  // namespace

void adjustTo(Transaction& transaction, double wanted, const std::function<std::optional<double>()>& remeasure,
              const std::function<void(double)>& move) {
    const Savepoint start = transaction.savepoint();
    const std::optional<double> initial = remeasure();
    std::optional<double> now = initial;
    double distance = 0.0;
    for (int attempt = 0; attempt < 6 && now && std::abs(wanted - *now) > kCloseEnough; ++attempt) {
        // After the first try, go on at the rate that it showed. A poor rate means something else took over.
        const double rate = attempt == 0 ? 1.0 : (*now - *initial) / distance;
        if (rate < 0.5 || rate > 2.0 || (attempt > 0 && std::abs(wanted - *now) > 0.3 * std::abs(distance))) {
            break;
        }
        distance += (wanted - *now) / rate;
        transaction.rollBackTo(start);
        move(distance);
        now = remeasure();
    }
    if (now && std::abs(wanted - *now) <= kFlush) {
        return;
    }
    // A lost room or a blocked door is the likelier cause, and the more useful one to name.
    requireInvariants(transaction);
    throw Error(now ? phrase("The tape would then meet a different face, and read %1.",
                             formatLength(*now, transaction.plan().units()))
                    : phrase("After that move, the tape would no longer run between the same two faces."));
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
        return back && ahead ? std::optional(glm::distance(back->point, ahead->point)) : std::nullopt;
    };
    if (moving->element.is<Wall>() && moving->normal.y == 0.0) {
        adjustTo(transaction, metres, remeasure, [&](double distance) {
            pushWall(transaction, WallId{moving->element.id}, onPlan(direction), distance, options);
        });
        return;
    }
    if (!held->element.is<Room>() || !moving->element.is<Room>() || direction.y <= 0.0) {
        throw Error(phrase("Only the face of a wall, or a ceiling, can be moved."));
    }
    const LevelId level = building[RoomId{held->element.id}].level;
    adjustTo(transaction, metres, remeasure, [&](double distance) {
        setCeilingHeight(transaction, transaction.building().roomAt(level, onPlan(start)).value(),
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
        return chord ? std::optional(chord->length()) : std::nullopt;
    };
    adjustTo(transaction, metres, remeasure,
             [&](double distance) { pushWall(transaction, *wall, line.direction, distance, options); });
}

void setCeilingHeight(Transaction& transaction, RoomId room, double change) {
    const Room& before = transaction.building()[room];
    const Level& level = transaction.plan()[before.level];
    raiseCeiling(transaction, before.level, before.ceiling.value_or(level.elevation + level.height) - level.elevation,
                 change);
}

}  // namespace clearspan
