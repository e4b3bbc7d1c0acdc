#include "core/edit/move_anchor.h"

#include "core/base/phrase.h"
#include "core/derive/box_place.h"
#include "core/derive/opening_shape.h"
#include "core/edit/boxes.h"
#include "core/edit/clear_span.h"
#include "core/edit/elements.h"
#include "core/edit/room_heights.h"
#include "core/edit/settle.h"
#include "core/edit/wall_run.h"
#include "core/query/anchor.h"

namespace clearspan {
namespace {

/// A face that is turned further from the span than this cosine would have to go a long way to change it.
constexpr double kLeastFacing = 0.3;

bool isOfOpening(FacePart part) { return part >= FacePart::StartJamb && part <= FacePart::Head; }
bool isUprightOfWall(FacePart part) { return part <= FacePart::FinishEnd && part != FacePart::Top; }

struct Leading {
    FaceRef face;
    /// It points the way that the face is to go.
    Vec3 normal;
    /// How much of a move of the face the span gains.
    double rate;
};

/// The anchor's face that looks most along the direction; of equals, an opening's, and then a wall's side.
std::optional<Leading> leadingFace(const Plan& plan, const Building& building, const Anchor& anchor, Vec3 direction) {
    std::optional<Leading> best;
    const auto merit = [](const Leading& each) {
        return std::tuple(std::round(each.rate / kSliver), isOfOpening(each.face.part),
                          each.face.part <= FacePart::Right);
    };
    for (const FaceRef face : anchor.faces) {
        const Vec3 normal = normalOf(plan, building, face, anchor.point).value_or(Vec3());
        const double facing = glm::dot(normal, direction);
        const Leading each{face, normal * std::copysign(1.0, facing), std::abs(facing)};
        if (face.part != FacePart::Floor && each.rate >= kLeastFacing && (!best || merit(each) > merit(*best))) {
            best = each;
        }
    }
    return best;
}

void movePiece(Transaction& transaction, const AnchorMove& move, double distance) {
    const Plan& plan = transaction.plan();
    const BoxId box{move.moving[0].carrier};
    const Block block = blockOf(plan, box);
    const auto facing = [&](int axis) { return glm::dot(block.frame.axis(axis), move.outward); };
    if (move.held.carrier == box.value) {
        const int axis = std::ranges::max({0, 1, 2}, {}, [&](int each) { return std::abs(facing(each)); });
        resizeBox(transaction, box, static_cast<Axis>(axis), block.size[axis] + distance / std::abs(facing(axis)),
                  facing(axis) > 0.0 ? End::Finish : End::Start);
        return;
    }
    // A part takes its whole piece along, unless both ends are within that.
    const BoxId whole = plan.ancestryOf(box).back();
    const BoxId moved = holds(plan.familyOf(whole), BoxId{move.held.carrier}) ? box : whole;
    // A piece leaves the floor only for a span that is more upright than level.
    const Vec3 way = glm::normalize(std::abs(move.outward.y) > glm::length(onPlan(move.outward))
                                        ? kUp * move.outward.y
                                        : atHeight(onPlan(move.outward), 0.0));
    std::set<BoxId> pieces = ridersOf(plan, transaction.building(), moved);
    pieces.insert(moved);
    for (const BoxId piece : pieces) {
        moveBox(transaction, piece, way * (distance / glm::dot(way, move.outward)));
    }
}

/// `part` is a face of the opening, which goes by `shift`. The opposite face stays if the held anchor is on it.
void moveOpeningFace(Transaction& transaction, OpeningId id, FacePart part, Vec3 shift, const Anchor& held) {
    Opening changed = transaction.plan()[id];
    const auto holdsFace = [&](FacePart other) { return holds(held.faces, FaceRef{id.value, other}); };
    if (part == FacePart::Sill) {
        changed.sill += shift.y;
        changed.height -= holdsFace(FacePart::Head) ? shift.y : 0.0;
    } else if (part == FacePart::Head) {
        // A door stays on the floor.
        (holdsFace(FacePart::Sill) || changed.sill == 0.0 ? changed.height : changed.sill) += shift.y;
    } else {
        const double slide = glm::dot(onPlan(shift), placeOf(transaction.plan(), id).along);
        const bool widens = holdsFace(part == FacePart::StartJamb ? FacePart::FinishJamb : FacePart::StartJamb);
        changed.width += !widens ? 0.0 : part == FacePart::StartJamb ? -slide : slide;
        changed.position += widens ? slide / 2.0 : slide;
    }
    changeOpening(transaction, id, changed);
}

void moveOtherFace(Transaction& transaction, const AnchorMove& move, const Leading& leading, double distance) {
    const Plan& plan = transaction.plan();
    const Vec3 shift = leading.normal * (distance / leading.rate);
    if (leading.face.part == FacePart::Ceiling) {
        const Vec2 within = onPlan(move.moving[0].point);
        const std::vector<RoomId> rooms =
            transaction.building().within<Room>(Bounds::near(within, kSliver), LevelId{leading.face.element});
        if (!rooms.empty()) {
            moveCeiling(transaction,
                        transaction.building().roomAt(LevelId{leading.face.element}, within).value_or(rooms[0]), within,
                        shift.y);
        }
    } else if (const WallId wall{leading.face.element}; leading.face.part == FacePart::Top) {
        const Wall before = plan[wall];
        for (const End end : kEnds) {
            setWallHeight(transaction, {wall}, end,
                          before.at(end).height - before.base + distance / leading.rate / leading.normal.y);
        }
    } else {
        std::map<OpeningId, FacePart> openings;
        for (const Anchor& anchor : move.moving) {
            const std::optional<Leading> own = leadingFace(plan, transaction.building(), anchor, move.outward);
            if (own && isOfOpening(own->face.part)) {
                openings.emplace(OpeningId{own->face.element}, own->face.part);
            }
        }
        for (const auto& [opening, part] : openings) {
            moveOpeningFace(transaction, opening, part, shift, move.held);
        }
    }
}

/// Whether the span goes through the wall, and any that line it, from one face to the other.
bool isThickness(const Plan& plan, const Building& building, const AnchorMove& move, const Leading& leading) {
    const std::optional<Leading> held = leadingFace(plan, building, move.held, move.outward);
    const WallId wall{leading.face.element};
    const bool looksOutward = plan.centreLine(wall).lateralOf(onPlan(move.moving[0].point + leading.normal * kSliver)) *
                                  (leading.face.part == FacePart::Left ? 1.0 : -1.0) >
                              plan.thicknessAt(wall, onPlan(move.moving[0].point)) / 2.0;
    return leading.face.part <= FacePart::Right && looksOutward && held && held->face.part <= FacePart::Right &&
           runOf(plan, building, {wall}).contains(WallId{held->face.element});
}

}  // namespace

Mobility mobilityOf(const Plan& plan, const Building& building, const Anchor& anchor, Vec3 direction) {
    if (plan.has(BoxId{anchor.carrier})) {
        return Mobility::Piece;
    }
    const std::optional<Leading> leading = leadingFace(plan, building, anchor, direction);
    if (anchor.carrier != 0 || (leading && isOfOpening(leading->face.part))) {
        return Mobility::Opening;
    }
    return leading ? Mobility::Masonry : Mobility::Fixed;
}

void moveAnchorsUntil(Transaction& transaction, const AnchorMove& move, double wanted,
                      const std::function<std::optional<double>()>& remeasure, const MoveOptions& options) {
    const Plan& plan = transaction.plan();
    const Building& building = transaction.building();
    const Anchor& first = move.moving.at(0);
    const auto adjust = [&](const std::function<void(double)>& by) { adjustTo(transaction, wanted, remeasure, by); };
    if (plan.has(BoxId{first.carrier})) {
        adjust([&](double distance) { movePiece(transaction, move, distance); });
        return;
    }
    if (const OpeningId joinery{first.carrier}; plan.has(joinery)) {
        const FacePart part =
            std::abs(move.outward.y) > glm::length(onPlan(move.outward)) ? FacePart::Head : FacePart::StartJamb;
        adjust([&](double distance) { moveOpeningFace(transaction, joinery, part, move.outward * distance, {}); });
        return;
    }
    const std::optional<Leading> leading = leadingFace(plan, building, first, move.outward);
    if (!leading) {
        throw Error(phrase("There is nothing at that end to move."));
    }
    if (!isUprightOfWall(leading->face.part)) {
        adjust([&](double distance) { moveOtherFace(transaction, move, *leading, distance); });
        return;
    }
    const WallId wall{leading->face.element};
    if (isThickness(plan, building, move, *leading)) {
        adjust([&](double distance) {
            thickenWalls(transaction, {wall}, -onPlan(leading->normal), distance / leading->rate, options);
        });
        return;
    }
    Push push{wall, onPlan(leading->normal) / leading->rate, Spot{move.level, onPlan(move.held.point)}};
    for (const Anchor& anchor : move.moving) {
        const std::optional<Leading> own = leadingFace(plan, building, anchor, move.outward);
        if (own && own->face.part <= FacePart::Right && travelsWith(onPlan(own->normal), onPlan(leading->normal))) {
            push.abreast.insert(WallId{own->face.element});
        }
    }
    moveFaceUntil(transaction, push, onPlan(first.point), wanted, remeasure, options);
}

}  // namespace clearspan
