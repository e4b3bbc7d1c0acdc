#include "core/io/dxf/records.h"

#include <algorithm>
#include <charconv>
#include <cstring>
#include "core/base/error.h"
#include "core/base/phrase.h"

namespace clearspan::dxf {

namespace {

using namespace std::string_view_literals;

constexpr std::string_view kBinaryMark = "AutoCAD Binary DXF\r\n\x1a\0"sv;

enum class ValueType { Text, Real, Byte, Short, Int, Long, Chunk };

/// As the DXF reference lists the ranges of group codes.
ValueType valueTypeOf(int code) {
    const auto in = [&](int first, int last) { return code >= first && code <= last; };
    if (in(10, 59) || in(110, 149) || in(210, 239) || in(460, 469) || in(1010, 1059)) {
        return ValueType::Real;
    }
    if (in(60, 79) || in(170, 179) || in(270, 289) || in(370, 389) || in(400, 409) || in(1060, 1070)) {
        return ValueType::Short;
    }
    if (in(90, 99) || in(420, 429) || in(440, 459) || code == 1071) {
        return ValueType::Int;
    }
    return in(160, 169)                   ? ValueType::Long
           : in(290, 299)                 ? ValueType::Byte
           : in(310, 319) || code == 1004 ? ValueType::Chunk
                                          : ValueType::Text;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

class Tokeniser {
public:
    explicit Tokeniser(std::string_view bytes) : m_rest(bytes), m_isBinary(bytes.starts_with(kBinaryMark)) {
        m_rest.remove_prefix(m_isBinary ? kBinaryMark.size() : bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        // The first code is 0, which R12 writes in one byte and later versions in two.
        m_hasShortCodes = m_rest.size() > 1 && m_rest[1] != '\0';
    }

    std::size_t left() const { return m_rest.size(); }

    std::optional<Tag> next() {
        const Tag tag = m_isBinary ? binaryTag() : textTag();
        return m_isCut ? std::nullopt : std::optional(tag);
    }

private:
    std::string_view take(std::size_t count) {
        m_isCut = m_isCut || count > m_rest.size();
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    template <class Number>
    Number binary() {
        Number number{};
        std::ranges::copy(take(sizeof number), reinterpret_cast<char*>(&number));
        return number;
    }

    Tag binaryTag() {
        const int first = m_hasShortCodes ? binary<std::uint8_t>() : 255;
        Tag tag{first == 255 ? binary<std::uint16_t>() : first};
        switch (valueTypeOf(tag.code)) {
            case ValueType::Real:
                tag.number = binary<double>();
                break;
            case ValueType::Byte:
                tag.number = binary<std::uint8_t>();
                break;
            case ValueType::Short:
                tag.number = binary<std::int16_t>();
                break;
            case ValueType::Int:
                tag.number = binary<std::int32_t>();
                break;
            case ValueType::Long:
                take(8);
                break;
            case ValueType::Chunk:
                take(binary<std::uint8_t>());
                break;
            case ValueType::Text:
                tag.text = take(m_rest.find('\0'));
                take(1);
                break;
        }
        return tag;
    }

    std::string_view line() {
        ++m_line;
        m_isCut = m_isCut || m_rest.empty();
        const auto* end = std::ranges::find_if(m_rest, [](char letter) { return letter == '\n' || letter == '\r'; });
        const std::string_view text = take(static_cast<std::size_t>(end - m_rest.begin()));
        m_rest.remove_prefix(m_rest.starts_with("\r\r\n") ? 3
                             : m_rest.starts_with("\r\n") ? 2
                             : m_rest.empty()             ? 0
                                                          : 1);
        return text;
    }

    Tag textTag() {
        Tag tag;
        std::string_view code = trimmed(line());
        while (code.empty() && !m_isCut) {
            code = trimmed(line());
        }
        if (!m_isCut &&
            std::from_chars(code.data(), code.data() + code.size(), tag.code).ptr != code.data() + code.size()) {
            throw Error(m_line == 1 ? phrase("It is not a DXF drawing.")
                                    : phrase("Line %1 should be a group code, and is not.", m_line));
        }
        tag.text = tag.code == 1 || tag.code == 3 ? line() : trimmed(line());
        if (const ValueType form = valueTypeOf(tag.code);
            form != ValueType::Text && form != ValueType::Chunk && !m_rest.empty()) {
            // Some programs write the decimal comma of their country.
            std::string digits(tag.text.substr(tag.text.starts_with('+') ? 1 : 0));
            std::ranges::replace(digits, ',', '.');
            const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), tag.number);
            if (form == ValueType::Real &&
                (end != digits.data() + digits.size() || fault == std::errc::invalid_argument)) {
                throw Error(phrase("Line %1 should be a number, and is not.", m_line));
            }
            tag.number = fault == std::errc::result_out_of_range && digits.find('-', 1) == std::string::npos
                             ? HUGE_VAL
                             : tag.number;
        }
        return tag;
    }

    std::string_view m_rest;
    bool m_isBinary;
    bool m_hasShortCodes = false;
    bool m_isCut = false;
    std::size_t m_line = 0;
};

}  // namespace

const Tag* Record::find(int code) const {
    const auto found = std::ranges::find(tags, code, &Tag::code);
    return found != tags.end() ? &*found : nullptr;
}

std::vector<double> Record::numbers(int code) const {
    std::vector<double> all;
    for (const Tag& tag : tags) {
        if (tag.code == code) {
            all.push_back(tag.number);
        }
    }
    return all;
}

std::vector<Vec2> Record::points(int code) const {
    std::vector<Vec2> all;
    for (const Tag& tag : tags) {
        if (tag.code == code) {
            all.emplace_back(tag.number, 0.0);
        } else if (tag.code == code + 10 && !all.empty()) {
            all.back().y = tag.number;
        }
    }
    return all;
}

std::vector<Record> Record::parts(int code) const {
    std::vector<Record> all;
    for (auto start = std::ranges::find(tags, code, &Tag::code); start != tags.end();) {
        const auto next = std::ranges::find(start + 1, tags.end(), code, &Tag::code);
        all.push_back({"", {start, next}});
        start = next;
    }
    return all;
}

std::vector<Tag> readTags(std::string_view bytes, const Report& report) {
    Tokeniser tokeniser(bytes);
    std::vector<Tag> tags;
    for (std::optional<Tag> tag = tokeniser.next(); tag; tag = tokeniser.next()) {
        if (tags.size() % 65536 == 0) {
            report.step(term("Reading"), bytes.size() - tokeniser.left(), bytes.size());
        }
        tags.push_back(*tag);
        if (tag->code == 0 && tag->text == "EOF") {
            break;
        }
    }
    return tags;
}

std::vector<Record> recordsOf(const std::vector<Tag>& tags) {
    std::vector<Record> records;
    for (auto start = std::ranges::find(tags, 0, &Tag::code); start != tags.end();) {
        const auto next = std::ranges::find(start + 1, tags.end(), 0, &Tag::code);
        if (next != tags.end()) {
            records.push_back({start->text, {start + 1, next}});
        }
        start = next;
    }
    return records;
}

}  // namespace clearspan::dxf
