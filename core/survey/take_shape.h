// Gives a plan the shape that a fit has found.
#pragma once

#include "core/edit/transaction.h"
#include "core/survey/posed.h"

namespace clearspan::survey {

/// The readings' ends go along. Returns whether the plan now measures what the shape does at all of them. It may not
/// beside a curve, and then needs fitting again. Throws an Error if the walls cannot stand like that.
bool takeShape(Transaction& transaction, const Posed& posed, Shape shape);

}  // namespace clearspan::survey
