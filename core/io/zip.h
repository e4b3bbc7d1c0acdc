// Reads entries of a zip archive.
#pragma once

#include <optional>
#include <string>

namespace clearspan {

/// Empty when the archive has no such entry. Throws Error when it is no zip, or is damaged before the entry ends.
std::optional<std::string> zipEntry(const std::string& archiveBytes, const std::string& name);

}  // namespace clearspan
