// How slow work tells how far it is, and is stopped.
#pragma once

#include <functional>

namespace clearspan {

/// Called often, with the share of the stage that is done. It cancels the work by throwing.
/// What it throws must not be an Error, which importers catch and report.
using Progress = std::function<void(const char* stage, double share)>;

}  // namespace clearspan
