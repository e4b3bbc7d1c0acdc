// Describes a plan for scripts and the command line.
#pragma once

#include "core/derive/building.h"

namespace clearspan {

/// The JSON object of docs/scripting.md. The same plan always gives the same text.
std::string infoJson(const Plan& plan, const Building& building, const std::vector<std::string>& warnings);

/// Levels with their rooms and areas, for people to read.
std::string infoSummary(const Plan& plan, const Building& building);

/// "Read 2 levels, 14 walls, 3 doors, ...", which heads an import's report.
std::string describeContents(const Plan& plan);

}  // namespace clearspan
