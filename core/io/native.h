// The .clearspan format, as described in docs/file-format.md.
#pragma once

#include "core/io/plan_file.h"

namespace clearspan {

inline constexpr int kFormatVersion = 3;

/// The same plan always gives the same text.
std::string writeNative(const Plan& plan);

/// Throws an Error that names the element and field at fault.
LoadedPlan readNative(const std::string& text);

}  // namespace clearspan
