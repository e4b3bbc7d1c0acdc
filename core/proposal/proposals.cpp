#include "core/proposal/proposals.h"

#include "core/proposal/differences.h"
#include "core/proposal/rebase.h"

namespace clearspan {
namespace {

std::uint32_t idAfter(const ChangeSet& all, std::uint32_t least) {
    StoredKinds::forEach([&]<class Kind>() {
        const Changes<Kind>& changes = all.of<Kind>();
        least = changes.empty() ? least : std::max(least, changes.rbegin()->first.value + 1);
    });
    return least;
}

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
    const Plan today = withoutSpareIds(existing);
    // What one leg adds must not take an id that a later one has given to something else.
    std::uint32_t firstFree = today.nextId();
    for (const ChangeSet& leg : legs) {
        firstFree = idAfter(leg, firstFree);
    }
    for (const ChangeSet& leg : legs) {
        Plan between = withDifferences(from, leg);
        between.rewindIds(std::max(from.nextId(), firstFree));
        plan = rebased(from, plan, between);
        from = std::move(between);
    }
    plan = rebased(from, plan, today);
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
        next = idAfter(proposal.differences, next);
    }
    return next;
}

}  // namespace clearspan
