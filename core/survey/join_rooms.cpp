#include "core/survey/join_rooms.h"

#include "core/edit/group_edits.h"
#include "core/edit/require_length.h"
#include "core/edit/reshape_walls.h"
#include "core/edit/wall_run.h"
#include "core/query/reading_ends.h"
#include "core/survey/fit_readings.h"
#include "core/survey/follow_readings.h"
#include "core/survey/places.h"

namespace clearspan {
namespace {

using namespace survey;

/// A door in an outer wall, with the faces that it opens in.
struct OuterDoor {
    const Face* inside = nullptr;
    const Face* outside = nullptr;
    /// As someone in the room sees them, with the left one first.
    std::array<Jamb, 2> jambs;
    /// The outline of all that is built with it.
    const Polygon* block = nullptr;

    Vec2 middle() const { return (jambs[0].at + jambs[1].at) / 2.0; }
};

OuterDoor outerDoor(const Plan& plan, const Sketch& sketch, OpeningId id) {
    OuterDoor door;
    for (const Face& face : sketch.faces) {
        const auto jamb = std::ranges::find(face.jambs, id, &Jamb::opening);
        if (jamb != face.jambs.end() && sketch.spaces[face.space].isOutdoors) {
            door.outside = &face;
        } else if (jamb != face.jambs.end()) {
            door = {&face, door.outside, {*jamb, *std::next(jamb)}};
        }
    }
    if (door.inside == nullptr || door.outside == nullptr) {
        throw Error(phrase("%1 is not in a straight wall between a room and the open.", plan[id].mark));
    }
    const std::vector<Polygon>& blocks = sketch.spaces[door.outside->space].region.holes;
    door.block =
        &*std::ranges::min_element(blocks, {}, [&](const Polygon& block) { return distanceTo(block, door.middle()); });
    return door;
}

Group groupWithin(const Plan& plan, const Building& building, LevelId level, const Polygon& block) {
    Group group;
    for (const auto& [id, room] : building.rooms()) {
        if (room.level == level && contains(block, room.middle)) {
            addRoomTo(group, plan, building, id);
        }
    }
    append(group.of<Wall>(), filtered(idsOn<Wall>(plan, level), [&](WallId wall) {
               return contains(block, plan.centreLine(wall).pointAt(plan.centreLine(wall).length() / 2.0));
           }));
    return group;
}

/// Puts the outer face that the door is in on another line, which runs the way of its inner face.
void moveOuterFace(Reshaping& reshaping, const Plan& plan, const Sketch& sketch, const OuterDoor& door,
                   const Line& line) {
    for (const auto& [wall, edges] : sketch.walls) {
        for (const Side side : {Side::Left, Side::Right}) {
            if (entryFor(edges, side) == door.outside->edge()) {
                reshaping.faces[wall] = faceLinesOf(plan, wall);
                reshaping.faces[wall].on(side) = {
                    line.point, line.direction * std::copysign(1.0, glm::dot(line.direction, directionOf(plan, wall)))};
            }
        }
    }
}

/// The wall's thickness at either door was read to an outer face, which is now the other room's.
void carryThicknesses(Transaction& transaction, const Sketch& joined, const Table<Reading>& before, OpeningId staying,
                      OpeningId moving) {
    Plan& plan = transaction.plan();
    std::vector<Reading> places;
    for (const Face& face : joined.faces) {
        for (const Jamb& jamb : filtered(face.jambs, [&](const Jamb& each) { return each.opening == staying; })) {
            if (const std::optional<Reading> place = thicknessAt(plan, joined, face, jamb)) {
                places.push_back(*place);
            }
        }
    }
    for (const auto& [id, reading] : before) {
        const auto isAtADoor = [&](FaceRef face) {
            return face.element == staying.value || face.element == moving.value;
        };
        if (reading.kind != ReadingKind::Span || places.empty() ||
            std::ranges::none_of(reading.from.faces, isAtADoor) ||
            reading.present() > 2.0 * std::max(places[0].present(), 0.5)) {
            continue;
        }
        const Reading place =
            anchored(plan, transaction.building(), std::ranges::min(places, {}, [&](const Reading& each) {
                         return glm::distance(each.from.point, plan[id].from.point);
                     }));
        plan.modify(id, [&](Reading& data) {
            data.from = place.from;
            data.to = place.to;
            data.fitted = withoutNoise(place.present());
        });
    }
}

}  // namespace

void requireJoinable(const Plan& plan, const Building& building, OpeningId staying, OpeningId moving) {
    const LevelId level = plan[plan[staying].wall].level;
    if (plan[plan[moving].wall].level != level) {
        throw Error(phrase("The two doors are on different levels."));
    }
    const Sketch sketch(plan, building, level);
    if (outerDoor(plan, sketch, staying).block == outerDoor(plan, sketch, moving).block) {
        throw Error(phrase("The rooms of those two doors are joined already."));
    }
}

void joinByDoor(Transaction& transaction, OpeningId staying, OpeningId moving, double thickness, double accuracy) {
    Plan& plan = transaction.plan();
    requireLength(plan, term("A wall's thickness"), thickness, 0.01);
    requireJoinable(plan, transaction.building(), staying, moving);
    const LevelId level = plan[plan[staying].wall].level;
    const Sketch sketch(plan, transaction.building(), level);
    const OuterDoor first = outerDoor(plan, sketch, staying);
    const OuterDoor second = outerDoor(plan, sketch, moving);
    const Group group = groupWithin(plan, transaction.building(), level, *second.block);

    // The second room's wall becomes no thicker than the first one's, so that it merges into that.
    const Line shared{first.middle() + leftOf(first.inside->line().direction) * thickness,
                      -first.outside->line().direction};
    const double thinnest =
        std::min(std::abs(shared.lateralOf(first.inside->start)), std::abs(shared.lateralOf(first.inside->end)));
    const Line own = second.inside->line();
    Reshaping reshaping;
    moveOuterFace(reshaping, plan, sketch, first, shared);
    moveOuterFace(reshaping, plan, sketch, second, {own.point + leftOf(own.direction) * thinnest, own.direction});
    reshapeWalls(plan, reshaping);

    const Transform motion{.pivot = second.middle(),
                           .degrees = angleOf(-shared.direction) - angleOf(own.direction),
                           .shift = shared.point - second.middle()};
    const Table<Reading> before = plan.all<Reading>();
    const double headRise = plan[staying].sill + plan[staying].height - plan[moving].sill - plan[moving].height;
    transformGroup(transaction, group, motion);
    plan.remove(moving);

    // What was read to the door that has gone is now read to the one that stays.
    const Sketch joined(plan, transaction.building(), level);
    std::optional<Reading> through;
    for (const Face* face : joined.facesAt(shared.point, 0.01)) {
        for (const Jamb& jamb : filtered(face->jambs, [&](const Jamb& each) { return each.opening == staying; })) {
            through = through ? through : thicknessAt(plan, joined, *face, jamb);
            const Vec2 former = std::ranges::min(second.jambs, {}, [&](const Jamb& each) {
                                    return glm::distance(motion.point(each.at), jamb.at);
                                }).at;
            for (const auto& [id, reading] : before) {
                for (const auto end : {&Reading::from, &Reading::to}) {
                    if (reading.level == level && glm::distance(onPlan((reading.*end).point), former) < kOnSketch) {
                        plan.modify(id, [&](Reading& data) {
                            (data.*end) = {atHeight(
                                jamb.at, (data.*end).point.y + (data.kind == ReadingKind::Height ? headRise : 0.0))};
                            data = anchored(plan, transaction.building(), data);
                            data.fitted = reading.isOverruled() ? data.fitted : withoutNoise(data.present());
                        });
                    }
                }
            }
        }
    }
    if (!through) {
        throw Error(phrase("The rooms would overlap if they were joined by those doors."));
    }
    carryThicknesses(transaction, joined, before, staying, moving);
    followReadings(transaction);
    through->metres = thickness;
    through->accuracy = accuracy;
    addReading(transaction, *through);
}

}  // namespace clearspan
