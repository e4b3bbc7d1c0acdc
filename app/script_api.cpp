#include "app/script_api.h"

#include "app/script_value.h"
#include "core/edit/clear_span.h"
#include "core/edit/elements.h"
#include "core/error.h"
#include "core/io/plan_file.h"
#include "core/io/plan_info.h"
#include "core/query/snap.h"
#include "core/query/tape.h"
#include "core/query/walk.h"
#include "core/tools/view.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace clearspan {
namespace {

const QStringList kUnitSymbols{"mm", "cm", "m", "in", "ft"};

struct Call {
    ScriptHost& host;
    const QJsonArray& arguments;

    ScriptValue argument(qsizetype index, const char* name) const { return {arguments.at(index), name}; }
    const Plan& plan() const { return host.document.plan(); }
    const Building& building() const { return host.document.building(); }

    LevelId levelOf(const ScriptValue& fields) const {
        return fields["level"].isGiven() ? levelNamed(plan(), fields["level"].text()) : groundLevel(plan());
    }

    /// Runs `add` as one undo step, and returns the id that it gives.
    template <class Add>
    std::string adding(const std::string& name, Add add) const {
        std::uint32_t id = 0;
        edit(host.document, name, [&](Transaction& transaction) { id = add(transaction).value; });
        return std::to_string(id);
    }
};

std::string toJson(const QJsonValue& value) {
    const QByteArray inArray = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return inArray.sliced(1, inArray.size() - 2).toStdString();
}

QJsonArray arrayOf(Vec3 point) { return {point.x, point.y, point.z}; }

std::string openCall(const Call& call) {
    if (const ScriptValue options = call.argument(1, "options"); options.isGiven()) {
        options.withKeys({"unit", "wallLayers"});
    }
    call.host.open(call.argument(0, "path").text());
    return {};
}

std::string saveCall(const Call& call) {
    savePlan(call.plan(), call.argument(0, "path").text());
    return {};
}

std::string measureCall(const Call& call) {
    const ScriptValue options = call.argument(2, "options");
    const bool lock = !options.isGiven() || options.withKeys({"lock"})["lock"].flagOr(true);
    const Vec3 from = call.argument(0, "a").point();
    const TapeReading reading = measure(call.plan(), call.building(), from, call.argument(1, "b").point(), lock);
    return "{\"metres\":" + toJson(reading.metres) + ",\"clipped\":" + toJson(reading.clipped) + "}";
}

std::string snapCall(const Call& call) {
    const std::optional<Snap> result = snap(
        call.plan(), call.building(), {call.argument(0, "eye").point(), call.argument(1, "direction").direction()}, {});
    return toJson(result ? QJsonValue(QJsonObject{{"point", arrayOf(result->point)}, {"snapped", result->snapped}})
                         : QJsonValue());
}

std::string walkCall(const Call& call) {
    const Vec3 feet = call.argument(0, "feet").point();
    const Vec2 stride = call.argument(1, "stride").planPoint();
    if (glm::length(stride) > 1e4) {
        throw Error("A stride cannot be more than 10 km.");
    }
    return toJson(arrayOf(walk(call.plan(), call.building(), feet, stride)));
}

std::string addLevelCall(const Call& call) {
    const ScriptValue fields = call.argument(0, "level").withKeys({"name", "elevation", "height", "floorThickness"});
    const Level level{fields["name"].text(), fields["elevation"].number(), fields["height"].numberOr(Level{}.height),
                      fields["floorThickness"].numberOr(Level{}.floorThickness)};
    return call.adding("Add level", [&](Transaction& transaction) { return addLevel(transaction, level); });
}

std::string addWallCall(const Call& call) {
    const ScriptValue fields = call.argument(0, "wall").withKeys({"from", "to", "thickness", "height", "level"});
    const Vec2 from = fields["from"].planPoint();
    const Vec2 to = fields["to"].planPoint();
    const double thickness = fields["thickness"].number();
    const LevelId level = call.levelOf(fields);
    const double height = fields["height"].numberOr(call.plan()[level].height);
    return call.adding(
        "Add wall", [&](Transaction& transaction) { return addWall(transaction, level, from, to, thickness, height); });
}

std::string addOpeningCall(const Call& call) {
    const ScriptValue fields =
        call.argument(0, "opening").withKeys({"at", "kind", "width", "height", "sill", "name", "level"});
    const Opening opening{.kind = static_cast<OpeningKind>(fields["kind"].choice({"door", "window", "passage"})),
                          .name = fields["name"].textOr(""),
                          .width = fields["width"].number(),
                          .height = fields["height"].number(),
                          .sill = fields["sill"].numberOr(0.0)};
    return call.adding("Add " + nameOf(opening.kind), [&](Transaction& transaction) {
        return addOpening(transaction, call.levelOf(fields), fields["at"].planPoint(), opening);
    });
}

std::string addBoxCall(const Call& call) {
    const ScriptValue fields = call.argument(0, "box").withKeys({"min", "size", "name", "shape", "angle"});
    const Vec3 least = fields["min"].point();
    const Vec3 size = fields["size"].point();
    const LevelId level = levelAt(call.plan(), least.y - 0.5);
    const Box box{level,
                  fields["name"].textOr("Box"),
                  withoutNoise(least + Vec3(size.x / 2.0, -call.plan()[level].elevation, size.z / 2.0)),
                  size,
                  fields["angle"].numberOr(0.0),
                  fields["shape"].textOr("")};
    return call.adding("Add box", [&](Transaction& transaction) { return addBox(transaction, box); });
}

std::string nameRoomCall(const Call& call) {
    const Vec3 point = call.argument(0, "point").point();
    const std::string name = call.argument(1, "name").text();
    const std::optional<RoomId> room = call.building().roomAt(levelAt(call.plan(), point.y - 0.5), onPlan(point));
    if (!room) {
        throw Error("There is no room at that point.");
    }
    edit(call.host.document, "Rename",
         [&](Transaction& transaction) { rename(transaction, ElementRef::of(*room), name); });
    return {};
}

std::string setClearSpanCall(const Call& call) {
    const Vec3 point = call.argument(0, "point").point();
    const Vec3 direction = call.argument(1, "direction").direction();
    const double metres = call.argument(2, "metres").number();
    edit(call.host.document, "Change clear span",
         [&](Transaction& transaction) { setClearSpan(transaction, point, direction, metres); });
    return {};
}

std::string parseLengthCall(const Call& call) {
    const std::string text = call.argument(0, "text").text();
    const ScriptValue unit = call.argument(1, "unit");
    return toJson(
        parseLength(text, unit.isGiven() ? static_cast<Unit>(unit.choice(kUnitSymbols)) : call.plan().units().unit));
}

const std::map<QString, std::string (*)(const Call&)> kCalls{
    {"open", openCall},
    {"save", saveCall},
    {"info", [](const Call& call) { return infoJson(call.plan(), call.building(), call.host.warnings); }},
    {"measure", measureCall},
    {"snap", snapCall},
    {"walk", walkCall},
    {"addLevel", addLevelCall},
    {"addWall", addWallCall},
    {"addOpening", addOpeningCall},
    {"addBox", addBoxCall},
    {"nameRoom", nameRoomCall},
    {"setClearSpan", setClearSpanCall},
    {"undo", [](const Call& call) { return toJson(call.host.document.undo()); }},
    {"redo", [](const Call& call) { return toJson(call.host.document.redo()); }},
    {"parseLength", parseLengthCall},
};

}  // namespace

QStringList scriptCallNames() {
    QStringList names;
    for (const auto& [name, function] : kCalls) {
        names << name;
    }
    return names;
}

std::string runScriptCall(ScriptHost& host, const QString& name, const QJsonArray& arguments) {
    return kCalls.at(name)({host, arguments});
}

}  // namespace clearspan
