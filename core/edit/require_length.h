// Refuses sizes that make no sense.
#pragma once

#include <functional>

#include "core/model/plan.h"

namespace clearspan {

/// Throws unless `metres` is from `least` to 10 km. `subject` is a `term` that starts the sentence: "A wall's height".
void requireLength(const Plan& plan, const std::string& subject, double metres, double least);
/// The same check for a subject that has to be put together, which is done only for a refusal.
void requireLength(const Plan& plan, const std::function<std::string()>& subject, double metres, double least);

}  // namespace clearspan
