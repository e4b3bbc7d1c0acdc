#include "core/editor/selection/selected_group.h"

#include <algorithm>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/dimension/locks.h"
#include "core/edit/settle.h"
#include "core/query/plan_pick.h"
#include "core/query/wall_face.h"

namespace clearspan {
namespace {

Group ownWallsOf(const Plan& plan, const Building& building, RoomId room) {
    Group whole;
    addRoomTo(whole, plan, building, room);
    Group own(whole.of<RoomTag>(), whole.of<Lock>());
    for (const WallId wall : whole.of<Wall>()) {
        const auto isShared = [&](Side side) { return roomBeside(plan, building, wall, side).value_or(room) != room; };
        if (!isShared(Side::Left) && !isShared(Side::Right)) {
            own.of<Wall>().insert(wall);
        }
    }
    if (own.of<Wall>().empty()) {
        throw Error(phrase("This room shares all of its walls with others. Delete one of the walls instead."));
    }
    return own;
}

}  // namespace

std::vector<ElementRef> elementsOf(const Plan& plan, const Building& building, std::span<const Subject> selected) {
    std::vector<ElementRef> elements;
    for (const Subject& subject : selected) {
        if (selected.size() == 1 || !subject.is<Wall>()) {
            append(elements, elementsOf(plan, building, subject));
        } else if (const std::optional<ElementRef> wall = elementOf(building, subject)) {
            elements.push_back(*wall);
        }
    }
    return elements;
}

Group groupOf(const Plan& plan, const Building& building, std::span<const Subject> selected) {
    Group group;
    for (const ElementRef element : elementsOf(plan, building, selected)) {
        element.visit([&](RoomId room) { addRoomTo(group, plan, building, room); }, [](OpeningId) {},
                      [&]<class Kind>(Id<Kind> id) { group.of<Kind>().insert(id); });
    }
    const std::set<BoxId> boxes = group.of<Box>();
    std::erase_if(group.of<Box>(), [&](BoxId box) {
        return std::ranges::any_of(plan.ancestryOf(box),
                                   [&](BoxId outer) { return outer != box && boxes.contains(outer); });
    });
    return group;
}

std::vector<Subject> subjectsOf(const Plan& plan, const Building& building, const Group& group) {
    std::vector<Subject> selected =
        mapped<Subject>(group.elements(), [&](ElementRef element) { return subjectOf(plan, building, element); });
    std::set<RoomId> rooms;
    for (const RoomTagId tag : group.of<RoomTag>()) {
        if (const std::optional<RoomId> room = building.roomAt(plan[tag].level, plan[tag].point)) {
            rooms.insert(*room);
        }
    }
    for (const RoomId room : rooms) {
        selected.push_back(subjectOf(plan, building, ElementRef::of(room)));
    }
    return selected;
}

std::vector<Subject> subjectsWithin(const Plan& plan, const Building& building, LevelId level, const Bounds& area) {
    const Bounds column = area.column();
    const auto isWithin = [&](ElementRef element) {
        return std::ranges::all_of(outlinesOf(plan, building, element).at(0), [&](Vec2 corner) {
            return column.overlaps(Bounds::around(atHeight(corner, 0.0), 0.0));
        });
    };
    std::vector<ElementRef> near = building.elementsWithin(column);
    std::ranges::sort(near, std::less<>());
    std::vector<Subject> selected;
    for (const ElementRef element : near) {
        const bool goesWithAnother =
            element.is<Box>() ? static_cast<bool>(plan[BoxId{element.id}].parent)
                              : element.is<Opening>() && isWithin(ElementRef::of(plan[OpeningId{element.id}].wall));
        if (building.bodyOf(element)->level == level && !goesWithAnother && isWithin(element)) {
            selected.push_back(subjectOf(plan, building, element));
        }
    }
    return selected;
}

void transformSelected(Transaction& transaction, std::vector<Subject>& selected, const Transform& transform) {
    Group group = groupOf(transaction.plan(), transaction.building(), selected);
    for (const BoxId box : std::set(group.of<Box>())) {
        group.of<Box>().merge(ridersOf(transaction.plan(), transaction.building(), box));
    }
    transformGroup(transaction, group, transform);
    carryLocks(transaction, group, transform);
    for (Subject& subject : selected) {
        subject.point = atHeight(transform.point(onPlan(subject.point)), subject.point.y);
        subject.side = transform.mirrored && subject.is<Wall>() ? opposite(subject.side) : subject.side;
    }
}

void removeSelected(Transaction& transaction, std::span<const Subject> selected) {
    Plan& plan = transaction.plan();
    const Building& building = transaction.building();
    const bool isLoneRoom = selected.size() == 1 && selected[0].is<Room>();
    const Group group = isLoneRoom ? ownWallsOf(plan, building, RoomId{elementOf(building, selected[0]).value().id})
                                   : groupOf(plan, building, selected);
    for (const Subject& subject : selected) {
        if (subject.is<Opening>()) {
            plan.erase(OpeningId{subject.id});
        }
    }
    removeGroup(transaction, group);
}

}  // namespace clearspan
