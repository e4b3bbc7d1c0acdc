#include "core/dimension/element_dimensions.h"
#include "core/edit/clear_span.h"
#include "core/edit/room_heights.h"
#include "core/query/tape.h"

namespace clearspan {
namespace {

std::optional<Dimension> clearHeight(const Building& building, const Room& room, Vec2 point) {
    const Vec3 floor = atHeight(point, room.floor);
    const std::optional<SpanEnd> above = masonryAhead(building, {floor, kUp}, 50.0);
    if (!above) {
        return std::nullopt;
    }
    Dimension height = spanBetween(DimensionName::Height, floor, kUp, above->point.y - room.floor);
    // Under a beam or in a stairwell the tape meets something else, which this room cannot move.
    if (room.ceiling && height.value <= *room.ceiling - room.floor + kFlush && isCeilingOf(building, room, *above)) {
        height.movable = {End::Finish};
        height.set = [floor](Transaction& transaction, Subject& subject, const Retype& retype) {
            const auto remeasure = [&]() -> std::optional<double> {
                const std::optional<SpanEnd> now = masonryAhead(transaction.building(), {floor, kUp});
                return now ? std::optional(now->point.y - floor.y) : std::nullopt;
            };
            adjustTo(transaction, retype.value, remeasure, [&](double change) {
                moveCeiling(transaction, transaction.building().roomAt(subject.level, onPlan(floor)).value(),
                            onPlan(floor), change);
            });
        };
    }
    return height;
}

/// Negative for a sunken floor.
Dimension floorHeight(const Plan& plan, const Room& room, Vec2 point) {
    const double level = plan[room.level].elevation;
    Dimension height = spanBetween(DimensionName::FloorHeight, atHeight(point, level), kUp, room.floor - level);
    height.movable = {End::Finish};
    height.set = [point](Transaction& transaction, Subject& subject, const Retype& retype) {
        setRoomFloor(transaction, transaction.building().roomAt(subject.level, point).value(), retype.value);
        subject.point.y = transaction.plan()[subject.level].elevation + retype.value;
    };
    return height;
}

}  // namespace

std::optional<Dimension> roomSpan(const Building& building, DimensionName name, LevelId level, const Line& line) {
    const std::optional<RoomId> id = building.roomAt(level, line.point);
    const std::optional<Interval> chord = id ? chordThrough(building[*id].open(), line) : std::nullopt;
    if (!chord) {
        return std::nullopt;
    }
    const Room& room = building[*id];
    // A tape stops at a column or a chimney breast, which keeps its distance from the wall behind it.
    const Interval walls = chordThrough(room.clear, line).value_or(*chord);
    const std::array isOnMember{chord->from > walls.from + kHair, chord->to < walls.to - kHair};
    const double hidden = isOnMember[0] || isOnMember[1] ? walls.length() - chord->length() : 0.0;
    const auto towards = [=](End end) {
        return Line{line.point, end == End::Finish ? line.direction : -line.direction};
    };
    Dimension span =
        spanBetween(name, atHeight(line.at(chord->from), room.floor), atHeight(line.direction, 0.0), chord->length());
    for (const End end : {End::Finish, End::Start}) {
        const bool isOnWall = !entryFor(isOnMember, end) && wallAhead(building, room, towards(end));
        entryFor(span.onFace, end) = isOnWall || entryFor(isOnMember, end);
        if (isOnWall) {
            span.movable.push_back(end);
        }
    }
    span.set = [=](Transaction& transaction, Subject& subject, const Retype& retype) {
        setRoomSpan(transaction, level, towards(retype.moving), retype.value + hidden, retype.options);
        if (subject.is<Room>()) {
            // The point keeps its share of the span, so that the wall never passes it.
            const double held = retype.moving == End::Finish ? chord->from : chord->to;
            subject.point = atHeight(line.at(held - held * retype.value / chord->length()), subject.point.y);
        }
    };
    return span;
}

std::vector<Dimension> roomDimensions(const Plan& plan, const Building& building, const Room& room, Vec2 point) {
    const Vec2 across = mainDirection(room.clear);
    // The width is the span across the page, not the lesser one, or the names would swap in an edit.
    std::vector<Dimension> result;
    for (const bool isWidth : {true, false}) {
        const Vec2 direction = isWidth ? across : -leftOf(across);
        if (std::optional<Dimension> span = roomSpan(building, isWidth ? DimensionName::Width : DimensionName::Length,
                                                     room.level, {point, direction})) {
            result.push_back(std::move(*span));
        }
    }
    Dimension area = roomArea(room, point, result);
    if (std::optional<Dimension> height = clearHeight(building, room, point)) {
        result.push_back(std::move(*height));
    }
    if (room.hasFloor) {
        result.push_back(floorHeight(plan, room, point));
    }
    result.push_back(std::move(area));
    return result;
}

}  // namespace clearspan
