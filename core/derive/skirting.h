// Where skirting runs round a room, and its solids.
#pragma once

#include <vector>

#include "core/derive/building.h"

namespace clearspan {

/// A straight length at the foot of a wall or a member, with the room on its right.
struct SkirtingRun {
    Vec2 from{};
    Vec2 to{};
    /// The face's own, or else the room's. Empty where neither has been given one.
    std::optional<Skirting> skirting;
};

/// They stop at doors and at anything else that is open down there, and at the room's open sides.
std::vector<SkirtingRun> skirtingRunsOf(const Plan& plan, const Building& building, const Room& room);

/// Quick for a room that has none.
std::vector<Solid> skirtingOf(const Plan& plan, const Building& building, RoomId id, const Room& room);

}  // namespace clearspan
