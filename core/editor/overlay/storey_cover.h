// Tells what the storeys above hide from the 3D view, so that nothing of it is drawn over them.
#pragma once

#include "core/query/ray_cast.h"

namespace clearspan {

/// Whether a ceiling, a roof or a higher level that the view shows lies between the eye and a point of `level`.
bool isUnderStorey(const Plan& plan, const Building& building, const Visibility& visibility, Vec3 eye, Vec3 point,
                   LevelId level);

}  // namespace clearspan
