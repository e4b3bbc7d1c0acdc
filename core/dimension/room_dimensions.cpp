#include "core/dimension/element_dimensions.h"
#include "core/edit/clear_span.h"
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
    if (room.ceiling && height.value <= *room.ceiling - room.floor + kFlush && above->element.is<Room>()) {
        height.movable = {End::Finish};
        height.set = [floor](Transaction& transaction, Subject& subject, const Retype& retype) {
            const auto remeasure = [&]() -> std::optional<double> {
                const std::optional<SpanEnd> now = masonryAhead(transaction.building(), {floor, kUp});
                return now ? std::optional(now->point.y - floor.y) : std::nullopt;
            };
            adjustTo(transaction, retype.value, remeasure, [&](double change) {
                setCeilingHeight(transaction, transaction.building().roomAt(subject.level, onPlan(floor)).value(),
                                 change);
            });
        };
    }
    return height;
}

}  // namespace

std::optional<Dimension> roomSpan(const Building& building, DimensionName name, LevelId level, const Line& line) {
    const std::optional<RoomId> id = building.roomAt(level, line.point);
    const std::optional<Interval> chord = id ? chordThrough(building[*id].clear, line) : std::nullopt;
    if (!chord) {
        return std::nullopt;
    }
    const Room& room = building[*id];
    const auto towards = [=](End end) {
        return Line{line.point, end == End::Finish ? line.direction : -line.direction};
    };
    Dimension span =
        spanBetween(name, atHeight(line.at(chord->from), room.floor), atHeight(line.direction, 0.0), chord->length());
    for (const End end : {End::Finish, End::Start}) {
        const bool isOnWall = entryFor(span.onFace, end) = wallAhead(building, room, towards(end)).has_value();
        if (isOnWall) {
            span.movable.push_back(end);
        }
    }
    span.set = [=](Transaction& transaction, Subject& subject, const Retype& retype) {
        setRoomSpan(transaction, level, towards(retype.moving), retype.value, retype.options);
        if (subject.is<Room>()) {
            // The point keeps its share of the span, so that the wall never passes it.
            const double held = retype.moving == End::Finish ? chord->from : chord->to;
            subject.point = atHeight(line.at(held - held * retype.value / chord->length()), subject.point.y);
        }
    };
    return span;
}

std::vector<Dimension> roomDimensions(const Building& building, const Room& room, Vec2 point) {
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
    result.push_back(std::move(area));
    return result;
}

}  // namespace clearspan
