// What must change in one plan to make it another.
#pragma once

#include "core/model/plan.h"

namespace clearspan {

/// Whether a proposal has elements of the kind of its own. Readings are of the existing building alone.
template <class Kind>
inline constexpr bool kIsProposed = !CommonKinds::kHas<Kind> && !std::same_as<Kind, Reading>;

/// Of every kind, with the units and the marks.
ChangeSet allDifferences(const Plan& from, const Plan& to);

/// Only of the kinds that are proposed.
ChangeSet proposedPartOf(const ChangeSet& changes);
inline ChangeSet differencesBetween(const Plan& from, const Plan& to) {
    return proposedPartOf(allDifferences(from, to));
}

/// Whether the changes are only to what the existing building and its proposals have in common.
bool areCommon(const ChangeSet& changes);
/// Makes all of that the same as in `from`.
void takeCommon(Plan& plan, const Plan& from);

/// A section line shows on every level, so one whose own level the plan lacks is moved to another.
void rehomeSections(Plan& plan);

/// The plan of a proposal whose differences are from that very building.
Plan withDifferences(Plan existing, const ChangeSet& differences);

}  // namespace clearspan
