#include "core/io/import/code_page.h"

#include <iconv.h>
#include <unicode/ucnv.h>
#include <bit>
#include <optional>
#include "core/base/error.h"
#include "core/base/phrase.h"

namespace clearspan {

namespace {

constexpr std::size_t kLongestUtf8Letter = 4;

std::optional<std::string> throughIcu(std::string_view bytes, const std::string& name) {
    std::string text(kLongestUtf8Letter * (bytes.size() + 1), '\0');
    UErrorCode status = U_ZERO_ERROR;
    const std::int32_t size =
        ucnv_convert("UTF-8", name.c_str(), text.data(), static_cast<std::int32_t>(text.size()),
                     bytes.empty() ? "" : bytes.data(), static_cast<std::int32_t>(bytes.size()), &status);
    return status > U_ZERO_ERROR ? std::nullopt : std::optional(text.substr(0, static_cast<std::size_t>(size)));
}

/// ICU has no Johab.
std::optional<std::string> throughIconv(std::string bytes, const std::string& name) {
    iconv_t converter = iconv_open("UTF-8", name.c_str());
    if (std::bit_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    std::string text;
    std::string buffer(kLongestUtf8Letter * bytes.size(), '\0');
    char* in = bytes.data();
    for (std::size_t left = bytes.size(); left > 0;) {
        char* out = buffer.data();
        std::size_t room = buffer.size();
        iconv(converter, &in, &left, &out, &room);
        text.append(buffer.data(), out);
        if (left > 0) {
            text += "\uFFFD";
            ++in;
            --left;
        }
    }
    iconv_close(converter);
    return text;
}

}  // namespace

bool isKnownCodePage(const std::string& name) { return throughIcu("a", name) || throughIconv("a", name); }

std::string toUtf8(std::string_view bytes, const std::string& name) {
    std::optional<std::string> text = throughIcu(bytes, name);
    if (!text) {
        text = throughIconv(std::string(bytes), name);
    }
    if (!text) {
        throw Error(phrase("Its text is in the code page %1, which is not known.", name));
    }
    return std::move(*text);
}

}  // namespace clearspan
