// The choices that a user has about what follows a moved wall.
#pragma once

namespace clearspan {

/// What goes along when a wall is moved.
enum class WallScope {
    Run,      // the walls that continue it
    Segment,  // nothing; a jog joins it to them
    Beyond,   // everything behind it on its level, so that those rooms keep their sizes
};

struct MoveOptions {
    WallScope scope = WallScope::Run;
};

}  // namespace clearspan
