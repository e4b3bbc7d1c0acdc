// Carries a correction of the existing building into a proposal.
#pragma once

#include "core/model/plan.h"

namespace clearspan {

/// `proposed` was made from `before`, which has since become `after`. The result does to `after` what `proposed` did to
/// `before`. Where it cannot, it keeps what was proposed, and has a Conflict there.
Plan rebased(const Plan& before, const Plan& proposed, const Plan& after);

}  // namespace clearspan
