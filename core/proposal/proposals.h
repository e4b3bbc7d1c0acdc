// The existing building and its proposals, between edits.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/model/plan.h"

namespace clearspan {

inline constexpr std::size_t kMostProposals = 50;
inline constexpr std::size_t kLongestProposalName = 200;

/// None stands for the existing building.
using ProposalId = Id<Proposal>;

/// A proposal is kept against the existing building as that was when it was last edited. So a correction costs
/// nothing until the proposal is next needed, and they are then carried over together.
struct KeptProposal {
    ProposalId id;
    std::string name;
    std::shared_ptr<const Plan> base;
    ChangeSet differences;
    /// How many steps of the history were done then.
    std::size_t baseStep = 0;
    /// The corrections since then, in legs that each end before a wall is deleted. They are carried over in turn, since
    /// what the proposal has beside that wall goes by where it last stood. The last leg is not listed.
    std::vector<ChangeSet> legs;

    /// As it is in the existing building of today.
    Plan planIn(const Plan& existing) const;
};

/// Holds nothing that an edit changes, so it can be put together on another thread.
struct WholePlan {
    Plan existing;
    std::vector<KeptProposal> proposals;

    /// With the proposals in it, as a file holds them.
    Plan assembled() const;
};

/// The id after all that the plan or its proposals use.
std::uint32_t nextIdAmong(const Plan& plan);

}  // namespace clearspan
