// Areas as people type them.
#include <regex>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/units/units.h"

namespace clearspan {

double parseArea(std::string_view text, Unit unit) {
    static const std::regex kArea(
        R"(([-+*/().,\d\s]*[.,)\d])\s*(?:(m(?:²|\^?2)|sq\.? ?m|qm)|(ft(?:²|\^?2)|sq\.? ?ft\.?|sf))?\s*)",
        std::regex::icase);
    const std::string typed(text);
    std::smatch match;
    // The regular expression recurses on each letter.
    if (typed.size() > 80 || !std::regex_match(typed, match, kArea)) {
        throw Error(phrase("Type an area, such as 12.5 m² or 135 ft²."));
    }
    if (match[2].matched || (!match[3].matched && !isImperial(unit))) {
        return parseLength(match.str(1), Unit::Metre);
    }
    // Square feet run into thousands, as millimetres do, so 1,050 is as doubtful.
    const double foot = metresPer(Unit::Foot);
    return parseLength(match.str(1), Unit::Millimetre) / metresPer(Unit::Millimetre) * foot * foot;
}

}  // namespace clearspan
