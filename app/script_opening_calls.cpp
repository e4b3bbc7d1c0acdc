// The script calls that add and shape openings, and add linings.
#include "app/script_call.h"
#include "core/base/error.h"
#include "core/edit/add_lining.h"
#include "core/edit/elements.h"
#include "core/edit/wall_graph.h"
#include "core/query/wall_face.h"

namespace clearspan {
namespace {

OpeningKind openingKindIn(const ScriptValue& value) {
    return static_cast<OpeningKind>(value.choice({kOpeningKindNames.begin(), kOpeningKindNames.end()}));
}

void readShape(const ScriptValue& fields, Opening& opening) {
    if (fields["leaves"].isGiven()) {
        opening.leaves = static_cast<Leaves>(fields["leaves"].choice({kLeavesNames.begin(), kLeavesNames.end()}));
    }
    opening.arch = fields["arch"].numberOr(opening.arch);
    opening.splay = fields["splay"].numberOr(opening.splay);
    opening.depth = fields["depth"].numberOr(opening.depth);
    if (opening.arch > opening.highestArch() + kFlush) {
        throw Error("An arch can rise at most half its width, and no more than the opening's height.");
    }
}

/// The side that `towards` is on. Without it, a niche or a splay looks into a room.
Side frontOf(const Call& call, const ScriptValue& fields, WallId wall, Vec2 at) {
    const Plan& plan = call.plan();
    if (fields["towards"].isGiven()) {
        return sideFacing(plan, wall, fields["towards"].planPoint());
    }
    const Side own = sideFacing(plan, wall, at);
    const Vec2 beside = plan.pointOnFace(wall, own, plan.centreLine(wall).stationOf(at), 0.01);
    return call.building().roomAt(plan[wall].level, beside) ? own : opposite(own);
}

std::string addOpeningCall(const Call& call) {
    const ScriptValue fields = call.argument(0, "opening")
                                   .withKeys({"at", "kind", "width", "height", "sill", "name", "level", "leaves",
                                              "arch", "splay", "depth", "towards"});
    Opening opening{.kind = openingKindIn(fields["kind"]),
                    .name = fields["name"].textOr(""),
                    .width = fields["width"].number(),
                    .height = fields["height"].number(),
                    .sill = fields["sill"].numberOr(0.0)};
    readShape(fields, opening);
    const Vec2 at = fields["at"].planPoint();
    const std::optional<WallId> wall = wallNearest(call.plan(), call.levelOf(fields), at, 0.05);
    if (wall && (opening.kind == OpeningKind::Niche || opening.splay > 0.0 || fields["towards"].isGiven())) {
        opening.swing = frontOf(call, fields, *wall, at);
    }
    return call.adding("Add " + nameOf(opening.kind), [&](Transaction& transaction) {
        return addOpening(transaction, call.levelOf(fields), at, opening);
    });
}

std::string setOpeningCall(const Call& call) {
    const OpeningId id{call.argument(0, "id").id()};
    if (!call.plan().has(id)) {
        throw Error("There is no opening with id " + std::to_string(id.value) + ".");
    }
    const ScriptValue fields =
        call.argument(1, "opening").withKeys({"kind", "leaves", "arch", "splay", "depth", "towards"});
    const Side front = frontOf(call, fields, call.plan()[id].wall, centreOf(call.plan(), id));
    call.editing(
        "Change opening",
        [&](Transaction& transaction) {
            if (fields["kind"].isGiven()) {
                changeOpeningKind(transaction, id, openingKindIn(fields["kind"]), front);
            }
            Opening changed = transaction.plan()[id];
            const bool gainsSplay =
                changed.kind != OpeningKind::Door && changed.splay == 0.0 && fields["splay"].isGiven();
            readShape(fields, changed);
            changed.swing = fields["towards"].isGiven() || gainsSplay ? front : changed.swing;
            changeOpening(transaction, id, changed);
        },
        id.value);
    return {};
}

std::string addLiningCall(const Call& call) {
    const ScriptValue fields = call.argument(0, "lining").withKeys({"at", "thickness", "name", "level"});
    const std::optional<Subject> face =
        faceToLine(call.plan(), call.building(), call.levelOf(fields), fields["at"].planPoint(), 1e6);
    if (!face) {
        throw Error("There is no room with a wall at that point.");
    }
    return call.adding("Add lining", [&](Transaction& transaction) {
        return addLining(transaction, *face, fields["thickness"].number(), fields["name"].textOr(""));
    });
}

}  // namespace

ScriptCalls openingCalls() {
    return {{"addOpening", addOpeningCall}, {"setOpening", setOpeningCall}, {"addLining", addLiningCall}};
}

}  // namespace clearspan
