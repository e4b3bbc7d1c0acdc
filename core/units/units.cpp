#include "core/units/units.h"

#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

#include "core/base/tolerances.h"

namespace clearspan {
namespace {

/// A share of the last digit. It makes an exact half round up, even if it is stored as a little less.
constexpr double kHalfUp = 1e-6;

struct UnitFacts {
    std::string_view symbol;
    double metres;
    int usualPrecision;
};

constexpr std::array<UnitFacts, 5> kUnits{
    {{"mm", 0.001, 0}, {"cm", 0.01, 1}, {"m", 1.0, 3}, {"in", kInch, 4}, {"ft", 0.3048, 4}}};

const UnitFacts& factsOf(Unit unit) { return kUnits.at(static_cast<std::size_t>(unit)); }

/// Halves go up, as on a tape, even when floating point puts them a hair below.
std::string fixed(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    const double rounded = std::round(value * scale + std::copysign(kHalfUp, value)) / scale + 0.0;
    std::array<char, 400> text{};
    char* end = std::to_chars(text.begin(), text.end(), rounded, std::chars_format::fixed, decimals).ptr;
    return {text.data(), end};
}

std::string formatImperial(double metres, DisplayUnits units) {
    const long long perInch = 1LL << units.precision;
    const long long steps = std::llround(std::abs(metres) / displayStep(units) + kHalfUp);
    std::string text = metres < 0.0 && steps > 0 ? "-" : "";
    long long inches = steps / perInch;
    const bool withFeet = units.unit == Unit::Foot && inches >= 12;
    if (withFeet) {
        text += std::to_string(inches / 12) + "' ";
        inches %= 12;
    }
    const long long part = steps % perInch;
    if (inches > 0 || part == 0 || withFeet) {
        text += std::to_string(inches) + (part > 0 ? " " : "");
    }
    if (part > 0) {
        const long long common = std::gcd(part, perInch);
        text += std::to_string(part / common) + "/" + std::to_string(perInch / common);
    }
    return text + "\"";
}

}  // namespace

double metresPer(Unit unit) { return factsOf(unit).metres; }
bool isImperial(Unit unit) { return unit == Unit::Inch || unit == Unit::Foot; }
std::string_view symbolOf(Unit unit) { return factsOf(unit).symbol; }
DisplayUnits usualPrecision(Unit unit) { return {unit, factsOf(unit).usualPrecision}; }

int finestPrecision(Unit unit) { return factsOf(unit).usualPrecision + 2; }

std::optional<Unit> unitFromSymbol(std::string_view symbol) {
    for (std::size_t i = 0; i < kUnits.size(); ++i) {
        if (kUnits.at(i).symbol == symbol) {
            return static_cast<Unit>(i);
        }
    }
    return std::nullopt;
}

double displayStep(DisplayUnits units) {
    return isImperial(units.unit) ? metresPer(Unit::Inch) / std::pow(2.0, units.precision)
                                  : metresPer(units.unit) / std::pow(10.0, units.precision);
}

std::string formatBareLength(double metres, DisplayUnits units) {
    return isImperial(units.unit) ? formatImperial(metres, units)
                                  : fixed(metres / metresPer(units.unit), units.precision);
}

std::string formatLength(double metres, DisplayUnits units) {
    const std::string bare = formatBareLength(metres, units);
    return isImperial(units.unit) ? bare : bare + " " + std::string(symbolOf(units.unit));
}

std::string formatArea(double squareMetres, DisplayUnits units) {
    const double foot = metresPer(Unit::Foot);
    return isImperial(units.unit) ? fixed(squareMetres / (foot * foot), 1) + " ft²" : fixed(squareMetres, 2) + " m²";
}

std::string formatBareValue(double value, Quantity quantity, DisplayUnits units) {
    if (quantity == Quantity::Area) {
        return formatArea(value, units);
    }
    if (quantity != Quantity::Angle) {
        return quantity == Quantity::Length ? formatBareLength(value, units) : fixed(value, 0);
    }
    // Hundredths, because a tenth of a degree is 9 mm across a room.
    std::string text = fixed(value, 2);
    text.erase(text.find_last_not_of('0') + 1);
    return (text.back() == '.' ? text.substr(0, text.size() - 1) : text) + "°";
}

std::string formatValue(double value, Quantity quantity, DisplayUnits units) {
    return quantity == Quantity::Length ? formatLength(value, units) : formatBareValue(value, quantity, units);
}

std::string formatExactly(double value, Quantity quantity, DisplayUnits units) {
    const bool showsExactly = std::abs(std::remainder(value, displayStep(units))) < kRoundOff;
    return formatValue(value, quantity, {units.unit, showsExactly ? units.precision : finestPrecision(units.unit)});
}

double stepOf(Quantity quantity, DisplayUnits units) {
    if (quantity == Quantity::Area) {
        return isImperial(units.unit) ? 0.1 * metresPer(Unit::Foot) * metresPer(Unit::Foot) : 0.01;
    }
    return quantity == Quantity::Length ? displayStep(units) : 1.0;
}

}  // namespace clearspan
