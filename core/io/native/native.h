// The .clearspan format, as described in docs/file-format.md.
#pragma once

#include "core/io/plan_file.h"

namespace clearspan {

inline constexpr int kFormatVersion = 4;

/// The same plan always gives the same text.
std::string writeNative(const Plan& plan);

/// An element with a fault is left out, with a warning that names it and the field. Throws an Error if the file
/// as a whole cannot be read.
LoadedPlan readNative(const std::string& text);

/// What the text says its version is; 0 if it does not.
double formatVersionOf(const std::string& text);

}  // namespace clearspan
