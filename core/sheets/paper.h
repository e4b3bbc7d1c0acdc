// Paper sizes and drawing scales.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "core/geometry/vec.h"
#include "core/units/units.h"

namespace clearspan {

struct Paper {
    std::string_view name;
    /// Upright, in millimetres.
    Vec2 size{};
};
std::span<const Paper> papers();
/// Whatever its case and spaces. Throws an Error that lists the names there are.
Paper paperNamed(std::string_view name);
/// A4, or Letter for a plan in feet or inches. For a drawing set, it is twice as large.
Paper usualPaper(DisplayUnits units, bool isForSet = false);

struct Scale {
    /// 50 for 1:50.
    double ratio = 50.0;
    /// The scale is written as so many inches to the foot.
    bool isImperial = false;

    double metresPerMillimetre() const { return ratio / 1000.0; }
    /// "1:50", or `1/4" = 1' (1:48)`.
    std::string name() const;
};
/// Largest first: those of ISO 5455 and 1:25, or the architect's and engineer's scales.
std::vector<Scale> standardScales(bool imperial);
/// Reads "1:50", "1/50", "50", `1/4" = 1'` and `1/4"`. Throws an Error with the cause.
Scale parseScale(std::string_view text);

/// To about a millimetre or finer, however coarsely lengths are shown.
DisplayUnits fineEnoughToCut(DisplayUnits units);

}  // namespace clearspan
