// Opens and saves plans, whatever their format.
#pragma once

#include "core/model/plan.h"

namespace clearspan {

struct LoadedPlan {
    Plan plan;
    /// What was repaired, guessed or left out.
    std::vector<std::string> warnings;
    /// False for an import, which is saved under a new name.
    bool native = false;
};

/// Paths are UTF-8. Throws an Error that names the file and the cause.
LoadedPlan openPlan(const std::string& path);

/// The extension picks the format. The file is replaced whole or not at all. Throws like openPlan.
void savePlan(const Plan& plan, const std::string& path);

/// Throws an Error that gives the cause only.
std::string readFile(const std::string& path);

}  // namespace clearspan
