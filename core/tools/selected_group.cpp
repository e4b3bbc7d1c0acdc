#include "core/tools/selected_group.h"

#include <algorithm>
#include "core/dimension/locks.h"
#include "core/edit/settle.h"
#include "core/error.h"
#include "core/phrase.h"
#include "core/query/plan_pick.h"
#include "core/query/wall_face.h"

namespace clearspan {
namespace {

Group ownWallsOf(const Plan& plan, const Building& building, RoomId room) {
    Group whole;
    addRoomTo(whole, plan, building, room);
    Group own{.tags = whole.tags, .locks = whole.locks};
    for (const WallId wall : whole.walls) {
        const auto isShared = [&](Side side) { return roomBeside(plan, building, wall, side).value_or(room) != room; };
        if (!isShared(Side::Left) && !isShared(Side::Right)) {
            own.walls.insert(wall);
        }
    }
    if (own.walls.empty()) {
        throw Error(phrase("This room shares all of its walls with others. Delete one of the walls instead."));
    }
    return own;
}

}  // namespace

std::vector<ElementRef> elementsOf(const Plan& plan, const Building& building, std::span<const Selection> selected) {
    std::vector<ElementRef> elements;
    for (const Selection& selection : selected) {
        if (selected.size() == 1 || selection.kind != ElementKind::Wall) {
            std::ranges::copy(elementsOf(plan, building, selection), std::back_inserter(elements));
        } else if (const std::optional<ElementRef> wall = elementOf(building, selection)) {
            elements.push_back(*wall);
        }
    }
    return elements;
}

Group groupOf(const Plan& plan, const Building& building, std::span<const Selection> selected) {
    Group group;
    for (const ElementRef element : elementsOf(plan, building, selected)) {
        switch (element.kind) {
            case ElementKind::Wall:
                group.walls.insert(WallId{element.id});
                break;
            case ElementKind::Opening:
                break;
            case ElementKind::Box:
                group.boxes.insert(BoxId{element.id});
                break;
            case ElementKind::Room:
                addRoomTo(group, plan, building, RoomId{element.id});
                break;
            case ElementKind::Separator:
                group.separators.insert(SeparatorId{element.id});
                break;
            case ElementKind::Note:
                group.notes.insert(NoteId{element.id});
                break;
        }
    }
    const std::set<BoxId> boxes = group.boxes;
    std::erase_if(group.boxes, [&](BoxId box) { return boxes.contains(plan[box].parent); });
    return group;
}

std::vector<Selection> selectionsOf(const Plan& plan, const Building& building, const Group& group) {
    std::vector<Selection> selected;
    const auto addAll = [&](const auto& ids) {
        for (const auto id : ids) {
            selected.push_back(selectionOf(plan, building, ElementRef::of(id)));
        }
    };
    std::set<RoomId> rooms;
    for (const RoomTagId tag : group.tags) {
        if (const std::optional<RoomId> room = building.roomAt(plan[tag].level, plan[tag].point)) {
            rooms.insert(*room);
        }
    }
    addAll(group.walls);
    addAll(group.boxes);
    addAll(group.separators);
    addAll(group.notes);
    addAll(rooms);
    return selected;
}

std::vector<Selection> selectionsWithin(const Plan& plan, const Building& building, LevelId level, const Bounds& area) {
    const Bounds column = area.column();
    const auto isWithin = [&](ElementRef element) {
        return std::ranges::all_of(outlinesOf(plan, building, element).at(0), [&](Vec2 corner) {
            return column.overlaps(Bounds::around(atHeight(corner, 0.0), 0.0));
        });
    };
    std::vector<ElementRef> near = building.elementsWithin(column);
    std::ranges::sort(near, std::less<>());
    std::vector<Selection> selected;
    for (const ElementRef element : near) {
        const bool goesWithAnother =
            element.kind == ElementKind::Box
                ? static_cast<bool>(plan[BoxId{element.id}].parent)
                : element.kind == ElementKind::Opening && isWithin(ElementRef::of(plan[OpeningId{element.id}].wall));
        if (building.bodyOf(element)->level == level && !goesWithAnother && isWithin(element)) {
            selected.push_back(selectionOf(plan, building, element));
        }
    }
    return selected;
}

void transformSelected(Transaction& transaction, std::vector<Selection>& selected, const Transform& transform) {
    Group group = groupOf(transaction.plan(), transaction.building(), selected);
    for (const BoxId box : std::set(group.boxes)) {
        group.boxes.merge(ridersOf(transaction.plan(), transaction.building(), box));
    }
    transformGroup(transaction, group, transform);
    carryLocks(transaction, group, transform);
    for (Selection& selection : selected) {
        selection.point = atHeight(transform.point(onPlan(selection.point)), selection.point.y);
        selection.side =
            transform.mirrored && selection.kind == ElementKind::Wall ? opposite(selection.side) : selection.side;
    }
}

void removeSelected(Transaction& transaction, std::span<const Selection> selected) {
    Plan& plan = transaction.plan();
    const Building& building = transaction.building();
    const bool isLoneRoom = selected.size() == 1 && selected[0].kind == ElementKind::Room;
    const Group group = isLoneRoom ? ownWallsOf(plan, building, RoomId{elementOf(building, selected[0]).value().id})
                                   : groupOf(plan, building, selected);
    for (const Selection& selection : selected) {
        if (selection.kind == ElementKind::Opening) {
            plan.erase(OpeningId{selection.id});
        }
    }
    removeGroup(transaction, group);
}

}  // namespace clearspan
