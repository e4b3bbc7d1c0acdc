// The strings of an ISO 10303-21 file, which are ASCII with escapes for every other letter.
#pragma once

#include <string>
#include <string_view>

namespace clearspan::ifc {

/// `rest` starts just after a string's opening apostrophe. All of it if the string is never closed.
std::string_view untilClosingApostrophe(std::string_view rest);

/// What stands between the apostrophes, as UTF-8.
std::string decodedStepText(std::string_view raw);

}  // namespace clearspan::ifc
