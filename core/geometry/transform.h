// Rigid moves on the plan.
#pragma once

#include "core/geometry/vec.h"

namespace clearspan {

/// A mirroring in the line down the page through `pivot`, a turn about it, and a shift, in that order.
struct Transform {
    Vec2 pivot{};
    bool mirrored = false;
    double degrees = 0.0;  // clockwise
    Vec2 shift{};

    Vec2 direction(Vec2 vector) const {
        return rotated({mirrored ? -vector.x : vector.x, vector.y}, toRadians(degrees));
    }
    Vec2 point(Vec2 before) const { return withoutNoise(pivot + direction(before - pivot) + shift); }
};

}  // namespace clearspan
