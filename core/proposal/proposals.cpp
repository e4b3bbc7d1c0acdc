#include "core/proposal/proposals.h"

#include "core/proposal/differences.h"
#include "core/proposal/rebase.h"

namespace clearspan {
namespace {

/// So that a rebase gives the same ids, whatever was added and taken back meanwhile.
Plan withoutSpareIds(Plan plan) {
    std::uint32_t last = 0;
    StoredKinds::forEach([&]<class Kind>() {
        last = plan.all<Kind>().empty() ? last : std::max(last, plan.all<Kind>().rbegin()->first.value);
    });
    plan.rewindIds(last + 1);
    return plan;
}

}  // namespace

Plan KeptProposal::planIn(const Plan& existing) const {
    if (differencesBetween(*base, existing).empty()) {
        return withDifferences(existing, differences);
    }
    Plan from = withoutSpareIds(*base);
    Plan plan = withoutSpareIds(withDifferences(*base, differences));
    if (!waypoint.empty()) {
        Plan between = withoutSpareIds(withDifferences(*base, waypoint));
        // What the first leg adds must not take an id that the second has given to something else.
        between.rewindIds(std::max(between.nextId(), withoutSpareIds(existing).nextId()));
        plan = rebased(from, plan, between);
        from = std::move(between);
    }
    plan = rebased(from, plan, withoutSpareIds(existing));
    takeCommon(plan, existing);
    plan.takeJournal();
    return plan;
}

Plan WholePlan::assembled() const {
    Plan whole = existing;
    for (const KeptProposal& proposal : proposals) {
        whole.proposals.push_back({proposal.name, differencesBetween(existing, proposal.planIn(existing))});
    }
    return whole;
}

std::uint32_t nextIdAmong(const Plan& plan) {
    std::uint32_t next = plan.nextId();
    for (const Proposal& proposal : plan.proposals) {
        StoredKinds::forEach([&]<class Kind>() {
            const Changes<Kind>& changes = proposal.differences.of<Kind>();
            next = changes.empty() ? next : std::max(next, changes.rbegin()->first.value + 1);
        });
    }
    return next;
}

}  // namespace clearspan
