// The formats that need no painter. Each function returns the bytes of a file.
#pragma once

#include <span>
#include "core/drawing/paper.h"
#include "core/schedule/schedule.h"

namespace clearspan {

/// The part of a plan that is exported.
struct ExportScope {
    /// Else every level.
    std::optional<LevelId> level;
    bool withFurniture = true;

    bool takes(const Plan& plan, const Building& building, ElementRef element) const;
};

/// One level, in millimetres or for an imperial plan in inches. `scale` decides the size of its text.
std::string writeDxf(const Plan& plan, const Building& building, LevelId level, bool withFurniture, Scale scale);
std::string writeIfc(const Plan& plan, const Building& building, const ExportScope& scope, const std::string& project);
std::string writeGlb(const Plan& plan, const Building& building, const ExportScope& scope, const std::string& project);
/// Several schedules go one under another, each after its title.
std::string writeCsv(std::span<const Schedule> schedules, DisplayUnits units);

}  // namespace clearspan
