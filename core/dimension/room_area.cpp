// A room's floor area, which is retyped by moving one of its walls.
#include "core/base/phrase.h"
#include "core/dimension/element_dimensions.h"
#include "core/edit/clear_span.h"
#include "core/edit/wall_run.h"

namespace clearspan {
namespace {

constexpr double kSmallestRoomArea = 0.1;
/// Parts of a room's side that are no further out of line move as one wall.
constexpr double kInLine = 0.1;
/// The room is found again from this far off the face that is held.
constexpr double kOffHeldSide = 0.002;

/// How much of the room's outline moves with the wall at `onFace`, which `way` points at.
double sideLength(const Room& room, Vec2 onFace, Vec2 way) {
    double length = 0.0;
    for (const auto [from, to] : sidesOf(room.clear.outline)) {
        const Vec2 along = glm::normalize(to - from);
        if (glm::dot(leftOf(along), way) > 0.0 && std::abs(cross(along, onFace - from)) < kInLine) {
            length += std::abs(cross(to - from, way));
        }
    }
    return length;
}

/// `line` starts in the room, and points at the wall that moves.
void setArea(Transaction& transaction, Subject& subject, const Line& line, const Retype& retype) {
    const DisplayUnits units = transaction.plan().units();
    if (!(retype.value >= kSmallestRoomArea && retype.value <= 1e6)) {
        throw Error(phrase("A room's area must be between %1 and %2.", formatArea(kSmallestRoomArea, units),
                           formatArea(1e6, units)));
    }
    const Building& building = transaction.building();
    const Room room = building[building.roomAt(subject.level, line.point).value()];
    const Interval chord = chordThrough(room.clear, line).value();
    const WallId wall = wallAhead(building, room, line).value();
    const Vec2 onFace = line.at(chord.to);
    const Line fromHeld{line.at(chord.from + kOffHeldSide), line.direction};
    const double side =
        isStraight(transaction.plan(), wall)
            ? sideLength(room, onFace, line.direction)
            : std::abs(cross(transaction.plan().centreLine(wall).end() - transaction.plan().centreLine(wall).start(),
                             line.direction));
    // The area is measured as a length, so that it changes about as fast as the wall moves.
    const double breadth = std::max(side, kInLine);
    const auto roomNow = [&]() -> const Room* {
        const std::optional<RoomId> id = transaction.building().roomAt(subject.level, fromHeld.point);
        return id ? &building[*id] : nullptr;
    };
    const auto remeasure = [&] {
        return roomNow() != nullptr ? std::optional(roomNow()->floorArea / breadth) : std::nullopt;
    };
    try {
        moveFaceUntil(transaction, {wall, line.direction, Spot{subject.level, line.at(chord.from)}}, onFace,
                      retype.value / breadth, remeasure, retype.options);
    } catch (const Missed&) {
        throw Obstructed(phrase("Moving that wall would not give the room that area."), wall);
    }
    // The point keeps its share of the span, so that the wall never passes it.
    const double span = chordThrough(roomNow()->clear, fromHeld).value().length();
    subject.point = atHeight(line.at(chord.from - chord.from * span / chord.length()), subject.point.y);
}

}  // namespace

Dimension roomArea(const Room& room, Vec2 point, const std::vector<Dimension>& spans) {
    // One wall of each span comes first, so that the two choices change different sizes.
    std::vector<Line> ways;
    for (std::size_t choice = 0; choice < 2; ++choice) {
        for (const Dimension& span : spans) {
            if (choice < span.movable.size() && ways.size() < 2) {
                ways.push_back({point, onPlan(span.direction) * (span.movable[choice] == End::Finish ? 1.0 : -1.0)});
            }
        }
    }
    Dimension area{.name = DimensionName::Area,
                   .value = withoutNoise(room.floorArea),
                   .movable = {End::Finish, End::Start},
                   .quantity = Quantity::Area};
    area.movable.resize(ways.size());
    area.set = [ways](Transaction& transaction, Subject& subject, const Retype& retype) {
        setArea(transaction, subject, ways.at(retype.moving == End::Finish ? 0 : 1), retype);
    };
    return area;
}

}  // namespace clearspan
