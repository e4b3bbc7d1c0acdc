// Imports IFC 2x3, 4 and 4x3 models.
#pragma once

#include "core/io/plan_file.h"

namespace clearspan {

/// Takes the bytes of an .ifc file. Throws an Error that gives the cause.
LoadedPlan importIfc(std::string text, const Progress& progress = {});

}  // namespace clearspan
