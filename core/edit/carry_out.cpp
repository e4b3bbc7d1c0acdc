#include "core/edit/carry_out.h"

#include <utility>

#include "core/edit/shift_walls.h"
#include "core/edit/wall_graph.h"
#include "core/edit/wall_run.h"

namespace clearspan {
namespace {

/// How far a joint of a wall that runs along the push goes: no further than any other wall at it.
double travelOfJoint(const Plan& plan, const Travels& travels, JointId joint, Vec2 way) {
    std::optional<double> least;
    double own = travelOf(travels, joint);
    for (const WallId wall : plan.wallsAt(joint)) {
        const double travel = travelOf(travels, wall);
        if (lieOf(plan, wall, way) == Lie::Along) {
            own = std::max(own, travel);
        } else {
            least = std::min(least.value_or(travel), travel);
        }
    }
    return least.value_or(own);
}

double travelOfEnds(const Plan& plan, const Travels& travels, WallId wall, Vec2 way) {
    return std::min(travelOfJoint(plan, travels, plan[wall].start.joint, way),
                    travelOfJoint(plan, travels, plan[wall].finish.joint, way));
}

/// A wall that runs along the push goes whole only as far as both its ends do. For the rest it is stretched.
void settleSideWalls(const Plan& plan, Travels& travels, Vec2 way) {
    Travels settled = travels;
    for (const WallId wall : moversOfKind<Wall>(travels)) {
        for (const End end : kEnds) {
            const JointId joint = plan[wall].at(end).joint;
            if (isTip(plan, joint, way)) {
                settled[joint] = travelOfJoint(plan, travels, joint, way);
            }
            for (const WallId side : plan.wallsAt(joint)) {
                if (lieOf(plan, side, way) != Lie::Along) {
                    continue;
                }
                const double travel = travelOfEnds(plan, travels, side, way);
                settled[side] = std::min(travel, travelOf(travels, side));
                // The door of a cupboard that is pushed keeps its place in it.
                for (const OpeningId opening : plan.openingsIn(side)) {
                    settled[opening] = std::max({travel, travelOf(travels, side), travelOf(travels, opening)});
                }
            }
        }
    }
    std::erase_if(settled, [](const auto& entry) { return entry.second == 0.0; });
    travels = std::move(settled);
}

/// Where each opening is to end up, before its own wall has taken it any of the way.
void slideOpenings(Plan& plan, const Travels& travels, Vec2 way) {
    for (const OpeningId opening : moversOfKind<Opening>(travels)) {
        const WallId host = plan[opening].wall;
        const double slide = travels.at(opening) - travelOf(travels, host);
        if (slide > kTolerance && isStraight(plan, host) && lieOf(plan, host, way) != Lie::Across) {
            const Vec2 along = directionOf(plan, host);
            const Vec2 centre = centreOf(plan, opening) + along * (slide / glm::dot(along, way));
            // It stays with a wall that moves, which is what takes it the rest of the way.
            travels.contains(host) ? rehostOpening(plan, opening, host, centre) : settleOpening(plan, opening, centre);
        }
    }
}

/// Joining may have split a wall that has further to go, or merged it away.
void followSplits(const Plan& plan, Travels& travels, const std::map<WallId, CentreLine>& expected,
                  std::uint32_t firstNew) {
    for (const auto& [id, wall] :
         std::ranges::subrange(plan.all<Wall>().lower_bound({firstNew}), plan.all<Wall>().end())) {
        const CentreLine part = plan.centreLine(id);
        const Vec2 middle = part.pointAt(part.length() / 2.0);
        for (const auto& [whole, line] : expected) {
            if (plan.has(whole) && plan[whole].level == wall.level && std::abs(line.lateralOf(middle)) < kFlush &&
                std::abs(line.lateralOf(part.start())) < kFlush &&
                Interval{0.0, line.length()}.contains(line.stationOf(middle))) {
                travels[id] = travels.at(whole);
            }
        }
    }
    std::erase_if(travels,
                  [&](const auto& entry) { return !std::visit([&](auto id) { return plan.has(id); }, entry.first); });
}

}  // namespace

void carryOut(Transaction& transaction, Travels travels, Vec2 way, const Group& loose) {
    Plan& plan = transaction.plan();
    settleSideWalls(plan, travels, way);
    slideOpenings(plan, travels, way);
    std::set<double> stops;
    for (const auto& [mover, travel] : travels) {
        if (const BoxId* stair = std::get_if<BoxId>(&mover)) {
            plan.modify(*stair, [&](Box& box) { box.transform({.shift = way * travel}); });
        } else if (!std::holds_alternative<OpeningId>(mover)) {
            stops.insert(travel);
        }
    }
    // All set off together, and each drops out when it has gone far enough. No two can then run into each other.
    double done = 0.0;
    for (const double stop : stops) {
        const Vec2 shift = way * (stop - std::exchange(done, stop));
        Group group = loose;
        append(group.of<Wall>(), moversOfKind<Wall>(travels, stop));
        append(group.of<Separator>(), moversOfKind<Separator>(travels, stop));
        std::set<JointId> tips;
        append(tips, filtered(moversOfKind<Joint>(travels, stop), [&](JointId tip) {
                   return std::ranges::none_of(plan.wallsAt(tip),
                                               [&](WallId wall) { return group.of<Wall>().contains(wall); });
               }));
        std::map<WallId, CentreLine> expected;
        for (const WallId wall : group.of<Wall>()) {
            const CentreLine line = plan.centreLine(wall);
            if (travels.at(wall) > stop) {
                expected.emplace(wall, CentreLine(line.start() + shift, line.end() + shift, plan[wall].bulge));
            }
        }
        const std::uint32_t firstNew = plan.nextId();
        shiftLayout(transaction, group, shift, Parting::ByJog, tips);
        followSplits(plan, travels, expected, firstNew);
    }
}

}  // namespace clearspan
