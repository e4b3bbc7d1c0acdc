#include "core/edit/carry_marks.h"

#include <algorithm>

#include "core/query/anchor.h"

namespace clearspan {
namespace {

template <class Element>
void movePoints(Plan& plan, const std::set<Id<Element>>& ids, const std::function<Vec2(Vec2)>& moved) {
    for (const Id<Element> id : ids) {
        plan.modify(id, [&](Element& data) { data.point = withoutNoise(moved(data.point)); });
    }
}

/// Whether the element is one of the walls, or an opening in one.
bool isPartOfWalls(const Plan& plan, const std::set<WallId>& walls, std::uint32_t element) {
    return walls.contains(plan.has(OpeningId{element}) ? plan[OpeningId{element}].wall : WallId{element});
}

bool isOnWalls(const Plan& plan, const std::set<WallId>& walls, const Anchor& anchor) {
    return isPartOfWalls(plan, walls, anchor.carrier) ||
           std::ranges::any_of(anchor.faces, [&](FaceRef face) { return isPartOfWalls(plan, walls, face.element); });
}

}  // namespace

void carryMarks(Plan& plan, const Group& group, const std::function<Vec2(Vec2)>& moved) {
    movePoints(plan, group.notes, moved);
    movePoints(plan, group.tags, moved);
    movePoints(plan, group.locks, moved);
}

void carryPointsOnWalls(Plan& plan, const Group& group, const std::function<Vec2(Vec2)>& moved) {
    std::set<LockId> locks;
    for (const auto& [id, lock] : plan.all<Lock>()) {
        if (!group.locks.contains(id) && group.walls.contains(WallId{lock.element})) {
            locks.insert(id);
        }
    }
    movePoints(plan, locks, moved);
    for (const auto& [id, stored] : plan.all<Measurement>()) {
        plan.modify(id, [&](Measurement& measurement) {
            for (Anchor* anchor : {&measurement.from, &measurement.to}) {
                if (isOnWalls(plan, group.walls, *anchor)) {
                    anchor->point = atHeight(moved(onPlan(anchor->point)), anchor->point.y);
                }
            }
        });
    }
}

void transformMeasurements(Plan& plan, const Building& building, const Group& group, const Transform& transform) {
    const auto goesAlong = [&](const Anchor& anchor) {
        const BoxId box{anchor.carrier};
        return plan.has(box)
                   ? std::ranges::any_of(plan.ancestryOf(box), [&](BoxId id) { return group.boxes.contains(id); })
                   : isOnWalls(plan, group.walls, anchor);
    };
    for (const auto& [id, stored] : plan.all<Measurement>()) {
        plan.modify(id, [&](Measurement& measurement) {
            if (goesAlong(measurement.from) && goesAlong(measurement.to)) {
                if (measurement.locks.axis) {
                    measurement.locks.axis = transform.direction(*measurement.locks.axis);
                }
                measurement.offset = transform.mirrored ? 0.0 - measurement.offset : measurement.offset;
            }
            // Left and right may swap, so an end is let go, and the commit finds what it is then on.
            for (Anchor* anchor : {&measurement.from, &measurement.to}) {
                if (goesAlong(*anchor)) {
                    const Vec3 point = positionOf(plan, building, *anchor);
                    *anchor = {atHeight(transform.point(onPlan(point)), point.y)};
                }
            }
        });
    }
}

}  // namespace clearspan
