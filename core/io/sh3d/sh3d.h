// Imports Sweet Home 3D homes.
#pragma once

#include "core/io/plan_file.h"

namespace clearspan {

/// Takes the bytes of a .sh3d file. Throws an Error that gives the cause.
LoadedPlan importSweetHome(std::string_view bytes, const Progress& progress = {});

}  // namespace clearspan
