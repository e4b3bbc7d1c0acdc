// The usual ways of getting a reading wrong.
#pragma once

#include "core/model/kinds/reading.h"
#include "core/units/units.h"

namespace clearspan::survey {

enum class Slip { WrongUnit, SwappedDigits, WrongDigit, WholeInches };

struct LikelySlip {
    Slip slip;
    /// What the reading would have been without it.
    double meant = 0.0;
};

/// The slip that would have turned about `expected` into what was read, if there is one.
std::optional<LikelySlip> slipBehind(const Reading& reading, double expected, DisplayUnits units);

/// "swapped digits", for scripts.
std::string keyOf(Slip slip);
/// "It may be 3574 mm with two digits swapped."
std::string describe(const LikelySlip& likely, DisplayUnits units);

}  // namespace clearspan::survey
