#include "core/base/phrase.h"
#include "core/dimension/element_dimensions.h"
#include "core/edit/clear_span.h"
#include "core/query/tape.h"

namespace clearspan {
namespace {

/// Spans that differ by less are the same span, on a tape.
constexpr double kSameSpan = 5e-4;
/// Lines on a wall stay this far from the ceiling, and lines on the floor from the wall.
constexpr double kOffCorner = 0.3;

/// More places for a room's height: on its longer walls, wherever the height is the same.
void addWallEdges(Dimension& height, const Building& building, const Room& room) {
    const Polygon& outline = room.clear.outline;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 run = outline[(i + 1) % outline.size()] - outline[i];
        for (const double station : {2.0 * kOffCorner, glm::length(run) - 2.0 * kOffCorner}) {
            const Vec2 along = glm::normalize(run);
            const Vec3 foot = atHeight(outline[i] + along * station - leftOf(along) * 0.005, room.floor);
            const std::optional<SpanEnd> above =
                glm::length(run) > 1.0 ? masonryAhead(building, {foot, kUp}, 50.0) : std::nullopt;
            if (above && std::abs(above->point.y - room.floor - height.value) < kSameSpan) {
                height.edges.push_back({foot, above->point});
            }
        }
    }
}

/// More places for a span: at each side of the band in which it is the same, high up and on the floor.
void addSideEdges(Dimension& span, const Room& room, const Line& line, double top) {
    const Interval band = steadyBand(room.clear, line);
    const DimensionEdge through = span.edges[0];
    const auto add = [&](double lateral, double height, double preference) {
        const Vec3 shift = atHeight(leftOf(line.direction) * lateral, height);
        span.edges.push_back({through.from + shift, through.to + shift, {}, false, preference});
    };
    if (band.length() > 2.0 * kOffCorner) {
        const double height = std::clamp(top - room.floor - kOffCorner, 0.0, 2.3);
        add(band.from + 0.005, height, 0.0);
        add(band.to - 0.005, height, 0.0);
        add(band.from + kOffCorner, 0.0, -0.2);
        add(band.to - kOffCorner, 0.0, -0.2);
    }
}

std::optional<Dimension> clearHeight(const Building& building, const Room& room, Vec2 point) {
    const Vec3 floor = atHeight(point, room.floor);
    const std::optional<SpanEnd> above = masonryAhead(building, {floor, kUp}, 50.0);
    if (!above) {
        return std::nullopt;
    }
    Dimension height = spanBetween(term("height"), floor, kUp, above->point.y - room.floor);
    // Under a beam or in a stairwell the tape meets something else, which this room cannot move.
    if (room.ceiling && height.value <= *room.ceiling - room.floor + 1e-6 && above->element.is<Room>()) {
        height.movable = {End::Finish};
        height.set = [floor](Transaction& transaction, Subject& subject, double metres, End) {
            const auto remeasure = [&]() -> std::optional<double> {
                const std::optional<SpanEnd> now = masonryAhead(transaction.building(), {floor, kUp});
                return now ? std::optional(now->point.y - floor.y) : std::nullopt;
            };
            adjustTo(transaction, metres, remeasure, [&](double change) {
                setCeilingHeight(transaction, transaction.building().roomAt(subject.level, onPlan(floor)).value(),
                                 change);
            });
        };
    }
    return height;
}

}  // namespace

Interval steadyBand(const Region& region, const Line& line) {
    const Interval chord = chordThrough(region, line).value_or(Interval{});
    const auto isSameAt = [&](double lateral) {
        const std::optional<Interval> other =
            chordThrough(region, {line.point + leftOf(line.direction) * lateral, line.direction});
        return other && std::abs(other->from - chord.from) + std::abs(other->to - chord.to) < kSameSpan;
    };
    // The span can change only abreast of a corner, or steadily between two.
    const auto reach = [&](double way) {
        std::vector<double> corners;
        for (const Polygon& ring : region.rings()) {
            for (const Vec2 corner : ring) {
                corners.push_back(line.lateralOf(corner) * way);
            }
        }
        std::ranges::sort(corners);
        double reached = 0.0;
        for (const double next : corners) {
            if (next > reached + 0.004 && !(isSameAt((reached + 0.002) * way) && isSameAt((next - 0.002) * way))) {
                break;
            }
            reached = next > reached + 0.004 ? next : reached;
        }
        return reached * way;
    };
    return {reach(-1.0), reach(1.0)};
}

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
        return walls.at(end) ? plan.topOf(*walls.at(end)).at(line.at(end == 0 ? chord->from : chord->to)) : room.floor;
    };
    const double top = std::min(topAt(0), topAt(1));
    Dimension span = spanBetween(std::move(name), atHeight(line.at(chord->from), indoors ? room.floor : top),
                                 atHeight(direction, 0.0), chord->length());
    for (const End end : {End::Finish, End::Start}) {
        const auto index = static_cast<std::size_t>(end);
        span.onFace.at(index) = walls.at(index).has_value();
        if (walls.at(index)) {
            span.movable.push_back(end);
            span.grips.at(index) = end == End::Finish ? span.edges[0].to : span.edges[0].from;
        }
    }
    if (indoors) {
        span.edges[0].preference = 0.3;
        addSideEdges(span, room, line, std::min(top, room.ceiling.value_or(top)));
    }
    span.set = [=](Transaction& transaction, Subject& subject, double metres, End moving) {
        setRoomSpan(transaction, level, {line.point, moving == End::Finish ? direction : -direction}, metres);
        if (subject.is<Room>()) {
            // The point keeps its share of the span, so that the wall never passes it.
            const double held = moving == End::Finish ? chord->from : chord->to;
            subject.point = atHeight(line.at(held - held * metres / chord->length()), subject.point.y);
        }
    };
    return span;
}

std::vector<Dimension> roomDimensions(const Plan& plan, const Building& building, const Subject& subject, RoomId id,
                                      bool indoors) {
    const Room& room = building.rooms().at(id);
    const Vec3 point = atHeight(onPlan(subject.point), room.floor);
    const Vec2 across = mainDirection(room.clear);
    // The width is the span across the page, not the lesser one, or the names would swap in an edit.
    std::vector<Dimension> result;
    for (const bool isWidth : {true, false}) {
        const Vec2 direction = isWidth ? across : -leftOf(across);
        if (std::optional<Dimension> span = roomSpan(plan, building, isWidth ? term("width") : term("length"),
                                                     room.level, {onPlan(point), direction}, indoors)) {
            result.push_back(std::move(*span));
        }
    }
    if (std::optional<Dimension> height = clearHeight(building, room, onPlan(point))) {
        if (indoors) {
            addWallEdges(*height, building, room);
        } else {
            height->edges.clear();
        }
        result.push_back(std::move(*height));
    }
    return result;
}

}  // namespace clearspan
