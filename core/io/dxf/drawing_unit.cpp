#include "core/io/dxf/drawing_unit.h"

#include <algorithm>
#include <array>
#include "core/base/phrase.h"

namespace clearspan::dxf {

namespace {

constexpr double kSurveyFoot = 1200.0 / 3937.0;

/// In the order of $INSUNITS, from 1.
constexpr std::array<DrawingUnit, 24> kSheetUnits{{
    {kInch, term("inches"), true, Unit::Inch},
    {0.3048, term("feet"), true, Unit::Foot},
    {1609.344, term("miles"), true},
    {0.001, term("millimetres"), false, Unit::Millimetre},
    {0.01, term("centimetres"), false, Unit::Centimetre},
    {1.0, term("metres"), false, Unit::Metre},
    {1e3, term("kilometres")},
    {kInch * 1e-6, term("microinches"), true},
    {kInch * 1e-3, term("mils"), true},
    {0.9144, term("yards"), true},
    {1e-10, term("angstroms")},
    {1e-9, term("nanometres")},
    {1e-6, term("microns")},
    {0.1, term("decimetres")},
    {10.0, term("decametres")},
    {100.0, term("hectometres")},
    {1e9, term("gigametres")},
    {149'597'870'700.0, term("astronomical units")},
    {9'460'730'472'580'800.0, term("light years")},
    {3.085'677'581'491'367e16, term("parsecs")},
    {kSurveyFoot, term("US survey feet"), true},
    {kSurveyFoot / 12.0, term("US survey inches"), true},
    {kSurveyFoot * 3.0, term("US survey yards"), true},
    {kSurveyFoot * 5280.0, term("US survey miles"), true},
}};

}  // namespace

DrawingUnit DrawingUnit::of(Unit unit) { return *std::ranges::find(kSheetUnits, unit, &DrawingUnit::usual); }

std::optional<DrawingUnit> DrawingUnit::numbered(double number) {
    return number >= 1.0 && number <= static_cast<double>(kSheetUnits.size())
               ? std::optional(kSheetUnits.at(static_cast<std::size_t>(number) - 1))
               : std::nullopt;
}

}  // namespace clearspan::dxf
