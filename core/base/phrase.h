// Words for people, in their language. `./dev translate` collects the literals that these functions are given.
#pragma once

#include <algorithm>
#include <concepts>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace clearspan {

/// Gives an empty string where it has no translation. `count` picks a plural form, and is -1 where there is none.
using Translator = std::string (*)(const char* english, int count);
/// With none, which is how the command line and scripts run, all is in English. Returns the one before.
Translator setTranslator(Translator translator);

/// An English literal whose places %1 to %9 are checked, when it is compiled, against the parts that fill them.
template <std::size_t PartCount>
struct Wording {
    consteval Wording(const char* literal) : english(literal) {
        std::size_t highest = 0;
        for (const char* at = literal; *at != '\0'; ++at) {
            if (at[0] == '%' && at[1] >= '1' && at[1] <= '9') {
                highest = std::max(highest, static_cast<std::size_t>(at[1] - '0'));
            }
        }
        if (highest != PartCount) {
            placesAndPartsDiffer();
        }
    }
    /// Has no definition: to reach it is a compile error.
    static void placesAndPartsDiffer();

    const char* english;
};

/// What fills a place: text, or a whole number.
struct PhrasePart {
    explicit PhrasePart(std::string_view words) : text(words) {}
    explicit PhrasePart(std::integral auto number) : text(std::to_string(number)) {}
    explicit PhrasePart(char) = delete;

    bool operator==(const PhrasePart&) const = default;

    std::string text;
};

/// What `phrase` and `counted` do, for a literal that is kept until later. A part is never read for places itself.
std::string fillPhrase(const char* english, std::initializer_list<PhrasePart> parts);
std::string fillCounted(std::size_t count, const char* one, const char* many, std::span<const PhrasePart> parts);

/// A whole sentence or label: phrase("The %1 is locked at %2.", name, value).
template <typename... Parts>
std::string phrase(Wording<sizeof...(Parts)> wording, const Parts&... parts) {
    return fillPhrase(wording.english, {PhrasePart(parts)...});
}

/// A sentence with a count at %n: counted(3, "%n wall", "%n walls").
template <typename... Parts>
std::string counted(std::size_t count, Wording<sizeof...(Parts)> one, Wording<sizeof...(Parts)> many,
                    const Parts&... parts) {
    return fillCounted(count, one.english, many.english, std::initializer_list<PhrasePart>{PhrasePart(parts)...});
}

/// Marks a word that stays English because it is also a key, or stands in a constant. Show it with `translated`.
constexpr const char* term(const char* english) { return english; }
std::string translated(const std::string& markedTerm);

}  // namespace clearspan
