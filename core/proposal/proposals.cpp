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
    return rebased(withoutSpareIds(*base), withoutSpareIds(withDifferences(*base, differences)),
                   withoutSpareIds(existing));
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
