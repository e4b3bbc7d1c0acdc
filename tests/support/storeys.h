// Rooms and levels for tests of more than one storey.
#pragma once

#include "core/dimension/dimension.h"
#include "core/edit/draw_walls.h"
#include "core/edit/levels.h"
#include "core/sheets/schedule.h"
#include "tests/support/plans.h"

namespace clearspan::test {

inline LevelId addStorey(Sketch& sketch, double elevation, double floorThickness = 0.12) {
    LevelId level;
    edit(sketch.document, "Add level", [&](Transaction& t) {
        level = addLevel(t, {.name = "Upstairs", .elevation = elevation, .floorThickness = floorThickness});
    });
    return level;
}

inline void addClearRoom(Sketch& sketch, LevelId level, const ClearRectangle& room, WallSize section = {}) {
    edit(sketch.document, "Add room", [&](Transaction& t) { addRoom(t, level, room, section); });
}

inline const Room& roomHolding(const Sketch& sketch, LevelId level, Vec2 point) {
    return sketch.building().rooms().at(sketch.building().roomAt(level, point).value());
}

/// Empty for a cell without a number, and for a column that the schedule does not have.
inline std::optional<double> numberIn(const Schedule& schedule, const std::string& key, std::size_t row = 0) {
    const auto column = std::ranges::find(schedule.columns, key, &ScheduleColumn::key);
    if (column == schedule.columns.end()) {
        return std::nullopt;
    }
    const double* number = std::get_if<double>(
        &schedule.rows.at(row).cells.at(static_cast<std::size_t>(column - schedule.columns.begin())));
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

/// Throws if the selection has no dimension of that name.
inline Dimension dimensionCalled(const Sketch& sketch, const Subject& selection, const std::string& name) {
    for (const Dimension& dimension : dimensionsOf(sketch.plan(), sketch.building(), selection)) {
        if (nameOf(dimension.name) == name) {
            return dimension;
        }
    }
    throw Error("There is no dimension called " + name);
}

}  // namespace clearspan::test
