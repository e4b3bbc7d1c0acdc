#include "core/io/csv/csv_reader.h"

#include <csv.h>
#include <utility>

namespace clearspan {

std::vector<CsvRow> readCsv(std::string_view text, char delimiter) {
    struct Table {
        std::vector<CsvRow> rows = std::vector<CsvRow>(1);
        int lastEnd = 0;
    } table;
    const auto addField = [](void* field, std::size_t size, void* data) {
        static_cast<Table*>(data)->rows.back().emplace_back(std::string_view(static_cast<const char*>(field), size));
    };
    const auto endRow = [](int end, void* data) {
        Table& own = *static_cast<Table*>(data);
        // Both halves of a Windows line end are reported.
        if (std::exchange(own.lastEnd, end) != '\r' || end != '\n' || !own.rows.back().empty()) {
            own.rows.emplace_back();
        }
    };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
    // A tab may be the delimiter. A field's buffer grows by whole blocks, and no field is longer than the text.
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    csv_set_blk_size(&parser, text.size() + 2);
    csv_parse(&parser, text.data(), text.size(), addField, endRow, &table);
    csv_fini(&parser, addField, endRow, &table);
    csv_free(&parser);
    return std::move(table.rows);
}

}  // namespace clearspan
