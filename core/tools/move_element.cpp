#include "core/tools/move_element.h"

#include "core/derive/box_place.h"
#include "core/derive/opening_shape.h"
#include "core/dimension/element_dimensions.h"
#include "core/edit/elements.h"
#include "core/edit/move_walls.h"
#include "core/edit/settle.h"
#include "core/edit/wall_run.h"
#include "core/phrase.h"
#include "core/tools/selected_group.h"

namespace clearspan {
namespace {

void moveWall(Transaction& transaction, const Selection& selection, Vec2 shift) {
    const Plan& plan = transaction.plan();
    const WallId wall{selection.id};
    const Vec2 inward = leftOf(directionOf(plan, wall)) * -leftward(selection.side);
    pushWall(transaction, wall, inward, glm::dot(shift, inward));
}

void moveOpening(Transaction& transaction, OpeningId id, Vec2 shift) {
    Opening moved = transaction.plan()[id];
    moved.position += withoutNoise(glm::dot(shift, placeOf(transaction.plan(), id).along));
    changeOpening(transaction, id, moved);
}

}  // namespace

std::vector<Vec3> travelAxes(const Plan& plan, const Building& building, std::span<const Selection> selected) {
    const auto both = [](Vec2 axis) { return std::vector{atHeight(axis, 0.0), atHeight(leftOf(axis), 0.0)}; };
    const Selection& first = selected.front();
    const bool isAlone = selected.size() == 1;
    switch (first.kind) {
        case ElementKind::Wall: {
            const Vec2 across = leftOf(directionOf(plan, WallId{first.id}));
            return isAlone ? std::vector{atHeight(across, 0.0)} : both(across);
        }
        case ElementKind::Opening: {
            const Vec2 along = placeOf(plan, OpeningId{first.id}).along;
            return isAlone ? std::vector{atHeight(along, 0.0)} : both(along);
        }
        case ElementKind::Box: {
            const Box& box = plan[BoxId{first.id}];
            return both(box.parent ? rotated({1.0, 0.0}, toRadians(frameAround(plan, box).rotation().angle))
                                   : squareToWall(plan, BoxId{first.id}));
        }
        case ElementKind::Room:
            return both(mainDirection(building.rooms().at(RoomId{elementOf(building, first).value().id}).clear));
        case ElementKind::Separator:
            return both(glm::normalize(plan[SeparatorId{first.id}].to - plan[SeparatorId{first.id}].from));
        case ElementKind::Note:
            break;
    }
    return both({1.0, 0.0});
}

void moveSelected(Transaction& transaction, std::vector<Selection>& selected, Vec3 shift) {
    if (shift == Vec3(0.0)) {
        return;
    }
    const Plan& plan = transaction.plan();
    if (selected.size() == 1 && selected[0].kind == ElementKind::Wall) {
        moveWall(transaction, selected[0], onPlan(shift));
    } else {
        const Building& building = transaction.building();
        Group group = groupOf(plan, building, selected);
        if (selected.size() == 1 && !group.walls.empty()) {
            group.walls = runOf(plan, building, {group.walls.begin(), group.walls.end()});
        }
        for (const BoxId box : std::set(group.boxes)) {
            if (!plan[box].parent) {
                group.boxes.merge(ridersOf(plan, building, box));
            }
        }
        for (const Selection& selection : selected) {
            if (const OpeningId id{selection.id};
                selection.kind == ElementKind::Opening && !group.walls.contains(plan[id].wall)) {
                moveOpening(transaction, id, onPlan(shift));
            }
        }
        shiftGroup(transaction, group, onPlan(shift));
    }
    for (Selection& selection : selected) {
        selection.point += shift;
    }
}

std::string stepName(Verb verb, std::span<const Selection> selected) {
    const std::array kinds{term("wall"), term("opening"), term("box"), term("room"), term("separator"), term("note")};
    const std::size_t count = selected.size();
    const std::string kind = count == 1 ? translated(kinds.at(static_cast<std::size_t>(selected[0].kind))) : "";
    switch (verb) {
        case Verb::Move:
            return count == 1 ? phrase("Move %1", kind) : counted(count, "Move %n thing", "Move %n things");
        case Verb::Turn:
            return count == 1 ? phrase("Turn %1", kind) : counted(count, "Turn %n thing", "Turn %n things");
        case Verb::Mirror:
            return count == 1 ? phrase("Mirror %1", kind) : counted(count, "Mirror %n thing", "Mirror %n things");
        case Verb::Delete:
            break;
    }
    return count == 1 ? phrase("Delete %1", kind) : counted(count, "Delete %n thing", "Delete %n things");
}

}  // namespace clearspan
