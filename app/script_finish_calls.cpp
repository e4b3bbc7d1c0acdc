// The script calls for wall types, finishes, tiles and boards.
#include <QJsonObject>

#include "app/script_call.h"
#include "core/base/error.h"
#include "core/edit/add_lining.h"
#include "core/edit/elements.h"
#include "core/edit/finishes.h"
#include "core/edit/require_length.h"
#include "core/query/room_finishes.h"

namespace clearspan {
namespace {

const QStringList kTilingKeys{"size", "joint", "edgeGap", "angle", "stagger", "first", "height"};

/// Empty for null.
std::optional<Tiling> tilingIn(const ScriptValue& fields, Tiling tiling) {
    if (!fields.isGiven()) {
        return std::nullopt;
    }
    fields.withKeys(kTilingKeys);
    const Vec2 size = fields["size"].isGiven() ? fields["size"].planPoint() : Vec2(tiling.length, tiling.width);
    tiling = {size.x,
              size.y,
              fields["joint"].numberOr(tiling.joint),
              fields["edgeGap"].numberOr(tiling.edgeGap),
              fields["angle"].numberOr(0.0),
              fields["stagger"].numberOr(tiling.stagger)};
    if (fields["first"].isGiven()) {
        tiling.firstLength = fields["first"].planPoint().x;
        tiling.firstWidth = fields["first"].planPoint().y;
    }
    tiling.height = fields["height"].isGiven() ? std::optional(fields["height"].number()) : std::nullopt;
    return tiling;
}

std::string setFloorCall(const Call& call) {
    const Room room = call.building()[call.roomAt(call.argument(0, "point").point())];
    const ScriptValue fields = call.argument(1, "floor").withKeys({"name", "kind", "pieces"});
    RoomTag tag = leadingTag(call.plan(), room);
    if (fields["kind"].isGiven()) {
        tag.finish = static_cast<FloorFinish>(fields["kind"].choice({kFinishNames.begin(), kFinishNames.end()}));
    } else if (fields["pieces"].isGiven() && !tag.tiling) {
        tag.finish = FloorFinish::Tiles;
    }
    if (!fields["pieces"].json().isUndefined()) {
        tag.tiling = tilingIn(fields["pieces"], usualTiling(tag.finish, call.plan().units()));
        if (tag.tiling) {
            tag.tiling->angle += angleOf(mainDirection(room.clear));
        }
    }
    call.editing("Change floor", [&](Transaction& transaction) {
        const auto id = [&] { return transaction.building().roomAt(room.level, room.middle).value(); };
        setFloorTiling(transaction, id(), tag.tiling);
        changeRoomTag(transaction, id(), [&](RoomTag& changed) {
            changed.finish = tag.finish;
            changed.floorName = fields["name"].textOr(changed.floorName);
        });
    });
    return {};
}

std::string setFaceCall(const Call& call) {
    const ScriptValue fields = call.argument(0, "face").withKeys({"at", "level", "name", "pieces"});
    const std::optional<Subject> face =
        faceToLine(call.plan(), call.building(), call.levelOf(fields), fields["at"].planPoint(), 1e6);
    if (!face) {
        throw Error("There is no room with a wall at that point.");
    }
    call.editing("Change finish", [&](Transaction& transaction) {
        changeFinish(transaction, *face, [&](FaceFinish& finish) {
            finish.name = fields["name"].textOr(finish.name);
            finish.tiling = fields["pieces"].json().isUndefined()
                                ? finish.tiling
                                : tilingIn(fields["pieces"], usualTiling(FloorFinish::Tiles, call.plan().units()));
        });
    });
    return {};
}

std::string setWallCall(const Call& call) {
    const WallId id{call.argument(0, "id").id()};
    if (!call.plan().has(id)) {
        throw Error("There is no wall with id " + std::to_string(id.value) + ".");
    }
    const ScriptValue fields = call.argument(1, "wall").withKeys({"name", "type", "reveal"});
    Wall wall = call.plan()[id];
    wall.name = fields["name"].textOr(wall.name);
    wall.type = fields["type"].isGiven()
                    ? static_cast<WallType>(fields["type"].choice({kWallTypeNames.begin(), kWallTypeNames.end()}))
                    : wall.type;
    wall.reveal = fields["reveal"].numberOr(wall.reveal);
    requireLength(call.plan(), term("A return"), wall.reveal, 0.0);
    if (wall.reveal > 0.0 && wall.use != WallUse::Lining) {
        throw Error("Only a lining returns into reveals.");
    }
    call.editing("Change wall", [&](Transaction& transaction) { transaction.plan().put(id, wall); });
    return {};
}

std::string floorLayoutCall(const Call& call) {
    const std::optional<TileLayout> layout =
        floorLayoutOf(call.plan(), call.building()[call.roomAt(call.argument(0, "point").point())]);
    return toJson(!layout ? QJsonValue()
                          : QJsonValue(QJsonObject{{"whole", static_cast<qint64>(layout->whole)},
                                                   {"cut", static_cast<qint64>(layout->cut)},
                                                   {"first", QJsonArray{layout->first.x, layout->first.y}},
                                                   {"last", QJsonArray{layout->last.x, layout->last.y}}}));
}

}  // namespace

ScriptCalls finishCalls() {
    return {{"setFloor", setFloorCall},
            {"setFace", setFaceCall},
            {"setWall", setWallCall},
            {"floorLayout", floorLayoutCall}};
}

}  // namespace clearspan
