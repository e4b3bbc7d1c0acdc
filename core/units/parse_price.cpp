#include <cmath>
#include <regex>
#include <string>

#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/units/units.h"

namespace clearspan {

double parsePrice(std::string_view text) {
    static const std::regex kMarks(R"(€|£|¥|\$|\s|'|\xC2\xA0|\xE2\x80\xAF|[.,]-$)");
    static const std::regex kEitherWay(R"([1-9]\d{0,2}[.,]\d{3})");
    static const std::regex kPlain(R"((\d*)(?:[.,](\d*))?)");
    static const std::regex kGrouped(R"((\d{1,3}([.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?)");
    // The regular expressions recurse on each letter.
    const std::string typed(text.substr(0, 60));
    const std::string bare = std::regex_replace(typed, kMarks, "");
    if (std::regex_match(bare, kEitherWay)) {
        throw Error(
            phrase("\"%1\" could be thousands or decimals. Leave out the separator, or give two decimals.", typed));
    }
    std::smatch match;
    const bool isPlain = std::regex_match(bare, match, kPlain);
    if ((!isPlain && !std::regex_match(bare, match, kGrouped)) ||
        bare.find_first_of("0123456789") == std::string::npos || typed.size() < text.size()) {
        throw Error(phrase("\"%1\" is not a price. Type a number, such as 24.50.", typed));
    }
    double price = 0.0;
    for (const char digit : match.str(1) + match.str(isPlain ? 2 : 3)) {
        price = digit >= '0' ? price * 10.0 + (digit - '0') : price;
    }
    return price / std::pow(10.0, static_cast<double>(match.length(isPlain ? 2 : 3)));
}

}  // namespace clearspan
