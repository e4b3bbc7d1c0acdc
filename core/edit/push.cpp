#include "core/edit/push.h"

#include "core/edit/boxes.h"
#include "core/edit/carry_points.h"
#include "core/edit/clear_span.h"
#include "core/edit/push_beyond.h"
#include "core/edit/shove.h"
#include "core/edit/stacking.h"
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

/// No tactic means that all beyond is pushed.
using Tactics = std::vector<std::optional<Tactic>>;

/// For an edit that starts on `level`. `widens` is whether it moves a face away from the space in front of it.
Tactics tacticsFor(const Plan& plan, LevelId level, bool widens, const MoveOptions& options) {
    if (options.scope == WallScope::Beyond) {
        return {std::nullopt};
    }
    if (options.scope == WallScope::Least) {
        Tactics tactics(kTactics.begin(), kTactics.end());
        // Pulling all that is beyond would take it through whatever refused the other tactics.
        if (widens) {
            tactics.emplace_back();
        }
        return tactics;
    }
    const Tactic strict{options.scope == WallScope::Segment ? Runs::JogEverywhere : Runs::Whole, false};
    if (options.levels == LevelScope::This || plan.all<Level>().size() == 1) {
        return {strict};
    }
    // The scope was chosen for this level. The others only have to follow.
    return {strict, Tactic{.runs = strict.runs, .makesWay = false, .strictOn = level}};
}

/// Calls `attempt` with each tactic, until one gives a sound plan.
void tryTactics(Transaction& transaction, const Tactics& tactics,
                const std::function<void(const std::optional<Tactic>&, Tried&)>& attempt) {
    Tried tried;
    if (tactics.size() == 1) {
        attempt(tactics[0], tried);
        return;
    }
    const Savepoint start = transaction.savepoint();
    std::exception_ptr refusal;
    for (std::size_t i = 0; i < tactics.size(); ++i) {
        try {
            attempt(tactics[i], tried);
            transaction.verify();
            return;
        } catch (const Error& error) {
            const bool isNew = dynamic_cast<const TriedBefore*>(&error) == nullptr;
            // The plainest way's reason is the one that the user can follow. That is the first to pass no openings.
            if (i == 0 || (isNew && tactics[i - 1].value_or(Tactic{}).passesOpenings)) {
                refusal = std::current_exception();
            }
            transaction.rollBackTo(start);
        }
    }
    std::rethrow_exception(refusal);
}

void pushBy(Transaction& transaction, const Push& push, double distance, const std::optional<Tactic>& tactic,
            const MoveOptions& options, Tried& tried) {
    const Plan& plan = transaction.plan();
    const CentreLine line = plan.centreLine(push.wall);
    if (push.end) {
        const Vec2 along = line.chordDirection();
        const Shove shove{.group = Group(),
                          .shift = along * (distance * glm::dot(push.direction, along)),
                          .held = push.held,
                          .tips = tipsStackedWith(transaction, push.wall, *push.end, options)};
        makeShove(transaction, shove, tactic.value_or(Tactic{.makesWay = false}), options, tried);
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
    makeShove(transaction, {Group(face), shift, push.held, isOneFace, distance > 0.0}, *tactic, options, tried);
}

}  // namespace

void pushWall(Transaction& transaction, const Push& push, double distance, const MoveOptions& options) {
    const Plan& plan = transaction.plan();
    tryTactics(transaction, tacticsFor(plan, plan[push.wall].level, distance > 0.0, options),
               [&](const std::optional<Tactic>& tactic, Tried& tried) {
                   pushBy(transaction, push, distance, tactic, options, tried);
               });
}

void pushWallUntil(Transaction& transaction, const Push& push, double wanted,
                   const std::function<std::optional<double>()>& remeasure, const MoveOptions& options) {
    const Plan& plan = transaction.plan();
    const bool widens = wanted > remeasure().value_or(wanted);
    tryTactics(transaction, tacticsFor(plan, plan[push.wall].level, widens, options),
               [&](const std::optional<Tactic>& tactic, Tried& tried) {
                   adjustTo(transaction, wanted, remeasure,
                            [&](double distance) { pushBy(transaction, push, distance, tactic, options, tried); });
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
    tryTactics(transaction, tacticsFor(transaction.plan(), levelOfLayout(transaction.plan(), group), false, options),
               [&](const std::optional<Tactic>& tactic, Tried& tried) {
                   makeShove(transaction, {group, shift}, tactic.value_or(Tactic{.makesWay = false}), options, tried);
               });
}

}  // namespace clearspan
