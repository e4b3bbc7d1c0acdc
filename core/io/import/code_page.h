// Decodes text that is not UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace clearspan {

/// `name` is one that ICU knows, such as "windows-1252". Throws an Error for any other.
std::string toUtf8(std::string_view bytes, const std::string& name);

}  // namespace clearspan
