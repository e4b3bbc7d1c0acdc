// Where a plan's identity comes from; see Plan::identity.
#pragma once

#include "core/model/plan.h"

namespace clearspan {

/// For a plan that is started from nothing.
std::string newIdentity();

/// The plan's own, or else one that follows from its content, so that a file with none gets the same one every time.
std::string identityOf(const Plan& plan);

}  // namespace clearspan
