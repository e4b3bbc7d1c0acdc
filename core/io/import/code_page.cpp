#include "core/io/import/code_page.h"

#include <unicode/ucnv.h>
#include "core/error.h"
#include "core/phrase.h"

namespace clearspan {

std::string toUtf8(std::string_view bytes, const std::string& name) {
    std::string text(4 * bytes.size() + 4, '\0');
    UErrorCode status = U_ZERO_ERROR;
    const std::int32_t size =
        ucnv_convert("UTF-8", name.c_str(), text.data(), static_cast<std::int32_t>(text.size()),
                     bytes.empty() ? "" : bytes.data(), static_cast<std::int32_t>(bytes.size()), &status);
    if (status > U_ZERO_ERROR) {
        throw Error(phrase("Its text is in the code page %1, which is not known.", name));
    }
    text.resize(static_cast<std::size_t>(size));
    return text;
}

}  // namespace clearspan
