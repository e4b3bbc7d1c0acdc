#include "core/sheets/paper.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <regex>
#include "core/base/error.h"
#include "core/base/phrase.h"

namespace clearspan {
namespace {

constexpr std::array<Paper, 14> kPapers{{{"A5", {148.0, 210.0}},
                                         {"A4", {210.0, 297.0}},
                                         {"A3", {297.0, 420.0}},
                                         {"A2", {420.0, 594.0}},
                                         {"A1", {594.0, 841.0}},
                                         {"A0", {841.0, 1189.0}},
                                         {"Letter", {215.9, 279.4}},
                                         {"Legal", {215.9, 355.6}},
                                         {"Tabloid", {279.4, 431.8}},
                                         {"ANSI C", {431.8, 558.8}},
                                         {"ANSI D", {558.8, 863.6}},
                                         {"Arch C", {457.2, 609.6}},
                                         {"Arch D", {609.6, 914.4}},
                                         {"Arch E", {914.4, 1219.2}}}};

std::string keyOf(std::string_view name) {
    std::string key;
    for (const char letter : name) {
        if (letter != ' ' && letter != '-' && letter != '_') {
            key += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        }
    }
    return key;
}

bool isWhole(double value) { return std::abs(value - std::round(value)) < kRoundOff; }

Scale readScale(const std::string& text) {
    static const std::regex kRatio(R"(\s*(?:1\s*([:/])\s*)?(\d{1,6}(?:[.,]\d\d?)?)\s*)");
    static const std::regex kInches(R"([^:]*("|″|”|in)\s*)");
    if (std::smatch match; std::regex_match(text, match, kRatio)) {
        const double ratio = parseLength(match.str(2), Unit::Metre);
        if (match.str(1) == "/" && std::ranges::count(std::array{2.0, 4.0, 8.0, 16.0, 32.0}, ratio) > 0) {
            throw Error(phrase(R"("%1" could be 1:%2 or 1/%2" = 1'. Write one of those.)", text, match.str(2)));
        }
        return {ratio};
    }
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos && !std::regex_match(text, kInches)) {
        throw Error(phrase(R"("%1" is not a scale. Write it as 1:50, or as 1/4" = 1'.)", text));
    }
    const double drawn = parseLength(text.substr(0, equals), Unit::Inch);
    // Its own name ends with the ratio in brackets.
    const double real = equals == std::string::npos
                            ? metresPer(Unit::Foot)
                            : parseLength(text.substr(equals + 1, text.find('(') - equals - 1), Unit::Foot);
    return {withoutNoise(real / drawn), isWhole(real / metresPer(Unit::Foot))};
}

}  // namespace

std::span<const Paper> papers() { return kPapers; }

Paper paperNamed(std::string_view name) {
    std::string names;
    for (const Paper& paper : kPapers) {
        if (keyOf(paper.name) == keyOf(name)) {
            return paper;
        }
        names += (names.empty() ? "" : ", ") + std::string(paper.name);
    }
    throw Error("There is no paper called \"" + std::string(name) + "\". The sizes are " + names + ".");
}

Paper usualPaper(DisplayUnits units, bool isForSet) {
    return paperNamed(isImperial(units.unit) ? (isForSet ? "Tabloid" : "Letter") : (isForSet ? "A3" : "A4"));
}

std::string Scale::name() const {
    std::string digits = formatBareLength(ratio, {Unit::Metre, 4});
    digits.erase(digits.find_last_not_of('0') + 1);
    const std::string plain = "1:" + digits.substr(0, digits.size() - (digits.back() == '.' ? 1 : 0));
    if (isImperial && isWhole(12.0 * 64.0 / ratio)) {
        return formatLength(metresPer(Unit::Foot) / ratio, {Unit::Inch, 6}) + " = 1' (" + plain + ")";
    }
    return isImperial && isWhole(ratio / 12.0)
               ? "1\" = " + std::to_string(std::lround(ratio / 12.0)) + "' (" + plain + ")"
               : plain;
}

std::vector<Scale> standardScales(bool imperial) {
    return mapped<Scale>(imperial
                             ? std::vector{8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 240, 480, 1200, 2400, 6000, 12000}
                             : std::vector{5, 10, 20, 25, 50, 100, 200, 500, 1000, 2000, 5000, 10000},
                         [&](int ratio) {
                             return Scale{static_cast<double>(ratio), imperial};
                         });
}

Scale parseScale(std::string_view text) {
    // The regular expressions recurse on each letter.
    const Scale scale = readScale(std::string(text.substr(0, 200)));
    if (!(scale.ratio >= 1.0 && scale.ratio <= 100000.0)) {
        throw Error(phrase("A scale can be from 1:1 to 1:100000."));
    }
    return scale;
}

DisplayUnits fineEnoughToCut(DisplayUnits units) {
    return {units.unit, std::max(units.precision, usualPrecision(units.unit).precision)};
}

}  // namespace clearspan
