// How far a box is from what stands beside it.
#pragma once

#include "core/derive/building.h"

namespace clearspan {

struct Clearance {
    /// How far the box could slide. Negative when it is already that far into a wall.
    double metres = 0.0;
    /// On the box, where it would touch.
    Vec2 from{};
    /// The heights at which the two face each other.
    Interval heights;
    ElementRef obstacle;
};

/// Thin, and on the floor: things stand on it, and doors sweep over it.
bool isRug(const Plan& plan, const Building& building, BoxId box);
/// Whether the wall's floor is over the box. Such a wall stands on joists, and a stair passes its foot.
bool standsOver(const Plan& plan, WallId wall, BoxId box);

/// Members, the slopes of a roof and the edges of higher floors count as walls.
enum class Obstacles { Walls, WallsAndBoxes };

/// The nearest obstacle anywhere across the box's path. Pieces that it already overlaps do not count, nor does
/// a wall that it has sunk into along its side.
std::optional<Clearance> clearanceOf(const Plan& plan, const Building& building, BoxId box, Vec2 direction,
                                     Obstacles obstacles);

/// False for structure and stairs, which skirting is cut round, and for a rug.
bool meetsSkirting(const Plan& plan, const Building& building, BoxId box);

}  // namespace clearspan
