// A row of rooms in one shell, for tests of what follows a wall.
#pragma once

#include "core/document/locking.h"
#include "core/edit/clear_span.h"
#include "core/edit/consequences.h"
#include "core/query/tape.h"
#include "tests/support/storeys.h"

namespace clearspan::test {

// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest needs its own base, and the two share nothing.
class Terrace : public testing::Test, protected Sketch {
protected:
    static constexpr Vec3 kEast{1.0, 0.0, 0.0};
    static constexpr Vec3 kSouth{0.0, 0.0, 1.0};

    /// Rooms of those clear widths from x = 0 eastwards, all 4 m long, with 10 cm walls.
    void addRooms(const std::vector<double>& widths) {
        double x = 0.0;
        for (const double width : widths) {
            addClearRoom(*this, level(), {.corner = {x, 0.0}, .size = {width, 4.0}});
            x += width + 0.1;
        }
    }
    LevelId addCopyAbove(LevelCopy what = LevelCopy::Walls) {
        LevelId added;
        edit(document, "Level", [&](Transaction& t) { added = copyLevel(t, plan().levelsUpward().back(), what); });
        return added;
    }

    /// Moves the east face of the first room, and returns what a script would be told.
    std::string setFirstWidth(double metres, const MoveOptions& options = {}, Vec3 from = {0.05, 2.3, 0.5}) {
        UndoStep step(document, "Retype");
        setClearSpan(step, from, kEast, metres, options);
        step.commit();
        expectEqualsRebuild(document);
        return describeAllSideEffects(step, 0);
    }

    /// The clear spans from west to east, on a line that is `z` from the north wall and above the doors.
    std::vector<double> widths(double z = 0.5, LevelId on = {}) const {
        std::vector<double> found;
        const double y = plan()[on ? on : level()].elevation + 2.3;
        for (double x = 0.001; const std::optional<SpanEnd> end = masonryAhead(building(), {{x, y, z}, kEast});) {
            found.push_back(std::round(span({x, y, z}, kEast) * 1e6) / 1e6);
            for (x = end->point.x + 0.001; isInMasonry(building(), {x, y, z});) {
                x += 0.01;
            }
        }
        return found;
    }

    void lock(const Subject& subject, const std::string& name) {
        toggleLock(document, dimensionCalled(*this, subject, name));
    }
    Subject roomAt(Vec2 point) const { return {kKindOf<Room>, 0, level(), atHeight(point, 0.0)}; }
};

}  // namespace clearspan::test
