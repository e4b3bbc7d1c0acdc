// The script calls that survey a plan.
#include <QJsonArray>
#include <QJsonObject>

#include "app/script_call.h"
#include "core/base/error.h"
#include "core/dimension/turn_plan.h"

#include "core/document/snapshot.h"
#include "core/io/csv/readings_csv.h"
#include "core/io/plan_file.h"
#include "core/survey/addresses.h"
#include "core/survey/advice.h"
#include "core/survey/fit_readings.h"
#include "core/survey/join_rooms.h"
#include "core/survey/slips.h"

namespace clearspan {
namespace {

const QStringList kReadingKinds{"corners", "running", "span", "corner", "height"};

Reading placeOfReading(const Call& call, const ScriptValue& fields) {
    const Plan& plan = call.plan();
    const LevelId level = call.levelOf(fields);
    const survey::Sketch sketch(plan, call.building(), level);
    const QString kind =
        kReadingKinds.at(fields["kind"].isGiven() ? static_cast<qsizetype>(fields["kind"].choice(kReadingKinds)) : 0);
    const Vec2 from = fields["from"].planPoint();
    const bool hasTwoEnds = kind == "corners" || kind == "running";
    if (fields["to"].isGiven() && !hasTwoEnds) {
        throw Error("A reading of the kind " + kind.toStdString() + " has no \"to\".");
    }
    if (fields["legs"].isGiven() && kind != "corner") {
        throw Error("Only a reading of the kind corner has \"legs\".");
    }
    if (hasTwoEnds) {
        return survey::betweenLandmarks(plan, sketch, survey::landmarkNear(sketch, from, kind == "running"),
                                        survey::landmarkNear(sketch, fields["to"].planPoint(), kind == "running"));
    }
    if (kind == "corner") {
        return survey::cornerReading(plan, sketch, survey::landmarkNear(sketch, from, false),
                                     fields["legs"].planPoint());
    }
    return kind == "span" ? survey::spanFrom(plan, call.building(), sketch, from)
                          : survey::ceilingReading(plan, call.building(), level, from);
}

std::string addReadingCall(const Call& call) {
    const ScriptValue fields =
        call.argument(0, "reading").withKeys({"from", "to", "metres", "level", "kind", "legs", "accuracy"});
    Reading reading = placeOfReading(call, fields);
    reading.metres = fields["metres"].number();
    reading.accuracy = fields["accuracy"].numberOr(kUsualAccuracy);
    return call.adding("Add reading", [&](Transaction& transaction) { return addReading(transaction, reading); });
}

std::string setReadingCall(const Call& call) {
    const ReadingId id{call.argument(0, "id").id()};
    const ScriptValue fields = call.argument(1, "changes").withKeys({"metres", "accuracy"});
    if (!call.plan().has(id)) {
        throw Error("There is no reading with id " + std::to_string(id.value) + ".");
    }
    const double metres = fields["metres"].numberOr(call.plan()[id].metres);
    const double accuracy = fields["accuracy"].numberOr(call.plan()[id].accuracy);
    call.editing("Change reading", [&](Transaction& transaction) { changeReading(transaction, id, metres, accuracy); });
    return {};
}

QJsonObject endsOf(const Plan& plan, const Building& building, const survey::Sketch& sketch, const Reading& reading) {
    const auto pointOf = [&](const Anchor& end) {
        const Vec2 point = survey::pointBeside(sketch, onPlan(end.point));
        return QJsonArray{point.x, point.y};
    };
    return {{"from", pointOf(reading.from)},
            {"to", pointOf(reading.to)},
            {"level", QString::fromStdString(plan[reading.level].name)},
            {"name", QString::fromStdString(survey::nameOf(plan, building, sketch, reading))}};
}

std::string surveyCall(const Call& call) {
    const Plan& plan = call.plan();
    std::map<LevelId, survey::Sketch> sketches;
    const auto sketchOf = [&](const Reading& reading) -> const survey::Sketch& {
        return sketches.try_emplace(reading.level, plan, call.building(), reading.level).first->second;
    };
    QJsonArray readings;
    for (const auto& [id, reading] : plan.all<Reading>()) {
        QJsonObject row = endsOf(plan, call.building(), sketchOf(reading), reading);
        row["id"] = static_cast<qint64>(id.value);
        row["metres"] = reading.metres;
        row["adjusted"] = reading.isLost() ? QJsonValue() : std::round(reading.present() * 1e7) / 1e7;
        row["status"] = QString::fromStdString(survey::statusOf(reading));
        row["accuracy"] = reading.accuracy;
        if (survey::needsAttention(reading)) {
            row["note"] =
                QString::fromStdString(survey::describeTrouble(plan, call.building(), sketchOf(reading), reading));
        }
        if (const auto slip = reading.verdict == Verdict::Suspect
                                  ? survey::slipBehind(reading, reading.expected, plan.units())
                                  : std::nullopt) {
            row["cause"] = QString::fromStdString(survey::keyOf(slip->slip));
        }
        readings << row;
    }
    const std::optional<Reading> next = survey::nextReading(plan, call.building());
    return toJson(
        QJsonObject{{"readings", readings},
                    {"next", next ? QJsonValue(endsOf(plan, call.building(), sketchOf(*next), *next)) : QJsonValue()}});
}

std::string refitCall(const Call& call) {
    call.editing("Fit to the readings", [&](Transaction& transaction) {
        for (const LevelId level : call.plan().levelsUpward()) {
            if (!idsOn<Reading>(call.plan(), level).empty()) {
                restoreReadings(transaction, level);
            }
        }
    });
    return {};
}

std::string importReadingsCall(const Call& call) {
    const std::string bytes = readFile(call.argument(0, "path").text());
    call.editing("Import readings",
                 [&](Transaction& transaction) { importReadings(transaction, bytes, groundLevel(call.plan())); });
    return {};
}

template <class Kind>
Id<Kind> idOfKind(const Call& call, qsizetype index, const char* name) {
    const ElementRef element = call.elementWithId(call.argument(index, name).id());
    if (!element.is<Kind>()) {
        throw Error("The id " + std::to_string(element.id) + " is not that of any " + Kind::kNoun + ".");
    }
    return {element.id};
}

std::string joinRoomsCall(const Call& call) {
    const OpeningId staying = idOfKind<Opening>(call, 0, "door");
    const OpeningId moving = idOfKind<Opening>(call, 1, "sameDoor");
    const double thickness = call.argument(2, "thickness").number();
    call.editing(
        "Join rooms", [&](Transaction& transaction) { joinByDoor(transaction, staying, moving, thickness); },
        moving.value);
    return {};
}

std::string turnPlanCall(const Call& call) {
    requireExistingOpen(call.host.document);
    const WallId wall = idOfKind<Wall>(call, 0, "wall");
    const Subject face = subjectOf(call.plan(), call.building(), ElementRef::of(wall));
    call.editing("Turn the plan", [&](Transaction& transaction) { turnPlanLevel(transaction, face); });
    return {};
}

}  // namespace

ScriptCalls surveyCalls() {
    return {{"addReading", addReadingCall}, {"setReading", setReadingCall}, {"survey", surveyCall},
            {"refit", refitCall},           {"joinRooms", joinRoomsCall},   {"importReadings", importReadingsCall},
            {"turnPlan", turnPlanCall}};
}

}  // namespace clearspan
