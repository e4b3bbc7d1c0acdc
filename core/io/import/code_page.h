// Decodes text that is not UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace clearspan {

/// Whether ICU or else iconv knows the name, such as "windows-1252".
bool isKnownCodePage(const std::string& name);

/// Throws an Error for a code page that is not known. Bytes that are no letter of it become U+FFFD.
std::string toUtf8(std::string_view bytes, const std::string& name);

}  // namespace clearspan
