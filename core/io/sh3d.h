// Imports Sweet Home 3D homes.
#pragma once

#include "core/io/plan_file.h"

namespace clearspan {

/// Takes the bytes of a .sh3d file. Throws an Error that gives the cause.
LoadedPlan importSweetHome(const std::string& archiveBytes);

/// Takes the text of its Home.xml.
LoadedPlan importSweetHomeXml(const std::string& xml);

}  // namespace clearspan
