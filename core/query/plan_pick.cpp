#include "core/query/plan_pick.h"

#include <algorithm>

#include "core/derive/box_shape.h"
#include "core/derive/catalogue.h"
#include "core/derive/opening_shape.h"
#include "core/derive/wall_section.h"

namespace clearspan {

namespace {

/// Structure is picked only where it stands in the way, since a roof or a footing spans many rooms. A group
/// is picked by its pieces.
bool showsAt(const Plan& plan, const Building& building, BoxId box, Vec2 point) {
    const double floor = plan[plan[box].level].elevation;
    return (plan[box].use == BoxUse::Furniture && plan[box].shape != kGroupShape) || isStair(plan[box]) ||
           std::ranges::any_of(building.bodyOf(ElementRef::of(box))->solids, [&](const Solid& solid) {
               const std::optional<Passage> through = passage(solid.prism, {atHeight(point, floor), kUp}, 0.0);
               return solid.role != Role::Ceiling && through && through->distances.overlap({0.01, kCutHeight}) > 0.0;
           });
}

std::optional<ElementRef> doorSwingingOver(const Plan& plan, const Building& building, LevelId level, Vec2 point) {
    constexpr double kWidestLeaf = 1.5;
    for (const ElementRef near : building.elementsWithin(Bounds::around(atHeight(point, 0.0), kWidestLeaf).column())) {
        if (near.kind == ElementKind::Opening && building.bodyOf(near)->level == level &&
            std::ranges::any_of(swingsOf(plan, OpeningId{near.id}),
                                [&](const Swing& swing) { return contains(swing.outline(), point); })) {
            return near;
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<Polygon> outlinesOf(const Plan& plan, const Building& building, ElementRef element) {
    switch (element.kind) {
        case ElementKind::Wall:
            return {wallOutline(building, WallId{element.id})};
        case ElementKind::Opening:
            return {placeOf(plan, OpeningId{element.id}).cutOutline()};
        case ElementKind::Box:
            break;
        case ElementKind::Room:
            return building.rooms().at(RoomId{element.id}).clear.rings();
        case ElementKind::Separator:
            return {{plan[SeparatorId{element.id}].from, plan[SeparatorId{element.id}].to}};
        case ElementKind::Note:
            return {{plan[NoteId{element.id}].point}};
    }
    std::vector<Polygon> outlines;
    for (const Prism& part : wellOf(plan, BoxId{element.id})) {
        outlines.push_back(part.outline);
    }
    return outlines.size() > 1 ? std::vector<Polygon>{difference(outlines, {}).at(0).outline} : outlines;
}

std::optional<Hit> pickOnPlan(const Plan& plan, const Building& building, LevelId level, Vec2 point, double reach) {
    const double floor = plan[level].elevation;
    std::optional<ElementRef> best;
    std::pair<int, double> bestRank;
    for (const ElementRef near : building.elementsWithin(Bounds::around(atHeight(point, 0.0), reach).column())) {
        if (building.bodyOf(near)->level != level || near.kind == ElementKind::Room || near.kind == ElementKind::Note) {
            continue;
        }
        const Polygon outline = outlinesOf(plan, building, near).at(0);
        const double distance = near.kind == ElementKind::Separator
                                    ? glm::distance(nearestOnSegment(outline[0], outline[1], point), point)
                                    : distanceTo(outline, point);
        if (distance > (near.kind == ElementKind::Box ? 0.0 : reach)) {
            continue;
        }
        if (near.kind == ElementKind::Box && !showsAt(plan, building, BoxId{near.id}, point)) {
            continue;
        }
        // An opening before its wall; a wall that is only near after a piece; of several pieces, the smallest.
        const bool isWall = near.kind == ElementKind::Wall;
        const std::pair rank = near.kind == ElementKind::Box
                                   ? std::pair(2, signedArea(outline))
                                   : std::pair((distance > 0.0 ? 3 : 0) + (isWall ? 1 : 0), distance);
        if (!best || rank < bestRank) {
            best = near;
            bestRank = rank;
        }
    }
    best = best ? best : doorSwingingOver(plan, building, level, point);
    if (!best) {
        const std::optional<RoomId> room = building.roomAt(level, point);
        return room ? std::optional(Hit{atHeight(point, floor), kUp, 0.0, ElementRef::of(*room), Role::Floor, level})
                    : std::nullopt;
    }
    Hit hit{atHeight(point, floor + kCutHeight), kUp, 0.0, *best, Role::Furniture, level};
    if (best->kind == ElementKind::Wall || best->kind == ElementKind::Opening) {
        const WallId wall = best->kind == ElementKind::Wall ? WallId{best->id} : plan[OpeningId{best->id}].wall;
        const Line line = plan.centreLine(wall).tangentNear(point);
        hit.normal = atHeight(leftOf(line.direction) * std::copysign(1.0, line.lateralOf(point)), 0.0);
        hit.role = Role::Wall;
    }
    return hit;
}

}  // namespace clearspan
