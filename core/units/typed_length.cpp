// In feet and inches, people leave out the marks that tell the two apart.
#include <cmath>
#include <regex>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/units/units.h"

namespace clearspan {

double parseTypedValue(std::string_view text, Quantity quantity, Unit unit, std::optional<double> present) {
    const double value = parseValue(text, quantity, unit);
    // The regular expressions recurse on each letter.
    if (quantity != Quantity::Length || unit != Unit::Foot || text.size() > 40) {
        return value;
    }
    static const std::regex kDashed(R"(\s*(\d+)-((?:\d|1[01])(?:[ -]\d+/\d+)?)\s*)");
    static const std::regex kBare(R"(\s*([\d.,]*[ -]?(\d+/\d+|½|¼|¾|⅛|⅜|⅝|⅞)|[\d.,]+)\s*)");
    const std::string typed(text);
    std::smatch match;
    if (std::regex_match(typed, match, kDashed)) {
        throw Error(phrase("Write %1'%2\" for feet and inches, or %1 - %2 to subtract.", match.str(1), match.str(2)));
    }
    const bool isNearerAsInches = present && value > std::sqrt(12.0) * std::abs(*present);
    if (std::regex_match(typed, match, kBare) && value != 0.0 && (match[2].matched || isNearerAsInches)) {
        throw Error(phrase("Is that %1\" or %1'? Add the mark.", match.str(1)));
    }
    return value;
}

}  // namespace clearspan
