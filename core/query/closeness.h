// How near is near, for the pieces in a room.
#pragma once

namespace clearspan {

/// Anything lower is a rug: things stand on it, and doors sweep over it.
inline constexpr double kRug = 0.025;
/// A piece this near a wall stands against it.
inline constexpr double kAgainst = 0.15;

}  // namespace clearspan
