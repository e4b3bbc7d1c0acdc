// Finds out how two walls touch, and where they should share a joint.
#pragma once

#include "core/model/plan.h"

namespace clearspan {

/// A narrower gap between walls is a slip of the mouse.
inline constexpr double kWidestGap = 0.01;

struct Contact {
    struct Party {
        WallId wall;
        double station = 0.0;
        std::optional<End> end;      // without one, the wall is split at `station`
        std::optional<Vec2> newEnd;  // where a free end slides to, along its own line
    };

    std::array<Party, 2> parties;
    Vec2 point{};
    double gap = 0.0;
    /// How far the ends are from `point`. The least awkward contact is made first.
    double awkwardness = 0.0;
    bool fillsNotch = false;
};

/// Empty for walls that share a joint, do not touch, or only lie side by side.
std::optional<Contact> contactBetween(const Plan& plan, WallId first, WallId second);

/// The stations over which the straight wall `inner` adds nothing to `outer`.
std::optional<Interval> stretchInside(const Plan& plan, WallId inner, WallId outer);

}  // namespace clearspan
