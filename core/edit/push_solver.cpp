#include "core/edit/push_solver.h"

#include <queue>

#include "core/base/phrase.h"
#include "core/edit/obstructed.h"
#include "core/query/wall_face.h"

namespace clearspan {
namespace {

/// Each nudge says that one travel is at least another less a constant, so the least travels are longest paths.
class PushSolver {
public:
    PushSolver(PushRules& rules, const std::set<Mover>& seeds, const std::set<Mover>& held, double distance)
        : m_seeds(seeds), m_distance(distance) {
        // With nothing held, this is the answer. Otherwise it finds every mover that could have a part in it.
        m_unheld = spread(
            [&](const Mover& mover) -> const std::vector<Nudge>& {
                return m_nudges[mover] = held.contains(mover) ? std::vector<Nudge>{} : rules.nudgesFrom(mover);
            },
            [](const Nudge& nudge, double travel) { return travel - nudge.gladly; });
        m_most = limitsFrom(held, &Nudge::atMost, {});
        if (!m_most.empty()) {
            m_comfortable =
                limitsFrom(held, &Nudge::gladly,
                           spreadWithin([&](const Nudge& nudge, double travel) { return forced(nudge, travel); }));
        }
    }

    /// The nudges from the seed that is most hindered to something that is held. There must be a shortfall.
    std::vector<Nudge> blockage() const {
        std::vector<Nudge> chain;
        for (Mover at = tightestSeed(); m_most.at(at).through != nullptr; at = chain.back().to) {
            chain.push_back(*m_most.at(at).through);
        }
        return chain;
    }
    double shortfall() const { return m_distance - limitOf(m_most, tightestSeed()); }

    Travels travels() const {
        if (m_comfortable.empty()) {
            return m_unheld;
        }
        return spreadWithin([&](const Nudge& nudge, double travel) {
            const double wish = nudge.mayJog ? 0.0 : std::min(travel - nudge.gladly, limitOf(m_comfortable, nudge.to));
            return std::max(forced(nudge, travel), wish);
        });
    }

private:
    /// How far a mover can go, and the nudge that stops it there.
    struct Limit {
        double travel = 0.0;
        const Nudge* through = nullptr;
    };
    using Limits = std::map<Mover, Limit>;

    static double limitOf(const Limits& limits, const Mover& mover) {
        return limits.contains(mover) ? limits.at(mover).travel : kNever;
    }

    Mover tightestSeed() const {
        return std::ranges::min(m_seeds, {}, [&](const Mover& seed) { return limitOf(m_most, seed); });
    }

    double forced(const Nudge& nudge, double travel) const {
        return nudge.mayJog && limitOf(m_most, nudge.to) >= travel - kTolerance ? travel : travel - nudge.atMost;
    }

    Travels spreadWithin(const std::function<double(const Nudge&, double)>& passedOn) const {
        return spread([&](const Mover& mover) -> const std::vector<Nudge>& { return m_nudges.at(mover); }, passedOn);
    }

    /// No mover goes further than the one that nudges it, so the furthest that is left is always final.
    Travels spread(const std::function<const std::vector<Nudge>&(const Mover&)>& nudgesFrom,
                   const std::function<double(const Nudge&, double)>& passedOn) const {
        Travels travels;
        std::priority_queue<std::pair<double, Mover>> pending;
        for (const Mover& seed : m_seeds) {
            pending.emplace(m_distance, seed);
        }
        while (!pending.empty()) {
            const auto [travel, mover] = pending.top();
            pending.pop();
            if (!travels.emplace(mover, travel).second) {
                continue;
            }
            for (const Nudge& nudge : nudgesFrom(mover)) {
                if (const double next = passedOn(nudge, travel); next > kFlush && !travels.contains(nudge.to)) {
                    // Rounding must not part things that go together.
                    pending.emplace(travel - next < kFlush ? travel : next, nudge.to);
                }
            }
        }
        return travels;
    }

    /// No limit is less than what a mover is to go `anyway`.
    Limits limitsFrom(const std::set<Mover>& held, double Nudge::*slack, const Travels& anyway) const {
        std::multimap<Mover, std::pair<Mover, const Nudge*>> nudgers;
        for (const auto& [mover, nudges] : m_nudges) {
            for (const Nudge& nudge : nudges) {
                nudgers.emplace(nudge.to, std::pair(mover, &nudge));
            }
        }
        Limits limits;
        std::multimap<double, std::pair<Mover, const Nudge*>> pending;
        for (const Mover& mover : held) {
            if (m_nudges.contains(mover)) {
                pending.emplace(0.0, std::pair(mover, nullptr));
            }
        }
        while (!pending.empty() && pending.begin()->first < m_distance) {
            const auto next = pending.extract(pending.begin());
            const auto& [mover, through] = next.mapped();
            if (limits.emplace(mover, Limit{next.key(), through}).second) {
                const auto [first, last] = nudgers.equal_range(mover);
                for (const auto& nudger : std::views::values(std::ranges::subrange(first, last))) {
                    pending.emplace(std::max(next.key() + nudger.second->*slack, travelOf(anyway, nudger.first)),
                                    nudger);
                }
            }
        }
        return limits;
    }

    const std::set<Mover>& m_seeds;
    double m_distance;
    std::map<Mover, std::vector<Nudge>> m_nudges;
    Travels m_unheld;
    Limits m_most;
    Limits m_comfortable;
};

/// Names the lock in the chain, or else its first opening or stair, or else the wall at its end.
[[noreturn]] void refuseBlockage(const Plan& plan, const Building& building, const std::vector<Nudge>& chain,
                                 double shortfall) {
    for (const Nudge& nudge : chain) {
        if (nudge.lock != nullptr) {
            throw Obstructed(nudge.lock->refusal, nudge.lock->subject);
        }
    }
    for (const Nudge& nudge : chain) {
        if (const OpeningId* opening = std::get_if<OpeningId>(&nudge.to)) {
            throw noRoomFor(plan, building, *opening, shortfall);
        }
        if (const BoxId* stair = std::get_if<BoxId>(&nudge.to)) {
            throw Obstructed(phrase("There would be no room for the stair."), *stair);
        }
    }
    const bool isTied = std::ranges::all_of(chain, [](const Nudge& nudge) { return nudge.atMost == 0.0; });
    for (const Nudge& nudge : std::views::reverse(chain)) {
        if (const WallId* wall = std::get_if<WallId>(&nudge.to)) {
            throw Obstructed(isTied ? phrase("The face at the other end would have to move too.")
                                    : phrase("The wall would run into %1.", describeWall(plan, building, *wall)),
                             *wall);
        }
    }
    throw Error(phrase("The face at the other end would have to move too."));
}

}  // namespace

Travels leastTravels(const Plan& plan, const Building& building, PushRules& rules, const std::set<Mover>& seeds,
                     const std::set<Mover>& held, double distance) {
    const PushSolver solver(rules, seeds, held, distance);
    if (solver.shortfall() > kTolerance) {
        refuseBlockage(plan, building, solver.blockage(), solver.shortfall());
    }
    return solver.travels();
}

}  // namespace clearspan
