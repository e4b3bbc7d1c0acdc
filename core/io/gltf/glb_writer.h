// Writes a building as binary glTF.
#pragma once

#include "core/io/export/scope.h"

namespace clearspan {

std::string writeGlb(const Plan& plan, const Building& building, const ExportScope& scope, const std::string& project);

}  // namespace clearspan
