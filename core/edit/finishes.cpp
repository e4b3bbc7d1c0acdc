#include "core/edit/finishes.h"

#include "core/base/error.h"
#include "core/edit/elements.h"
#include "core/edit/group_edits.h"
#include "core/edit/require_length.h"
#include "core/query/wall_face.h"

namespace clearspan {
namespace {

constexpr double kThickestSkirting = 0.15;

void requireWithin(const Plan& plan, const char* subject, double metres, Range range) {
    requireLength(plan, subject, metres, range.least);
    if (metres > range.most) {
        throw Error(phrase("%1 can be at most %2.", translated(subject), formatLength(range.most, plan.units())));
    }
}

void requireSound(const Plan& plan, const std::optional<Tiling>& tiling) {
    if (!tiling) {
        return;
    }
    requireWithin(plan, term("A piece's length"), tiling->length, kTileSizes);
    requireWithin(plan, term("A piece's width"), tiling->width, kTileSizes);
    requireWithin(plan, term("A joint"), tiling->joint, kJointWidths);
    requireWithin(plan, term("The gap at the edge"), tiling->edgeGap, kJointWidths);
    requireWithin(plan, term("The first piece"), tiling->firstLength.value_or(tiling->length),
                  {kSliver, tiling->length});
    requireWithin(plan, term("The first row"), tiling->firstWidth.value_or(tiling->width), {kSliver, tiling->width});
    requireLength(plan, term("The height of the tiles"), tiling->height.value_or(1.0), kTileSizes.least);
    if (!Interval{0.0, 1.0}.contains(tiling->stagger) || !(std::abs(tiling->angle) <= kAnywhere.most)) {
        throw Error(phrase(
            "Rows are staggered by a share of a piece's length from 0 to 1, and turned by an angle in degrees."));
    }
}

void requireSound(const Plan& plan, const std::optional<Skirting>& skirting) {
    if (skirting && *skirting != kNoSkirting) {
        requireWithin(plan, term("The skirting's height"), skirting->height, {kSliver, 2.0});
        requireWithin(plan, term("The skirting's thickness"), skirting->thickness, {kSliver, kThickestSkirting});
    }
}

std::vector<std::pair<WallId, Side>> facesAlong(const Plan& plan, const Building& building, const Subject& face) {
    const Vec2 before = plan.pointOnFace(WallId{face.id}, face.side,
                                         plan.centreLine(WallId{face.id}).stationOf(onPlan(face.point)), kSliver);
    return mapped<std::pair<WallId, Side>>(
        segmentOf(plan, building, WallId{face.id}, face.side, onPlan(face.point)),
        [&](WallId wall) { return std::pair(wall, sideFacing(plan, wall, before)); });
}

}  // namespace

std::vector<std::pair<WallId, Side>> facesInto(const Plan& plan, const Building& building, RoomId room) {
    Group group;
    addRoomTo(group, plan, building, room);
    std::vector<std::pair<WallId, Side>> faces;
    for (const WallId id : group.of<Wall>()) {
        for (const Side side : {Side::Left, Side::Right}) {
            if (roomBeside(plan, building, id, side) == room) {
                faces.emplace_back(id, side);
            }
        }
    }
    return faces;
}

void setSkirting(Transaction& transaction, RoomId room, const std::optional<Skirting>& skirting) {
    Plan& plan = transaction.plan();
    requireSound(plan, skirting);
    const std::vector<std::pair<WallId, Side>> faces = facesInto(plan, transaction.building(), room);
    changeRoomTag(transaction, room, [&](RoomTag& tag) { tag.skirting = skirting; });
    for (const auto& [id, side] : faces) {
        plan.modify(id, [own = side](Wall& wall) { wall.face(own).skirting.reset(); });
    }
}

void setFloorTiling(Transaction& transaction, RoomId room, const std::optional<Tiling>& tiling) {
    requireSound(transaction.plan(), tiling);
    changeRoomTag(transaction, room, [&](RoomTag& tag) {
        tag.tiling = tiling;
        tag.floorTexture = tiling ? std::nullopt : tag.floorTexture;
    });
}

void changeFinish(Transaction& transaction, const Subject& faceOrRoom, const std::function<void(FaceFinish&)>& change) {
    Plan& plan = transaction.plan();
    const Building& building = transaction.building();
    for (const auto& [id, side] : faceOrRoom.is<Room>()
                                      ? facesInto(plan, building, RoomId{elementOf(building, faceOrRoom).value().id})
                                      : facesAlong(plan, building, faceOrRoom)) {
        Wall wall = plan[id];
        change(wall.face(side));
        requireSound(plan, wall.face(side).tiling);
        requireSound(
            plan, wall.face(side).skirting == plan[id].face(side).skirting ? std::nullopt : wall.face(side).skirting);
        plan.put(id, wall);
    }
}

void changeWallsOf(Transaction& transaction, const Subject& face, const std::function<void(Wall&)>& change) {
    const bool isLining = transaction.plan()[WallId{face.id}].use == WallUse::Lining;
    for (const auto& [id, side] : facesAlong(transaction.plan(), transaction.building(), face)) {
        if ((transaction.plan()[id].use == WallUse::Lining) == isLining) {
            transaction.plan().modify(id, change);
        }
    }
}

Tiling usualTiling(FloorFinish finish, DisplayUnits units) {
    const auto size = [&](double millimetres, double inches) {
        return withoutNoise(isImperial(units.unit) ? inches * kInch : millimetres / 1000.0);
    };
    return finish == FloorFinish::Boards ? Tiling{size(1800, 72), size(160, 6), 0.0, size(10, 0.375), 0.0, 1.0 / 3.0}
                                         : Tiling{size(600, 24), size(600, 24), size(3, 0.125), size(5, 0.25)};
}

Skirting usualSkirting(DisplayUnits units) {
    return isImperial(units.unit) ? Skirting{withoutNoise(3.5 * kInch), withoutNoise(0.5 * kInch)} : Skirting{};
}

}  // namespace clearspan
