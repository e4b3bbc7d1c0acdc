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
    Dimension height = spanBetween("height", floor, kUp, above->point.y - room.floor);
    // Under a beam or in a stairwell the tape meets something else, which this room cannot move.
    if (room.ceiling && height.metres <= *room.ceiling - room.floor + 1e-6 &&
        above->element.kind == ElementKind::Room) {
        height.movable = {End::Finish};
        height.set = [floor](Transaction& transaction, Selection& selection, double metres, End) {
            const auto remeasure = [&]() -> std::optional<double> {
                const std::optional<SpanEnd> now = masonryAhead(transaction.building(), {floor, kUp});
                return now ? std::optional(now->point.y - floor.y) : std::nullopt;
            };
            adjustTo(transaction, metres, remeasure, [&](double change) {
                setCeilingHeight(transaction, transaction.building().roomAt(selection.level, onPlan(floor)).value(),
                                 change);
            });
        };
    }
    return height;
}

}  // namespace

std::optional<Dimension> roomSpan(const Plan& plan, const Building& building, std::string name, LevelId level,
                                  const Line& line, bool indoors) {
    const std::optional<RoomId> id = building.roomAt(level, line.point);
    const std::optional<Interval> chord = id ? chordThrough(building.rooms().at(*id).clear, line) : std::nullopt;
    if (!chord) {
        return std::nullopt;
    }
    const Room& room = building.rooms().at(*id);
    const Vec2 direction = line.direction;
    const std::array<std::optional<WallId>, 2> walls{wallAhead(building, room, {line.point, -direction}),
                                                     wallAhead(building, room, line)};
    const auto topAt = [&](std::size_t end) {
        return walls.at(end) && !indoors ? plan.topOf(*walls.at(end)).at(line.at(end == 0 ? chord->from : chord->to))
                                         : room.floor;
    };
    Dimension span = spanBetween(std::move(name), atHeight(line.at(chord->from), std::min(topAt(0), topAt(1))),
                                 atHeight(direction, 0.0), chord->length());
    for (const End end : {End::Finish, End::Start}) {
        const auto index = static_cast<std::size_t>(end);
        span.onFace.at(index) = walls.at(index).has_value();
        if (walls.at(index)) {
            span.movable.push_back(end);
            span.grips.at(index) = end == End::Finish ? span.edges[0].to : span.edges[0].from;
        }
    }
    span.set = [=](Transaction& transaction, Selection& selection, double metres, End moving) {
        setRoomSpan(transaction, level, {line.point, moving == End::Finish ? direction : -direction}, metres);
        if (selection.kind == ElementKind::Room) {
            // The point keeps its share of the span, so that the wall never passes it.
            const double held = moving == End::Finish ? chord->from : chord->to;
            selection.point = atHeight(line.at(held - held * metres / chord->length()), selection.point.y);
        }
    };
    return span;
}

std::vector<Dimension> roomDimensions(const Plan& plan, const Building& building, const Selection& selection, RoomId id,
                                      bool indoors) {
    const Room& room = building.rooms().at(id);
    const Vec3 point = atHeight(onPlan(selection.point), room.floor);
    const Vec2 across = mainDirection(room.clear);
    // The width is the span across the page, not the lesser one, or the names would swap in an edit.
    std::vector<Dimension> result;
    for (const bool isWidth : {true, false}) {
        const Vec2 direction = isWidth ? across : -leftOf(across);
        if (std::optional<Dimension> span = roomSpan(plan, building, isWidth ? "width" : "length", room.level,
                                                     {onPlan(point), direction}, indoors)) {
            result.push_back(std::move(*span));
        }
    }
    if (std::optional<Dimension> height = clearHeight(building, room, onPlan(point))) {
        if (!indoors) {
            height->edges.clear();
        }
        result.push_back(std::move(*height));
    }
    return result;
}

}  // namespace clearspan
