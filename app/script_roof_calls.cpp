// The script calls that add and change roofs.
#include "app/script_call.h"
#include "core/base/error.h"
#include "core/edit/roofs.h"

namespace clearspan {
namespace {

/// Degrees, or a text such as "6:12".
double pitchIn(const ScriptValue& value, double usual) {
    return value.json().isString() ? parseValue(value.text(), Quantity::Angle, Unit::Metre) : value.numberOr(usual);
}

RoofId roofWithId(const Call& call, const ScriptValue& value) {
    if (!call.plan().has(RoofId{value.id()})) {
        throw Error("There is no roof with id " + std::to_string(value.id()) + ".");
    }
    return {value.id()};
}

std::string addRoofCall(const Call& call) {
    const ScriptValue fields = call.argument(0, "roof").withKeys(
        {"shape", "pitch", "knee", "ridge", "ceiling", "overhang", "thickness", "mansard", "level"});
    Roof roof{.level = call.levelOf(fields),
              .shape = static_cast<RoofShape>(fields["shape"].choice({kRoofShapeNames.begin(), kRoofShapeNames.end()})),
              .knee = fields["knee"].number(),
              .ridge = {}};
    // A flat roof has no use for a pitch, whatever is given.
    roof.pitch = roof.shape == RoofShape::Flat ? roof.pitch : pitchIn(fields["pitch"], roof.pitch);
    roof.overhang = fields["overhang"].numberOr(roof.overhang);
    roof.thickness = fields["thickness"].numberOr(roof.thickness);
    if (fields["ridge"].isGiven()) {
        if (glm::length(fields["ridge"].planPoint()) < kRoundOff) {
            throw Error("The ridge's direction has no length.");
        }
        roof.ridge = glm::normalize(fields["ridge"].planPoint());
    }
    if (fields["ceiling"].isGiven()) {
        roof.ceiling = fields["ceiling"].number();
    }
    if (const ScriptValue mansard = fields["mansard"]; mansard.isGiven()) {
        roof.mansard = {mansard.withKeys({"height", "pitch"})["height"].number(),
                        pitchIn(mansard["pitch"], Mansard().pitch)};
    }
    const std::vector<Vec2> houses = housesToRoof(call.plan(), call.building(), roof.level);
    if (houses.empty()) {
        throw Error("There is no closed outline of walls on \"" + call.plan()[roof.level].name +
                    "\" to put a roof on, other than under another storey.");
    }
    return call.adding("Add roof", [&](Transaction& transaction) {
        return mapped<RoofId>(
                   houses,
                   [&](Vec2 point) {
                       Roof own = roof;
                       own.point = point;
                       own.knee = withoutNoise(roof.knee +
                                               transaction.building().floorAt(transaction.plan(), roof.level, point) -
                                               transaction.plan()[roof.level].elevation);
                       return addRoof(transaction, own);
                   })
            .front();
    });
}

std::string setRoofSideCall(const Call& call) {
    const RoofId id = roofWithId(call, call.argument(0, "id"));
    const Vec2 point = call.argument(1, "at").planPoint();
    const ScriptValue fields = call.argument(2, "side");
    const std::vector<RoofSide>& sides = call.building()[id].sides;
    if (sides.empty() || call.plan()[id].shape > RoofShape::Hip) {
        throw Error("Only the sides of a gable or hip roof that is built can be set by themselves.");
    }
    const std::size_t side = sideNearest(sides, point);
    const SideSetting setting = !fields.isGiven() ? SideSetting::AsTheRoof
                                : fields.withKeys({"gable", "pitch", "knee"})["gable"].flagOr(false)
                                    ? SideSetting::Gable
                                    : SideSetting::OwnSlope;
    call.editing("Change roof", [&](Transaction& transaction) {
        setRoofSide(transaction, id, side, setting);
        if (setting == SideSetting::OwnSlope) {
            Roof changed = transaction.plan()[id];
            OwnSide& own = changed.ownSides.back();
            own.pitch = pitchIn(fields["pitch"], own.pitch);
            own.knee = fields["knee"].numberOr(own.knee);
            changeRoof(transaction, id, changed);
        }
    });
    return {};
}

std::string addToRoof(const Call& call, const ScriptValue& fields, RoofOpeningKind kind) {
    const RoofId roof = roofWithId(call, call.argument(0, "id"));
    const Vec2 point = fields["at"].planPoint();
    RoofOpening opening = usualRoofOpening(call.plan(), call.building()[roof], kind, point);
    opening.roof = roof;
    opening.width = fields["width"].numberOr(opening.width);
    opening.length = fields["length"].numberOr(opening.length);
    opening.height = fields["height"].numberOr(opening.height);
    opening.pitch = pitchIn(fields["pitch"], opening.pitch);
    return call.adding(opening.isDormer() ? "Add dormer" : "Add roof window",
                       [&](Transaction& transaction) { return addRoofOpening(transaction, opening, point); });
}

std::string addDormerCall(const Call& call) {
    const ScriptValue fields = call.argument(1, "dormer").withKeys({"at", "shape", "width", "height", "pitch"});
    const bool isFlat = fields["shape"].isGiven() && fields["shape"].choice({"gable", "flat"}) == 1;
    return addToRoof(call, fields, isFlat ? RoofOpeningKind::FlatDormer : RoofOpeningKind::GableDormer);
}

std::string addRoofWindowCall(const Call& call) {
    return addToRoof(call, call.argument(1, "window").withKeys({"at", "width", "length"}), RoofOpeningKind::Window);
}

}  // namespace

ScriptCalls roofCalls() {
    return {{"addRoof", addRoofCall},
            {"setRoofSide", setRoofSideCall},
            {"addDormer", addDormerCall},
            {"addRoofWindow", addRoofWindowCall}};
}

}  // namespace clearspan
