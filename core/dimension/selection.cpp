#include "core/dimension/selection.h"

#include "core/phrase.h"
#include "core/query/wall_face.h"

#include <algorithm>
#include "core/derive/catalogue.h"

namespace clearspan {

Selection selectionAt(const Plan& plan, const Building& building, const Hit& hit, Vec3 eye) {
    Selection selection{hit.element.kind, hit.element.id, hit.level, hit.point};
    for (const BoxId outer :
         selection.kind == ElementKind::Box ? plan.ancestryOf(BoxId{selection.id}) : std::vector<BoxId>{}) {
        selection.id = plan[outer].shape == kGroupShape ? outer.value : selection.id;
    }
    if (selection.kind == ElementKind::Room) {
        selection.id = 0;
        const Room& room = building.rooms().at(RoomId{hit.element.id});
        if (!room.clear.contains(onPlan(hit.point))) {
            selection.point = atHeight(room.middle, room.floor);
        }
    } else if (selection.kind == ElementKind::Wall || selection.kind == ElementKind::Opening) {
        const WallId wall =
            selection.kind == ElementKind::Wall ? WallId{selection.id} : plan[OpeningId{selection.id}].wall;
        const double facing =
            glm::dot(leftOf(plan.centreLine(wall).tangentNear(onPlan(hit.point)).direction), onPlan(hit.normal));
        selection.side = std::abs(facing) < 0.5 ? sideFacing(plan, wall, onPlan(eye))
                         : facing > 0.0         ? Side::Left
                                                : Side::Right;
    }
    return selection;
}

std::optional<ElementRef> elementOf(const Building& building, const Selection& selection) {
    if (selection.kind == ElementKind::Room) {
        const std::optional<RoomId> room = building.roomAt(selection.level, onPlan(selection.point));
        return room ? std::optional(ElementRef::of(*room)) : std::nullopt;
    }
    const ElementRef element{selection.kind, selection.id};
    return building.bodyOf(element) != nullptr ? std::optional(element) : std::nullopt;
}

std::vector<ElementRef> elementsOf(const Plan& plan, const Building& building, const Selection& selection) {
    const std::optional<ElementRef> element = elementOf(building, selection);
    if (!element) {
        return {};
    }
    if (element->kind == ElementKind::Box) {
        std::vector<ElementRef> family;
        for (const BoxId member : plan.familyOf(BoxId{element->id})) {
            family.push_back(ElementRef::of(member));
        }
        return family;
    }
    if (element->kind != ElementKind::Wall) {
        return {*element};
    }
    std::vector<ElementRef> walls;
    for (const WallId wall : segmentOf(plan, building, WallId{element->id}, selection.side, onPlan(selection.point))) {
        walls.push_back(ElementRef::of(wall));
    }
    return walls;
}

Selection narrowed(const Plan& plan, Selection clicked, const std::optional<Selection>& current) {
    if (clicked.kind != ElementKind::Box) {
        return clicked;
    }
    const std::vector<BoxId> opened =
        current && current->kind == ElementKind::Box ? plan.ancestryOf(BoxId{current->id}) : std::vector<BoxId>{};
    for (const BoxId box : plan.ancestryOf(BoxId{clicked.id})) {
        if (std::ranges::find(opened, box) != opened.end()) {
            break;
        }
        clicked.id = box.value;
    }
    return clicked;
}

Selection selectionOf(const Plan& plan, const Building& building, ElementRef element) {
    const LevelId level = building.bodyOf(element)->level;
    if (element.kind == ElementKind::Room) {
        return {ElementKind::Room, 0, level,
                atHeight(building.rooms().at(RoomId{element.id}).middle, plan[level].elevation)};
    }
    Selection selection{element.kind, element.id, level, building.boundsOf(element).centre()};
    if (element.kind == ElementKind::Wall) {
        const CentreLine line = plan.centreLine(WallId{element.id});
        selection.point = atHeight(line.pointAt(line.length() / 2.0), selection.point.y);
    }
    return selection;
}

std::string titleOf(const Plan& plan, const Building& building, ElementRef element) {
    switch (element.kind) {
        case ElementKind::Wall:
            return phrase("Wall");
        case ElementKind::Opening: {
            const Opening& opening = plan[OpeningId{element.id}];
            return opening.name.empty() ? titleOf(opening.kind) : opening.name;
        }
        case ElementKind::Box:
            return pieceTitle(plan[BoxId{element.id}]);
        case ElementKind::Room:
            return building.rooms().at(RoomId{element.id}).title();
        case ElementKind::Separator:
            return phrase("Separator");
        case ElementKind::Note:
            break;
    }
    return plan[NoteId{element.id}].text;
}

}  // namespace clearspan
