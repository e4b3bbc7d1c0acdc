#include "core/edit/whole_openings.h"

#include "core/base/phrase.h"
#include "core/edit/wall_graph.h"
#include "core/edit/wall_run.h"
#include "core/query/opening_fit.h"

namespace clearspan {
namespace {

/// The end of a wall that stops within an opening.
struct Overhang {
    WallId wall;
    End end;
    Vec2 missing;  // from that end to the jamb
};

std::vector<Overhang> overhangsOf(const Plan& plan, const Building& building, OpeningId opening) {
    const OpeningPlace place = placeOf(plan, opening);
    std::vector<Overhang> overhangs;
    for (const WallId wall : building.wallsOver(plan[plan[opening].wall].level, place.cutBounds())) {
        if (!isStraight(plan, wall) || !cuts(plan, opening, place, wall)) {
            continue;
        }
        for (const End end : kEnds) {
            const Vec2 outward = directionOf(plan, wall) * (end == End::Start ? -1.0 : 1.0);
            const double missing =
                place.width / 2.0 - glm::dot(plan.pointOf(plan[wall].at(end)) - place.centre, outward);
            if (plan.wallsAt(plan[wall].at(end).joint).size() == 1 && missing > kFlush && missing < place.width) {
                overhangs.push_back({wall, end, outward * missing});
            }
        }
    }
    return overhangs;
}

/// How far the opening must go along its wall to be wholly in it; empty if there is too little wall.
std::optional<double> slideIntoWall(const Plan& plan, const Building& building, OpeningId opening) {
    const double half = plan[opening].width / 2.0;
    for (const Interval room : roomForOpening(plan, building, opening, 4.0 * half)) {
        if (room.contains(0.0, kFlush) && room.length() >= 2.0 * half) {
            return std::min(std::max(0.0, room.from + half), room.to - half);
        }
    }
    return std::nullopt;
}

}  // namespace

void makeOpeningsWhole(Transaction& transaction) {
    Plan& plan = transaction.plan();
    for (const auto& [id, opening] : Table<Opening>(plan.all<Opening>())) {
        const Building& building = transaction.building();
        const std::vector<Overhang> overhangs =
            misfitOf(plan, building, id) > 0.0 ? overhangsOf(plan, building, id) : std::vector<Overhang>{};
        if (overhangs.empty()) {
            continue;
        }
        if (const std::optional<double> slide = slideIntoWall(plan, building, id)) {
            settleOpening(plan, id, plan.centreLine(opening.wall).pointAt(plan[id].position + *slide));
            transaction.remark(phrase("%1 slides %2 along its wall.", describeOpening(opening),
                                      formatLength(std::abs(*slide), plan.units())));
            continue;
        }
        for (const auto& [wall, end, missing] : overhangs) {
            const WallEnd before = plan[wall].at(end);
            const Vec2 tip = withoutNoise(plan.pointOf(before) + missing);
            recentreJoint(plan, before.joint, tip);
            slideWallEnd(plan, wall, end, before.joint, tip);
            transaction.remark(phrase("The copy of the wall is %1 longer, to hold %2.",
                                      formatLength(glm::length(missing), plan.units()), describeOpening(opening)));
        }
    }
}

}  // namespace clearspan
