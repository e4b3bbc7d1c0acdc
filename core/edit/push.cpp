#include "core/edit/push.h"

#include "core/edit/boxes.h"
#include "core/edit/carry_out.h"
#include "core/edit/carry_points.h"
#include "core/edit/clear_span.h"
#include "core/edit/followers.h"
#include "core/edit/give_way.h"
#include "core/edit/move_walls.h"
#include "core/edit/obstructed.h"
#include "core/edit/push_beyond.h"
#include "core/edit/push_solver.h"
#include "core/edit/stacking.h"
#include "core/edit/wall_run.h"
#include "core/query/wall_face.h"

namespace clearspan {
namespace {

using Runs = Tactic::Runs;

/// The ways of finding the least change, from the best.
constexpr std::array kTactics{Tactic{.runs = Runs::Whole, .passesOpenings = true},
                              Tactic{Runs::Whole},
                              Tactic{.runs = Runs::Whole, .carriesSlants = true},
                              Tactic{Runs::JogWhereBlocked},
                              Tactic{Runs::JogAtSeeds},
                              Tactic{.runs = Runs::JogAtSeeds, .carriesSlants = true},
                              Tactic{Runs::JogEverywhere}};

/// What is to move, whatever else does.
struct Shove {
    Group group;
    Vec2 shift{};
    std::optional<Spot> held;
    /// The walls are one straight face, which a jog may part from the rest on every level.
    bool isOneFace = false;
    /// False when a face is pulled, since the next wall is then the one that is being measured from.
    bool nextMayGiveWay = false;
    /// Ends of walls that run along the shift.
    std::set<JointId> tips;
};

/// Notes how the openings round the walls fit, before anything changes.
void watchOpenings(Transaction& transaction, const Travels& travels, double reach) {
    for (const Mover& mover : std::views::keys(travels)) {
        if (const WallId* wall = std::get_if<WallId>(&mover)) {
            transaction.openings().watch(transaction.building().boundsOf(*wall).grown(reach));
        }
    }
}

struct Solution {
    Travels travels;
    std::set<WallId> inWay;
};

Solution solve(Transaction& transaction, const Shove& shove, const Tactic& tactic, const MoveOptions& options) {
    const Plan& plan = transaction.plan();
    const std::set<WallId>& walls = shove.group.of<Wall>();
    const Vec2 way = glm::normalize(shove.shift);
    const bool isParted = tactic.runs == Runs::JogAtSeeds || tactic.runs == Runs::JogEverywhere;
    if (isParted && shove.isOneFace && options.levels == LevelScope::Stacked) {
        partStackedWalls(transaction, walls);
    }
    const Building& building = transaction.building();
    std::set<Mover> seeds(walls.begin(), walls.end());
    append(seeds, shove.group.of<Separator>());
    append(seeds, shove.tips);
    std::set<Mover> held;
    if (shove.held) {
        append(held, moversAt(plan, building, shove.held->level, shove.held->point, way));
        // A jog in the held wall is worse than one in the wall that moves.
        if (tactic.runs == Runs::JogWhereBlocked || tactic.runs == Runs::JogAtSeeds) {
            for (const Mover& mover : std::set(held)) {
                if (const WallId* wall = std::get_if<WallId>(&mover)) {
                    append(held, runOf(plan, building, {*wall}));
                }
            }
        }
        std::erase_if(held, [&](const Mover& mover) { return seeds.contains(mover); });
    }
    PushRules rules(transaction, way, glm::length(shove.shift), tactic, options.levels,
                    isParted ? withStacked(plan, building, walls, options) : std::set<WallId>{});
    Travels travels = leastTravels(plan, building, rules, seeds, held, glm::length(shove.shift));
    return {std::move(travels), rules.wallsInWay()};
}

/// Names the walls that were in the way and have given, once for each run.
void remarkOnWhatGives(Transaction& transaction, const Shove& shove, const Solution& solution) {
    constexpr std::size_t kMostNamed = 3;
    const Plan& plan = transaction.plan();
    const Building& building = transaction.building();
    const std::set<WallId>& asked = shove.group.of<Wall>();
    std::set<WallId> known;
    std::vector<WallId> given;
    for (const WallId wall : filtered(solution.inWay, [&](WallId id) { return solution.travels.contains(id); })) {
        if (known.empty()) {
            known = withStacked(plan, building, runOf(plan, building, {asked.begin(), asked.end()}), {});
        }
        if (!known.contains(wall)) {
            given.push_back(wall);
            known.merge(withStacked(plan, building, runOf(plan, building, {wall}), {}));
        }
    }
    if (given.size() > kMostNamed) {
        transaction.remark(counted(given.size(), "%n other wall gives way.", "%n other walls give way."));
        return;
    }
    for (const WallId wall : given) {
        transaction.remark(phrase("%1 gives way by %2.", describeWall(plan, building, wall),
                                  formatLength(solution.travels.at(wall), plan.units())));
    }
}

void carry(Transaction& transaction, const Shove& shove, const Tactic& tactic, const MoveOptions& options) {
    const double distance = glm::length(shove.shift);
    if (distance <= kNoise) {
        return;
    }
    const Vec2 way = shove.shift / distance;
    Solution solution = solve(transaction, shove, tactic, options);
    Travels& travels = solution.travels;
    remarkOnWhatGives(transaction, shove, solution);
    watchOpenings(transaction, travels, distance);
    const Savepoint start = transaction.savepoint();
    std::map<BoxId, double> pieces;
    if (options.carriesFurniture) {
        pieces = piecesFollowing(transaction, travels, way);
    }
    for (const BoxId box : shove.group.of<Box>()) {
        pieces[box] = distance;
        travels.erase(box);
    }
    for (const auto& [box, travel] : pieces) {
        moveBox(transaction, box, atHeight(way * travel, 0.0));
    }
    Group loose = shove.group;
    loose.eraseIf([]<class Kind>(Id<Kind>) { return KindList<Wall, Box, Separator>::kHas<Kind>; });
    carryOut(transaction, travels, way, loose);
    if (!tactic.makesWay && shove.nextMayGiveWay) {
        relieveSqueezes(transaction, start, shove.shift, [&](WallId next, Vec2 shift) {
            if (travels.contains(next)) {
                return false;
            }
            carry(transaction, {Group(std::set{next}), shift, {}, true, true}, {.makesWay = false}, options);
            return true;
        });
    }
    transaction.openings().easeSince(start);
}

/// Calls `attempt` with each tactic that the options allow, until one gives a sound plan. No tactic means that all
/// beyond is pushed.
void tryTactics(Transaction& transaction, const MoveOptions& options,
                const std::function<void(const std::optional<Tactic>&)>& attempt) {
    if (options.scope != WallScope::Least) {
        const Runs runs = options.scope == WallScope::Segment ? Runs::JogEverywhere : Runs::Whole;
        attempt(options.scope == WallScope::Beyond ? std::nullopt : std::optional(Tactic{runs, false}));
        return;
    }
    const Savepoint start = transaction.savepoint();
    std::vector<std::optional<Tactic>> tactics(kTactics.begin(), kTactics.end());
    tactics.emplace_back();
    std::exception_ptr plainRefusal;
    for (const std::optional<Tactic>& tactic : tactics) {
        try {
            attempt(tactic);
            transaction.verify();
            return;
        } catch (const Error&) {
            // The plainest way's reason is the one that the user can follow.
            if (!plainRefusal && !(tactic && tactic->passesOpenings)) {
                plainRefusal = std::current_exception();
            }
            transaction.rollBackTo(start);
        }
    }
    std::rethrow_exception(plainRefusal);
}

void pushBy(Transaction& transaction, const Push& push, double distance, const std::optional<Tactic>& tactic,
            const MoveOptions& options) {
    const Plan& plan = transaction.plan();
    const CentreLine line = plan.centreLine(push.wall);
    if (push.end) {
        const Vec2 along = line.chordDirection();
        const double slide = distance * glm::dot(push.direction, along);
        if (tactic && tactic->makesWay) {
            const std::set<JointId> tips = tipsStackedWith(transaction, push.wall, *push.end, options);
            carry(transaction, {.group = Group(), .shift = along * slide, .held = push.held, .tips = tips}, *tactic,
                  options);
        } else {
            extendWall(transaction, push.wall, *push.end, *push.end == End::Start ? -slide : slide, options);
        }
        return;
    }
    const Vec2 normal = leftOf(line.chordDirection());
    const Vec2 shift = normal * (distance * glm::dot(push.direction, normal));
    const Vec2 away = normal * std::copysign(1.0, glm::dot(push.direction, normal));
    const Vec2 onFace = line.pointAt(line.length() / 2.0) - away * (plan[push.wall].thickness / 2.0);
    if (!tactic) {
        pushBeyond(transaction, push.wall, {onFace, away}, shift, options);
        return;
    }
    std::set<WallId> face;
    append(face, segmentOf(plan, transaction.building(), push.wall, sideFacing(plan, push.wall, onFace), onFace));
    const bool isOneFace = std::ranges::includes(face, push.abreast);
    append(face, push.abreast);
    carry(transaction, {Group(face), shift, push.held, isOneFace, distance > 0.0}, *tactic, options);
}

}  // namespace

void pushWall(Transaction& transaction, const Push& push, double distance, const MoveOptions& options) {
    tryTactics(transaction, options,
               [&](const std::optional<Tactic>& tactic) { pushBy(transaction, push, distance, tactic, options); });
}

void pushWallUntil(Transaction& transaction, const Push& push, double wanted,
                   const std::function<std::optional<double>()>& remeasure, const MoveOptions& options) {
    tryTactics(transaction, options, [&](const std::optional<Tactic>& tactic) {
        adjustTo(transaction, wanted, remeasure,
                 [&](double distance) { pushBy(transaction, push, distance, tactic, options); });
    });
}

void shiftGroup(Transaction& transaction, const Group& group, Vec2 shift, const MoveOptions& options) {
    if (!levelOfLayout(transaction.plan(), group)) {
        carryLoose(transaction.plan(), group, {.shift = shift});
        for (const BoxId box : group.of<Box>()) {
            moveBox(transaction, box, atHeight(shift, 0.0));
        }
        return;
    }
    // A group has no one face for things to be beyond.
    tryTactics(transaction, options, [&](const std::optional<Tactic>& tactic) {
        carry(transaction, {group, shift}, tactic.value_or(Tactic{.makesWay = false}), options);
    });
}

}  // namespace clearspan
