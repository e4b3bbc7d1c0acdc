// CSV as in RFC 4180, with the byte order mark by which a spreadsheet knows UTF-8.
#include "core/io/csv/csv_writer.h"
#include <algorithm>
#include "core/io/export/numbers.h"
#include "core/sheets/paper.h"

namespace clearspan {
namespace {

/// A spreadsheet runs what starts like a formula, even in quotes, unless an apostrophe comes first.
std::string quoted(const std::string& text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    std::string field =
        first != std::string::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos ? "\"'"
                                                                                                           : "\"";
    for (const char each : text) {
        field.append(each == '"' ? 2 : 1, each);
    }
    return text.empty() ? "" : field + '"';
}

/// Bare numbers, which can be added up. Feet and inches are given as decimal inches.
struct Notation {
    DisplayUnits units;

    std::string heading(const ScheduleColumn& column) const {
        const bool imperial = isImperial(units.unit);
        return column.heading + (column.kind == ColumnKind::Length
                                     ? " (" + std::string(imperial ? "in" : symbolOf(units.unit)) + ")"
                                 : column.kind == ColumnKind::Area   ? (imperial ? " (ft²)" : " (m²)")
                                 : column.kind == ColumnKind::Volume ? (imperial ? " (ft³)" : " (m³)")
                                                                     : "");
    }

    std::string field(const Cell& cell, ColumnKind kind) const {
        const double* number = std::get_if<double>(&cell);
        if (number == nullptr) {
            return quoted(std::get<std::string>(cell));
        }
        const bool imperial = isImperial(units.unit);
        if (kind == ColumnKind::Length && !imperial) {
            return formatBareLength(*number, fineEnoughToCut(units));
        }
        const double unit = kind == ColumnKind::Length               ? metresPer(Unit::Inch)
                            : kind == ColumnKind::Area && imperial   ? std::pow(metresPer(Unit::Foot), 2.0)
                            : kind == ColumnKind::Volume && imperial ? std::pow(metresPer(Unit::Foot), 3.0)
                                                                     : 1.0;
        const std::string text = decimal(*number / unit, kind == ColumnKind::Length   ? 4
                                                         : kind == ColumnKind::Number ? 2
                                                                                      : 3);
        return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
    }
};

}  // namespace

std::string writeCsv(std::span<const Schedule> schedules, DisplayUnits units) {
    std::size_t width = 0;
    for (const Schedule& schedule : schedules) {
        width = std::max(width, schedule.columns.size());
    }
    std::string text = "\xEF\xBB\xBF";
    const auto addRow = [&](std::vector<std::string> fields) {
        fields.resize(width);
        for (std::size_t i = 0; i < width; ++i) {
            text += fields[i] + (i + 1 < width ? "," : "\r\n");
        }
    };
    const Notation notation{units};
    for (const Schedule& schedule : schedules) {
        if (&schedule != schedules.data()) {
            addRow({});
        }
        if (schedules.size() > 1) {
            addRow({quoted(schedule.title)});
        }
        std::vector<std::string> fields(schedule.columns.size());
        std::ranges::transform(schedule.columns, fields.begin(),
                               [&](const ScheduleColumn& column) { return quoted(notation.heading(column)); });
        addRow(fields);
        for (const ScheduleRow& row : schedule.rows) {
            std::ranges::transform(
                row.cells, schedule.columns, fields.begin(),
                [&](const Cell& cell, const ScheduleColumn& column) { return notation.field(cell, column.kind); });
            addRow(fields);
        }
    }
    return text;
}

}  // namespace clearspan
