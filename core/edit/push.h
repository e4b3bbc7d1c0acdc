// Pushes walls, while the rest of the house follows.
#pragma once

#include "core/edit/move_options.h"
#include "core/edit/transaction.h"
#include "core/model/group.h"

namespace clearspan {

/// A place on a level's plan.
struct Spot {
    LevelId level;
    Vec2 point{};
};

/// A push on the face of `wall` that `direction` points at. The wall goes square to itself.
struct Push {
    WallId wall;
    Vec2 direction{};
    /// A point on a face that must stay where it is.
    std::optional<Spot> held;
    /// Other walls that go just as far, such as the ends of both wings of a house.
    std::set<WallId> abreast;
    /// For a push on that end of the wall, which no other wall crosses. The end goes along the wall.
    std::optional<End> end;
};

/// Moves the face by `distance` along the push's direction. Throws an Error that names what is in the way.
void pushWall(Transaction& transaction, const Push& push, double distance, const MoveOptions& options = {});
/// Moves the face until `remeasure` gives `wanted`; see adjustTo.
void pushWallUntil(Transaction& transaction, const Push& push, double wanted,
                   const std::function<std::optional<double>()>& remeasure, const MoveOptions& options);

/// Moves the group, and what follows its walls.
void shiftGroup(Transaction& transaction, const Group& group, Vec2 shift, const MoveOptions& options);

}  // namespace clearspan
