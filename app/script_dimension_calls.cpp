// The script calls that read, set and lay out dimensions.
#include "app/script_call.h"
#include "core/annotation/layout.h"
#include "core/base/error.h"
#include "core/query/walk.h"
#include "core/query/wall_face.h"

#include <QJsonObject>

namespace clearspan {
namespace {

/// An id, or a point in a room. A wall or an opening is taken from the side that `from` is on, or else from a room.
Subject subjectOf(const Call& call, const ScriptValue& value, std::optional<Vec3> from) {
    const Plan& plan = call.plan();
    if (value.isList()) {
        const Subject room{kKindOf<Room>, 0, levelAt(plan, value.point().y - 0.5), value.point()};
        if (!elementOf(call.building(), room)) {
            throw Error("There is no room at that point.");
        }
        return room;
    }
    const ElementRef element = call.elementWithId(value.id());
    const LevelId level = call.building().bodyOf(element)->level;
    Subject subject{element.kind, element.id, level, call.building().boundsOf(element).centre()};
    if (element.is<Roof>()) {
        subject.point = from.value_or(clearspan::subjectOf(plan, call.building(), element).point);
    } else if (element.is<Wall>() || element.is<Opening>()) {
        const WallId wall = element.is<Wall>() ? WallId{element.id} : plan[OpeningId{element.id}].wall;
        const Vec2 onRight =
            plan.pointOnFace(wall, Side::Right, plan.centreLine(wall).stationOf(onPlan(subject.point)), 0.01);
        subject.side = from                                     ? sideFacing(plan, wall, onPlan(*from))
                       : call.building().roomAt(level, onRight) ? Side::Right
                                                                : Side::Left;
    }
    return subject;
}

std::optional<Vec3> viewpointOf(const ScriptValue& options) {
    return options.isGiven() && options["from"].isGiven() ? std::optional(options["from"].point()) : std::nullopt;
}

std::string dimensionsCall(const Call& call) {
    const ScriptValue options = call.argument(1, "options");
    if (options.isGiven()) {
        options.withKeys({"from"});
    }
    QJsonObject values;
    for (const Dimension& dimension :
         dimensionsOf(call.plan(), call.building(), subjectOf(call, call.argument(0, "id"), viewpointOf(options)))) {
        values[QString::fromStdString(nameOf(dimension.name))] = dimension.value;
    }
    return toJson(values);
}

std::string setDimensionCall(const Call& call) {
    const ScriptValue options = call.argument(3, "options");
    const bool flip =
        options.isGiven() && options.withKeys({"from", "flip", "scope", "levels", "furniture"})["flip"].flagOr(false);
    const Subject subject = subjectOf(call, call.argument(0, "id"), viewpointOf(options));
    const std::vector<Dimension> all = dimensionsOf(call.plan(), call.building(), subject);
    QStringList names;
    for (const Dimension& dimension : all) {
        names << QString::fromStdString(nameOf(dimension.name));
    }
    const Dimension& dimension = all.at(call.argument(1, "name").choice(names));
    const double value = call.argument(2, "value").number();
    if (dimension.movable.size() <= (flip ? 1U : 0U)) {
        throw Error(flip ? "Only one end of that dimension can move."
                         : "That dimension follows from others, and cannot be set.");
    }
    if (dimension.quantity == Quantity::Count) {
        call.argument(2, "value").whole(1, 1'000'000);
    }
    const MoveOptions moves = moveOptionsIn(options);
    call.retyping(
        "Change " + nameOf(dimension.name), dimension.quantity, dimension.value, value,
        [&](Transaction& transaction, double wanted) {
            Subject moved = subject;
            dimension.set(transaction, moved, {wanted, dimension.movable.at(flip ? 1 : 0), moves});
        },
        subject.id);
    return {};
}

Camera cameraOf(const ScriptValue& fields) {
    fields.withKeys({"eye", "target", "fov", "viewport"});
    const Camera camera{fields["eye"].point(), fields["target"].point(), fields["fov"].numberOr(Camera().fov),
                        fields["viewport"].isGiven() ? fields["viewport"].planPoint() : Camera().viewport};
    if (glm::distance(camera.eye, camera.target) < kTolerance) {
        throw Error("A camera's eye and target must differ.");
    }
    if (!(camera.fov > 0.0 && camera.fov < 180.0) || !(std::min(camera.viewport.x, camera.viewport.y) >= 1.0)) {
        throw Error("A camera needs a fov between 0 and 180 degrees, and a viewport of at least a pixel each way.");
    }
    return camera;
}

/// In a room and under its ceiling, as the walker is.
bool isIndoors(const Call& call, Vec3 eye) {
    const LevelId level = levelAt(call.plan(), eye.y - 0.6);
    const std::optional<RoomId> room = call.building().roomAt(level, onPlan(eye));
    return room && Interval{0.0, call.plan()[level].height}.contains(eye.y - call.plan()[level].elevation);
}

QJsonObject describe(const Dimensional& drawn, const Dimension& dimension, const QJsonValue& element) {
    const Pixel corner = drawn.label.centre - drawn.label.size / 2.0;
    const auto pairOf = [](const Segment& segment) {
        return QJsonArray{QJsonArray{segment[0].x, segment[0].y}, QJsonArray{segment[1].x, segment[1].y}};
    };
    QJsonArray witnessLines;
    for (const Segment& witness : drawn.witnessLines) {
        witnessLines.append(pairOf(witness));
    }
    const bool isAngle = dimension.quantity == Quantity::Angle;
    return {{"element", element},
            {"name", QString::fromStdString(nameOf(dimension.name))},
            {isAngle ? "degrees" : "metres", dimension.value},
            {"text", QString::fromStdString(drawn.text)},
            {"layout", drawn.inverted ? "inverted" : "normal"},
            {isAngle ? "ends" : "edge",
             QJsonArray{arrayOf(withoutNoise(drawn.edge[0])), arrayOf(withoutNoise(drawn.edge[1]))}},
            {isAngle ? "axis" : "witness", arrayOf(glm::round(drawn.witness * 1e14) / 1e14 + 0.0)},
            {"label", QJsonArray{corner.x, corner.y, drawn.label.size.x, drawn.label.size.y}},
            {"line", pairOf(drawn.line)},
            {"witnessLines", witnessLines}};
}

/// Lengths and angles are laid out together, and those of `quantity` are returned.
std::string layOut(const Call& call, Quantity quantity) {
    const Plan& plan = call.plan();
    const std::vector<ScriptValue> ids = call.argument(0, "ids").items();
    std::vector<Camera> cameras = mapped<Camera>(call.argument(1, "cameras").items(), cameraOf);

    // From outside, and from indoors.
    std::array<std::vector<Annotation>, 2> dimensions;
    std::array<std::vector<QJsonValue>, 2> elements;
    std::optional<LevelId> highest;
    for (const ScriptValue& id : ids) {
        const Subject subject = subjectOf(call, id, cameras.empty() ? std::nullopt : std::optional(cameras[0].eye));
        highest = highest && plan[*highest].elevation >= plan[subject.level].elevation ? highest : subject.level;
        for (std::size_t indoors = 0; indoors < 2; ++indoors) {
            if (std::ranges::find(elements.at(indoors), id.json()) == elements.at(indoors).end()) {
                append(dimensions.at(indoors), annotationsOf(plan, call.building(), subject, indoors == 1));
                elements.at(indoors).resize(dimensions.at(indoors).size(), id.json());
            }
        }
    }

    DimensionLayout layout;
    QJsonArray frames;
    for (const Camera& camera : cameras) {
        const std::size_t indoors = isIndoors(call, camera.eye) ? 1 : 0;
        const Visibility visibility = indoors == 1 || !highest ? Visibility{} : openedAt(plan, *highest);
        std::vector<Rect> taken;
        QJsonArray frame;
        for (const Dimensional& drawn : layout.place(
                 dimensions.at(indoors),
                 layoutContextOf(call.building(), visibility, camera, plan.units(), estimatedLabelSize), taken)) {
            if (const Dimension& dimension = dimensions.at(indoors)[drawn.index].dimension;
                dimension.quantity == quantity) {
                frame.append(describe(drawn, dimension, elements.at(indoors)[drawn.index]));
            }
        }
        frames.append(frame);
    }
    return toJson(frames);
}

}  // namespace

ScriptCalls dimensionCalls() {
    return {{"dimensions", dimensionsCall},
            {"setDimension", setDimensionCall},
            {"dimensionals", [](const Call& call) { return layOut(call, Quantity::Length); }},
            {"angulars", [](const Call& call) { return layOut(call, Quantity::Angle); }}};
}

}  // namespace clearspan
