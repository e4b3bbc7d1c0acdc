// Writes schedules as CSV.
#pragma once

#include "core/sheets/schedule.h"

namespace clearspan {

/// Several schedules go one under another, each after its title.
std::string writeCsv(std::span<const Schedule> schedules, DisplayUnits units);

}  // namespace clearspan
