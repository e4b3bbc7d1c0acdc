#include "core/tools/move_element.h"

#include "core/derive/box_place.h"
#include "core/derive/opening_shape.h"
#include "core/dimension/element_dimensions.h"
#include "core/edit/boxes.h"
#include "core/edit/elements.h"
#include "core/edit/move_walls.h"

namespace clearspan {

std::vector<Vec3> travelAxes(const Plan& plan, const Building& building, const Selection& selection) {
    const auto both = [](Vec2 axis) { return std::vector{atHeight(axis, 0.0), atHeight(leftOf(axis), 0.0)}; };
    switch (selection.kind) {
        case ElementKind::Wall:
            return {atHeight(leftOf(plan.centreLine(WallId{selection.id}).chordDirection()), 0.0)};
        case ElementKind::Opening:
            return {atHeight(placeOf(plan, OpeningId{selection.id}).along, 0.0)};
        case ElementKind::Box: {
            const Box& box = plan[BoxId{selection.id}];
            return both(box.parent ? rotated({1.0, 0.0}, toRadians(frameAround(plan, box).rotation().angle))
                                   : squareToWall(plan, BoxId{selection.id}));
        }
        case ElementKind::Room:
            break;
    }
    return both(
        mainDirection(building.rooms().at(building.roomAt(selection.level, onPlan(selection.point)).value()).clear));
}

void moveElement(Transaction& transaction, Selection& selection, Vec3 shift) {
    if (shift == Vec3(0.0)) {
        return;
    }
    switch (selection.kind) {
        case ElementKind::Wall:
            shiftWalls(transaction, {WallId{selection.id}}, onPlan(shift));
            break;
        case ElementKind::Opening: {
            const OpeningId id{selection.id};
            Opening moved = transaction.plan()[id];
            moved.position += withoutNoise(glm::dot(onPlan(shift), placeOf(transaction.plan(), id).along));
            changeOpening(transaction, id, moved);
            break;
        }
        case ElementKind::Box:
            moveBox(transaction, BoxId{selection.id}, shift);
            break;
        case ElementKind::Room:
            shiftRoom(transaction, transaction.building().roomAt(selection.level, onPlan(selection.point)).value(),
                      onPlan(shift));
            break;
    }
    selection.point += shift;
}

std::string moveName(ElementKind kind) {
    const std::array<const char*, 4> names{"Move wall", "Move opening", "Move box", "Move room"};
    return names.at(static_cast<std::size_t>(kind));
}

}  // namespace clearspan
