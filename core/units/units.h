// Lengths as people read and type them. Everything else in the program is in metres.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace clearspan {

/// `Foot` shows feet and inches.
enum class Unit { Millimetre, Centimetre, Metre, Inch, Foot };

struct DisplayUnits {
    Unit unit = Unit::Centimetre;
    /// Decimal places for metric units; for inches, halvings of the inch (4 gives sixteenths).
    int precision = 1;

    bool operator==(const DisplayUnits&) const = default;
};

inline constexpr double kInch = 0.0254;

double metresPer(Unit unit);
bool isImperial(Unit unit);
/// "mm", "cm", "m", "in" or "ft".
std::string_view symbolOf(Unit unit);
std::optional<Unit> unitFromSymbol(std::string_view symbol);

/// The unit at about a millimetre's precision.
DisplayUnits usualPrecision(Unit unit);
/// A hundredth of a millimetre, or a sixty-fourth of an inch.
int finestPrecision(Unit unit);
/// The smallest difference that shows, in metres.
double displayStep(DisplayUnits units);

/// "515.0 cm" or `16' 10 3/4"`.
std::string formatLength(double metres, DisplayUnits units);
/// Like formatLength, without a metric unit's symbol.
std::string formatBareLength(double metres, DisplayUnits units);
std::string formatArea(double squareMetres, DisplayUnits units);

/// Reads a length or a sum of lengths; a bare number is in `unit`. Throws Error with the cause.
double parseLength(std::string_view text, Unit unit);

/// A bare number is in square feet for an imperial `unit`, and otherwise in square metres. Throws Error with the cause.
double parseArea(std::string_view text, Unit unit);

/// What a dimension's value is: metres, degrees, a number of items or square metres.
enum class Quantity { Length, Angle, Count, Area };

/// As on a label: "515.0", "22.5°" or "6".
std::string formatBareValue(double value, Quantity quantity, DisplayUnits units);

/// Like formatBareValue, with a length's unit.
std::string formatValue(double value, Quantity quantity, DisplayUnits units);

/// With more digits when the usual ones would hide some of the value.
std::string formatExactly(double value, Quantity quantity, DisplayUnits units);

/// What one nudge adds: the last digit of a length or an area, a degree, or an item.
double stepOf(Quantity quantity, DisplayUnits units);

/// Throws Error with the cause.
double parseValue(std::string_view text, Quantity quantity, Unit unit);
/// For a field that holds `present`. In feet and inches, it also refuses a bare number that may well be inches.
double parseTypedValue(std::string_view text, Quantity quantity, Unit unit, std::optional<double> present = {});

/// Reads "24.50", "24,50", "€ 1.250,00" or "$1,250.00". Throws Error with the cause, also where it could be read two
/// ways.
double parsePrice(std::string_view text);

}  // namespace clearspan
