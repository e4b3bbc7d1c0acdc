// Numbers in text formats.
#pragma once

#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace clearspan {

/// Rounded, with no exponent and no zeros at its end, whatever the locale. A whole number ends in its point.
inline std::string decimal(double value, int places) {
    std::array<char, 400> digits{};
    std::string text(digits.data(),
                     std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed, places).ptr);
    text.erase(text.find_last_not_of('0') + 1);
    return text == "-0." ? "0." : text;
}

}  // namespace clearspan
