#include "core/document/snapshot.h"

#include "core/base/error.h"
#include "core/proposal/bare_structure.h"
#include "core/query/anchor.h"

namespace clearspan {

Snapshot snapshotOf(const Document& document, ProposalId id, bool isBare) {
    if (id == document.openProposal() && isBare == document.isBare()) {
        return {document.plan(), document.building(), document.renovation()};
    }
    const auto planOf = [&](ProposalId which) {
        return isBare ? bareStructureOf(document.planOf(which)) : document.planOf(which);
    };
    Snapshot snapshot{planOf(id)};
    snapshot.building = Building(snapshot.plan);
    reanchorMeasurements(snapshot.plan, snapshot.building);
    if (id) {
        const Plan plan = planOf({});
        const auto existing = std::make_shared<const BuiltPlan>(plan, Building(plan));
        snapshot.renovation = std::make_shared<const Renovation>(
            document.titleOf(id), existing,
            worksBetween(existing->plan, existing->building, snapshot.plan, snapshot.building));
    }
    return snapshot;
}

ProposalId proposalForSet(const Document& document) {
    const auto remembered =
        std::ranges::find(document.proposals(), jobOf(document.plan()).proposal, &KeptProposal::name);
    return document.openProposal()                    ? document.openProposal()
           : remembered != document.proposals().end() ? remembered->id
                                                      : document.lastProposal();
}

void requireExistingOpen(const Document& document) {
    if (document.openProposal()) {
        throw Error(
            phrase("In a proposal, that would demolish and rebuild everything. Do it in the existing building, and "
                   "every proposal will follow."));
    }
}

}  // namespace clearspan
