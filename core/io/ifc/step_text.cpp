#include "core/io/ifc/step_text.h"

#include <QByteArray>
#include <algorithm>
#include "core/io/import/code_page.h"

namespace clearspan::ifc {

namespace {

constexpr std::string_view kHexDigits = "0123456789ABCDEFabcdef";
constexpr std::string_view kEndOfUnicode = R"(\X0\)";

/// What a backslash starts.
struct Escape {
    enum class Type { Backslash, UpperHalf, Page, Latin1, Utf16, Utf32, PrintControl };
    Type type = Type::Backslash;
    std::size_t length = 1;
    std::string_view argument;
};

/// The standard has one apostrophe after \S\, and many programs double it as they do any other. A string is followed by
/// a comma or a bracket, so the number of apostrophes in the row tells which it is.
std::size_t apostrophesOfUpperHalf(std::string_view row) {
    const std::size_t count = std::min(row.find_first_not_of('\''), row.size());
    const bool closes = count < row.size() && (row[count] == ',' || row[count] == ')');
    return count > 1 && (count % 2 == 0) != closes ? 2 : 1;
}

Escape escapeAt(std::string_view text) {
    using Type = Escape::Type;
    const auto hexAfter = [&](std::size_t start) {
        return text.substr(start, text.find_first_not_of(kHexDigits, start) - start);
    };
    if (text.starts_with(R"(\\)")) {
        return {Type::Backslash, 2};
    }
    if (text.starts_with(R"(\S\)") && text.size() > 3) {
        return {Type::UpperHalf, 3 + (text[3] == '\'' ? apostrophesOfUpperHalf(text.substr(3)) : 1), text.substr(3, 1)};
    }
    if (text.starts_with(R"(\P)") && text.size() > 3 && text[2] >= 'A' && text[2] <= 'I' && text[3] == '\\') {
        return {Type::Page, 4, text.substr(2, 1)};
    }
    if (text.starts_with(R"(\X\)") && hexAfter(3).size() >= 2) {
        return {Type::Latin1, 5, text.substr(3, 2)};
    }
    if (text.starts_with(R"(\X2\)") || text.starts_with(R"(\X4\)")) {
        if (const std::string_view digits = hexAfter(4); text.substr(4 + digits.size()).starts_with(kEndOfUnicode)) {
            return {text[2] == '2' ? Type::Utf16 : Type::Utf32, 4 + digits.size() + kEndOfUnicode.size(), digits};
        }
    }
    return text.starts_with(R"(\N\)") || text.starts_with(R"(\F\)") ? Escape{Type::PrintControl, 3} : Escape{};
}

std::string bytesOfHex(std::string_view digits) {
    return QByteArray::fromHex(QByteArrayView(digits).toByteArray()).toStdString();
}

/// Pages A to I are the parts 1 to 9 of ISO 8859.
std::string charsetOfPage(char page) { return "ISO-8859-" + std::to_string(page - 'A' + 1); }

/// The standard's third edition allows UTF-8. Older programs that break its rules write their system's bytes.
std::string unescapedText(std::string_view bytes, char page) {
    return QByteArrayView(bytes).isValidUtf8() ? std::string(bytes)
                                               : toUtf8(bytes, page == 'A' ? "windows-1252" : charsetOfPage(page));
}

}  // namespace

std::string_view untilClosingApostrophe(std::string_view rest) {
    std::size_t at = 0;
    while (at < rest.size()) {
        if (rest[at] == '\\') {
            at += escapeAt(rest.substr(at)).length;
        } else if (rest[at] != '\'') {
            ++at;
        } else if (rest.substr(at).starts_with("''")) {
            at += 2;
        } else {
            break;
        }
    }
    return rest.substr(0, at);
}

std::string decodedStepText(std::string_view raw) {
    using Type = Escape::Type;
    std::string text;
    char page = 'A';
    while (!raw.empty()) {
        const std::string_view plain = raw.substr(0, raw.find_first_of("\\'"));
        text += unescapedText(plain, page);
        raw.remove_prefix(plain.size());
        if (raw.starts_with('\'')) {
            text += '\'';
            raw.remove_prefix(raw.starts_with("''") ? 2 : 1);
        } else if (!raw.empty()) {
            const Escape escape = escapeAt(raw);
            raw.remove_prefix(escape.length);
            switch (escape.type) {
                case Type::Backslash:
                    text += '\\';
                    break;
                case Type::UpperHalf:
                    text += toUtf8(std::string(1, static_cast<char>(escape.argument[0] + 128)), charsetOfPage(page));
                    break;
                case Type::Page:
                    page = escape.argument[0];
                    break;
                case Type::Latin1:
                    text += toUtf8(bytesOfHex(escape.argument), charsetOfPage('A'));
                    break;
                case Type::Utf16:
                    text += toUtf8(bytesOfHex(escape.argument), "UTF-16BE");
                    break;
                case Type::Utf32:
                    text += toUtf8(bytesOfHex(escape.argument), "UTF-32BE");
                    break;
                case Type::PrintControl:
                    break;
            }
        }
    }
    return text;
}

}  // namespace clearspan::ifc
