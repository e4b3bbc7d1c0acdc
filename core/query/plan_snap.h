// Snaps a point of the plan to corners, faces, alignments, angles and the grid, in that order.
#pragma once

#include "core/derive/building.h"

namespace clearspan {

enum class SnapKind { Free, Grid, Angle, Aligned, Face, Corner };

struct PlanSnap {
    Vec2 point{};
    SnapKind kind = SnapKind::Free;
    /// Each guide runs to the point from what it is in line with.
    std::vector<std::array<Vec2, 2>> guides;
    /// Along or square to the wall that the point is on, within 45 degrees of +x.
    Vec2 axis{1.0, 0.0};
};

struct SnapRules {
    std::vector<LevelId> levels;
    double radius = 0.0;
    /// The grid. Zero for none.
    double step = 0.0;
    /// Where lengths are counted from, if not from zero or from a corner.
    std::optional<Vec2> origin;
    Vec2 axis{1.0, 0.0};
    /// The point is the end of a line from `origin`, which prefers multiples of 45 degrees from `axis`.
    bool isLineEnd = false;
    /// Points of a drawing that is not in the plan yet.
    std::vector<Vec2> ownPoints;
    /// The place of what is being dragged. Nothing that passes through it is snapped to, nor are `ignored` walls.
    std::optional<Vec2> oldPlace;
    std::set<WallId> ignored;
    /// Only what a tape can be hooked on or held against, which includes jambs and furniture.
    bool forTape = false;
};

PlanSnap snapOnPlan(const Plan& plan, const Building& building, Vec2 point, const SnapRules& rules);

/// With a step of zero, the length itself.
double roundedTo(double metres, double step);
/// The least round length of at least `metres`: 1 mm, 5 mm, 1 cm and so on, or their like in inches.
double roundStep(double metres, DisplayUnits units);

}  // namespace clearspan
