// Reads IFC 2x3, 4 and 4x3 models, and writes IFC 4.
#pragma once

#include "core/io/export/scope.h"
#include "core/io/plan_file.h"

namespace clearspan {

/// Takes the bytes of an .ifc file. Throws an Error that gives the cause.
LoadedPlan importIfc(std::string text, const Progress& progress = {});

std::string writeIfc(const Plan& plan, const Building& building, const ExportScope& scope, const std::string& project);

}  // namespace clearspan
