// Tables of what a plan holds.
#pragma once

#include <variant>
#include "core/query/subject.h"

namespace clearspan {

enum class ScheduleKind { Rooms, Openings, Furniture, Measurements, Cuts, Roofs, Readings };
inline constexpr std::array<const char*, 7> kScheduleNames{"rooms", "openings", "furniture", "measurements",
                                                           "cuts",  "roofs",    "readings"};

enum class ColumnKind { Text, Count, Length, Area };
struct ScheduleColumn {
    /// For scripts.
    std::string key;
    std::string heading;
    ColumnKind kind = ColumnKind::Text;
};

/// Numbers are in metres and square metres. One that does not apply is an empty text.
using Cell = std::variant<std::string, double>;
struct ScheduleRow {
    std::vector<Cell> cells;
    /// What to select in order to see it.
    std::optional<Subject> subject;
};

struct Schedule {
    std::string title;
    std::vector<ScheduleColumn> columns;
    std::vector<ScheduleRow> rows;
};

/// Without a level, for the whole plan.
Schedule scheduleOf(const Plan& plan, const Building& building, ScheduleKind kind, std::optional<LevelId> level = {});
/// As it is shown, with its unit.
std::string formatCell(const Cell& cell, ColumnKind kind, DisplayUnits units);
/// The room that a point is in or on the edge of; empty if there is none.
std::string roomTitleAt(const Building& building, LevelId level, Vec2 point);

}  // namespace clearspan
