// Small pictures of pieces, drawn without OpenGL.
#pragma once

#include "core/model/plan.h"

namespace clearspan {

/// Everything in the plan, from above its front right, as `side` rows of `side` 0xAARRGGBB pixels.
std::vector<std::uint32_t> thumbnailOf(const Plan& plan, int side);

}  // namespace clearspan
