// The choices that a user has about what follows a moved wall.
#pragma once

namespace clearspan {

/// What goes along when a wall is moved.
enum class WallScope {
    Least,    // the walls that continue it, and as little else as will make way for them
    Run,      // the walls that continue it
    Segment,  // nothing; a jog joins it to them
    Beyond,   // everything behind it, so that those rooms keep their sizes
};

enum class LevelScope {
    Stacked,  // the walls that stand on a moved wall, or carry it, move with it
    This,
};

struct MoveOptions {
    WallScope scope = WallScope::Least;
    LevelScope levels = LevelScope::Stacked;
    bool carriesFurniture = true;

    bool operator==(const MoveOptions&) const = default;
};

}  // namespace clearspan
