#include "core/survey/slips.h"

namespace clearspan::survey {
namespace {

/// A slip must bring the reading within so many standard deviations of what the others make it.
constexpr double kNearEnough = 5.0;

/// The readings that one wrong digit, or two swapped ones, would have turned into this one. It is in millimetres.
void addDigitSlips(std::vector<LikelySlip>& slips, const std::string& digits) {
    const auto add = [&](Slip slip, const std::string& meant) { slips.push_back({slip, std::stod(meant) / 1000.0}); };
    for (std::size_t i = 0; i + 1 < digits.size(); ++i) {
        std::string meant = digits;
        std::swap(meant[i], meant[i + 1]);
        add(Slip::SwappedDigits, meant);
    }
    // Any small error looks like a wrong digit in one of the last two places.
    for (std::size_t i = 0; i + 2 < digits.size(); ++i) {
        for (char digit = '0'; digit <= '9'; ++digit) {
            add(Slip::WrongDigit, std::string(digits).replace(i, 1, 1, digit));
        }
    }
}

}  // namespace

std::optional<LikelySlip> slipBehind(const Reading& reading, double expected, DisplayUnits units) {
    std::vector<LikelySlip> slips;
    for (const Unit typed : {Unit::Millimetre, Unit::Centimetre, Unit::Metre, Unit::Inch, Unit::Foot}) {
        for (const Unit meant : {Unit::Millimetre, Unit::Centimetre, Unit::Metre, Unit::Inch, Unit::Foot}) {
            slips.push_back({Slip::WrongUnit, reading.metres / metresPer(typed) * metresPer(meant)});
        }
    }
    if (isImperial(units.unit)) {
        for (const double inches : {1.0, -1.0, 12.0, -12.0}) {
            slips.push_back({Slip::WholeInches, reading.metres + inches * kInch});
        }
    } else {
        addDigitSlips(slips, std::to_string(std::lround(reading.metres * 1000.0)));
    }
    // A number that is ten times too small has lost its last digit too.
    const auto found = std::ranges::find_if(slips, [&](const LikelySlip& each) {
        const double rounding =
            each.slip == Slip::WrongUnit ? std::min(0.01, kSameReading * each.meant / reading.metres) : 0.0;
        return std::abs(each.meant - reading.metres) > kSameReading &&
               std::abs(each.meant - expected) < kNearEnough * reading.accuracy + rounding;
    });
    return found != slips.end() ? std::optional(*found) : std::nullopt;
}

std::string keyOf(Slip slip) {
    return entryFor(std::array{"wrong unit", "swapped digits", "wrong digit", "wrong inch or foot"}, slip);
}

std::string describe(const LikelySlip& likely, DisplayUnits units) {
    const std::string meant = formatLength(likely.meant, units);
    switch (likely.slip) {
        case Slip::WrongUnit:
            return phrase("It may be %1 in the wrong unit.", meant);
        case Slip::SwappedDigits:
            return phrase("It may be %1 with two digits swapped.", meant);
        case Slip::WrongDigit:
            return phrase("It may be %1 with one digit wrong.", meant);
        case Slip::WholeInches:
            break;
    }
    return phrase("It may be %1, misread by a whole inch or foot.", meant);
}

}  // namespace clearspan::survey
