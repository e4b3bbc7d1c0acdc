// Splits CSV into its fields.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clearspan {

using CsvRow = std::vector<std::string>;

/// An empty line is an empty row, so that the rows have a spreadsheet's numbers. `text` is UTF-8.
std::vector<CsvRow> readCsv(std::string_view text, char delimiter);

}  // namespace clearspan
