#include "core/query/plan_pick.h"

#include <algorithm>

#include "core/derive/box_place.h"
#include "core/derive/box_shape.h"
#include "core/derive/catalogue.h"
#include "core/derive/opening_shape.h"
#include "core/derive/wall_section.h"
#include "core/query/indoor_side.h"
#include "core/query/roof_lines.h"

namespace clearspan {

namespace {

/// Structure is picked only where it stands in the way, since a roof or a footing spans many rooms. A group
/// is picked by its pieces.
bool showsAt(const Plan& plan, const Building& building, BoxId box, Vec2 point) {
    if (plan[box].fitting && plan[box].fitting->role == RunRole::Plinth) {
        return false;
    }
    const double floor = plan[plan[box].level].elevation;
    return (plan[box].use == BoxUse::Furniture && plan[box].shape != kGroupShape) || isStair(plan[box]) ||
           isMember(plan[box].use) || std::ranges::any_of(building.bodyOf(box)->solids, [&](const Solid& solid) {
               const std::optional<Passage> through = passage(solid.prism, {atHeight(point, floor), kUp}, 0.0);
               return solid.role != Role::Ceiling && through && through->distances.overlap({0.01, kCutHeight}) > 0.0;
           });
}

/// A beam fills the passage that it is in, so it is picked by its text and the passage by the rest.
bool comesBeforeOpenings(const Plan& plan, BoxId box, Vec2 point) {
    return plan[box].use == BoxUse::Column ||
           (plan[box].use == BoxUse::Beam && glm::distance(signPointOfBeam(plan, box), point) < plan[box].size.x / 5.0);
}

std::optional<ElementRef> doorSwingingOver(const Plan& plan, const Building& building, LevelId level, Vec2 point) {
    for (const OpeningId near : building.within<Opening>(Bounds::near(point, kWidestLeaf), level)) {
        if (std::ranges::any_of(swingsOf(plan, near),
                                [&](const Swing& swing) { return contains(swing.outline(), point); })) {
            return ElementRef::of(near);
        }
    }
    return std::nullopt;
}

/// Where a unit hangs over another, the one whose code is written in that strip of the plan: the upper one near the
/// wall, and the lower one in front. Anything else that was `picked`, such as a socket, is left as it is.
BoxId unitNamedAt(const Plan& plan, BoxId picked, const std::vector<BoxId>& boxes, Vec2 point) {
    /// Half way between the codes of a hood and of the unit under it.
    constexpr double kUpperStrip = 0.37;
    const auto hangs = [&](BoxId id) { return traitsOf(plan[id]).hangs(); };
    const auto stands = [&](BoxId id) { return traitsOf(plan[id]).unit != UnitKind::None && !hangs(id); };
    const auto upper = std::ranges::find_if(boxes, hangs);
    if (upper == boxes.end() || (picked != *upper && !stands(picked) && !plan[picked].isCutToSuit())) {
        return picked;
    }
    const Block block = blockOf(plan, *upper);
    const double out = glm::dot(point - onPlan(block.at({})), onPlan(block.frame.axes[2]));
    if (out < kUpperStrip || traitsOf(plan[*upper]).corner == CornerKind::L) {
        return *upper;
    }
    const auto lower = std::ranges::find_if(boxes, stands);
    return lower != boxes.end() ? *lower : *upper;
}

/// In an outer wall, it is the room's face unless the point is more than `margin` outside the opening.
Side sidePickedOf(const Plan& plan, const Building& building, OpeningId opening, Vec2 point, double margin) {
    const Line line = plan.centreLine(plan[opening].wall).tangentNear(point);
    const Side nearer = line.lateralOf(point) < 0.0 ? Side::Right : Side::Left;
    return distanceTo(placeOf(plan, opening).cutOutline(), point) > margin
               ? nearer
               : indoorSideOf(plan, building, opening).value_or(nearer);
}

}  // namespace

std::vector<Polygon> outlinesOf(const Plan& plan, const Building& building, ElementRef element) {
    const auto ofBox = [&](BoxId id) { return std::vector<Polygon>{footprintOfPiece(plan, id)}; };
    // What cannot be built has only its point.
    const auto ofRoof = [&](RoofId id) {
        return building[id].slopes.empty() ? std::vector<Polygon>{{plan[id].point}} : ringsOf(coverOf(building[id]));
    };
    const auto ofRoofOpening = [&](RoofOpeningId id) {
        const auto& holes = building[plan[id].roof].holes;
        return std::vector<Polygon>{holes.contains(id) ? holes.at(id) : Polygon{plan[id].side.point}};
    };
    return element.visit<std::vector<Polygon>>(
        ofBox, [&](WallId id) { return std::vector<Polygon>{wallOutline(building, id)}; },
        [&](OpeningId id) { return std::vector<Polygon>{placeOf(plan, id).cutOutline()}; },
        [&](RoomId id) { return building[id].clear.rings(); }, ofRoof, ofRoofOpening,
        [&]<Flat Kind>(Id<Kind> id) { return std::vector<Polygon>{plan[id].outline()}; });
}

Vec2 signPointOfBeam(const Plan& plan, BoxId beam) { return onPlan(blockOf(plan, beam).at({0.25, 0.0, 0.5})); }

std::vector<PlanLabel> labelsOn(const Plan& plan, LevelId level) {
    std::vector<PlanLabel> labels;
    PlacedKinds::forEach([&]<class Kind>() {
        if constexpr (Label<Kind>) {
            for (const Id<Kind> id : idsOn<Kind>(plan, level)) {
                labels.push_back({ElementRef::of(id), plan[id].point, plan[id].title()});
            }
        }
    });
    return labels;
}

std::optional<Hit> pickOnPlan(const Plan& plan, const Building& building, LevelId level, Vec2 point, double reach) {
    const double floor = plan[level].elevation;
    std::optional<ElementRef> best;
    std::optional<ElementRef> eaves;
    std::pair<int, double> bestRank;
    std::vector<BoxId> boxes;
    for (const ElementRef near : building.elementsWithin(Bounds::near(point, reach))) {
        if (building.bodyOf(near)->level != level || near.is<Room>()) {
            continue;
        }
        const Polygon outline = outlinesOf(plan, building, near).at(0);
        // A label is picked by its text, whose size only a view knows.
        if (outline.size() < 2) {
            continue;
        }
        const double distance =
            outline.size() == 2 ? distanceToSegment(outline[0], outline[1], point) : distanceTo(outline, point);
        // A roof is picked by its eaves, which leaves the rooms under it free.
        if (near.is<Roof>()) {
            eaves = distance <= reach && !building[RoofId{near.id}].walls.contains(point) ? near : eaves;
            continue;
        }
        if (distance > (near.is<Box>() || near.is<RoofOpening>() ? 0.0 : reach)) {
            continue;
        }
        if (near.is<Box>() && !showsAt(plan, building, BoxId{near.id}, point)) {
            continue;
        }
        if (near.is<Box>()) {
            boxes.push_back(BoxId{near.id});
        }
        // A member before the opening that it is in, and that before its wall; a wall that is only near after a piece;
        // of several pieces, the smallest.
        const bool isWall = near.is<Wall>();
        const bool isFirst = near.is<Box>() && comesBeforeOpenings(plan, BoxId{near.id}, point);
        const std::pair rank = near.is<RoofOpening>() ? std::pair(5, 0.0)
                               : near.is<Box>()       ? std::pair(isFirst ? -1 : 2, signedArea(outline))
                                                : std::pair((distance > 0.0 ? 3 : 0) + (isWall ? 1 : 0), distance);
        if (!best || rank < bestRank) {
            best = near;
            bestRank = rank;
        }
    }
    if (best && best->is<Box>()) {
        best = ElementRef::of(unitNamedAt(plan, BoxId{best->id}, boxes, point));
    }
    best = best ? best : doorSwingingOver(plan, building, level, point);
    const std::optional<RoomId> room = building.roomAt(level, point);
    best = best || room ? best : eaves;
    if (!best) {
        return room ? std::optional(Hit{atHeight(point, building[*room].floor), kUp, 0.0, ElementRef::of(*room),
                                        Role::Floor, level})
                    : std::nullopt;
    }
    Hit hit{atHeight(point, floor + kCutHeight), kUp, 0.0, *best, Role::Furniture, level};
    if (best->is<Wall>() || best->is<Opening>()) {
        const WallId wall = best->is<Wall>() ? WallId{best->id} : plan[OpeningId{best->id}].wall;
        const Line line = plan.centreLine(wall).tangentNear(point);
        const double way = best->is<Wall>()
                               ? std::copysign(1.0, line.lateralOf(point))
                               : leftward(sidePickedOf(plan, building, OpeningId{best->id}, point, reach / 4.0));
        hit.normal = atHeight(leftOf(line.direction) * way, 0.0);
        hit.role = Role::Wall;
    }
    return hit;
}

}  // namespace clearspan
