// The unit of a drawing, which may be one that no plan is shown in.
#pragma once

#include "core/units/units.h"

namespace clearspan::dxf {

struct DrawingUnit {
    double metres = 0.001;
    /// A `term`, in the plural.
    const char* name = "";
    bool isImperial = false;
    /// Empty for one that only a header can name, such as decimetres.
    std::optional<Unit> usual;

    static DrawingUnit of(Unit unit);
    /// By the value of $INSUNITS. Empty if that names none.
    static std::optional<DrawingUnit> numbered(double number);

    bool operator==(const DrawingUnit& other) const { return metres == other.metres; }
};

}  // namespace clearspan::dxf
