#include "core/edit/carry_points.h"

#include <algorithm>

#include "core/query/anchor.h"

namespace clearspan {
namespace {

/// Whether the element is one of the walls, or an opening in one.
bool isPartOfWalls(const Plan& plan, const std::set<WallId>& walls, std::uint32_t element) {
    return walls.contains(plan.has(OpeningId{element}) ? plan[OpeningId{element}].wall : WallId{element});
}

bool isOnWalls(const Plan& plan, const std::set<WallId>& walls, const Anchor& anchor) {
    return isPartOfWalls(plan, walls, anchor.carrier) ||
           std::ranges::any_of(anchor.faces, [&](FaceRef face) { return isPartOfWalls(plan, walls, face.element); });
}

}  // namespace

void changeAnchors(Plan& plan, const std::function<void(LevelId, Anchor&)>& change) {
    KindList<Measurement, Reading>::forEach([&]<class Kind>() {
        for (const auto& [id, stored] : plan.all<Kind>()) {
            Kind changed = stored;
            change(changed.level, changed.from);
            change(changed.level, changed.to);
            if (changed != stored) {
                plan.put(id, changed);
            }
        }
    });
}

void carryLoose(Plan& plan, Group group, const Transform& transform) {
    group.eraseIf([]<class Kind>(Id<Kind>) { return KindList<Wall, Box, Separator>::kHas<Kind>; });
    for (const RoofId roof : group.of<Roof>()) {
        append(group.of<RoofOpening>(), plan.usersOf<RoofOpening>(roof.value));
    }
    transformEach(plan, group, transform);
}

void carryPointsOnWalls(Plan& plan, const Group& group, const std::function<Vec2(Vec2)>& moved) {
    for (const auto& [id, lock] : plan.all<Lock>()) {
        if (!group.of<Lock>().contains(id) && group.of<Wall>().contains(WallId{lock.element})) {
            plan.modify(id, [&](Lock& data) { data.point = withoutNoise(moved(data.point)); });
        }
    }
    changeAnchors(plan, [&](LevelId, Anchor& anchor) {
        if (isOnWalls(plan, group.of<Wall>(), anchor)) {
            anchor.point = atHeight(moved(onPlan(anchor.point)), anchor.point.y);
        }
    });
}

void transformMeasurements(Plan& plan, const Building& building, const Group& group, const Transform& transform) {
    const auto goesAlong = [&](const Anchor& anchor) {
        const BoxId box{anchor.carrier};
        const bool isOnMember = std::ranges::any_of(
            anchor.faces, [&](FaceRef face) { return group.of<Box>().contains(BoxId{face.element}); });
        const bool isOnCeiling = std::ranges::any_of(anchor.faces, [&](FaceRef face) {
            const std::optional<RoomId> room = face.part == FacePart::Ceiling
                                                   ? building.roomAt(LevelId{face.element}, onPlan(anchor.point))
                                                   : std::nullopt;
            return room && !building[*room].tags.empty() && group.of<RoomTag>().contains(building[*room].tags[0]);
        });
        if (isOnMember || isOnCeiling) {
            return true;
        }
        return plan.has(box)
                   ? std::ranges::any_of(plan.ancestryOf(box), [&](BoxId id) { return group.of<Box>().contains(id); })
                   : isOnWalls(plan, group.of<Wall>(), anchor);
    };
    transformMeasurements(plan, building, goesAlong, transform);
}

void transformMeasurements(Plan& plan, const Building& building, const std::function<bool(const Anchor&)>& goesAlong,
                           const Transform& transform) {
    for (const auto& [id, stored] : plan.all<Measurement>()) {
        plan.modify(id, [&](Measurement& measurement) {
            if (goesAlong(measurement.from) && goesAlong(measurement.to)) {
                if (measurement.straightening.axis) {
                    measurement.straightening.axis = transform.direction(*measurement.straightening.axis);
                }
                measurement.offset = transform.mirrored ? 0.0 - measurement.offset : measurement.offset;
            }
        });
    }
    // Left and right may swap, so an end is let go, and the commit finds what it is then on.
    changeAnchors(plan, [&](LevelId, Anchor& anchor) {
        if (goesAlong(anchor)) {
            const Vec3 point = positionOf(plan, building, anchor);
            anchor = {atHeight(transform.point(onPlan(point)), point.y)};
        }
    });
}

}  // namespace clearspan
