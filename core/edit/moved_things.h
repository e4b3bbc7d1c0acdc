// What an edit has moved, as shapes that can be shown after the edit is taken back.
#pragma once

#include "core/edit/transaction.h"

namespace clearspan {

/// Something in its new place.
struct Ghost {
    LevelId level;
    Polygon outline;
    Interval heights;
    bool isWall = false;
};

Ghost ghostOf(const Plan& plan, const Building& building, WallId wall);

/// Those of the `touched` walls that have moved or are new, and not those that were only lengthened or split.
std::set<WallId> wallsMoved(const Plan& plan, const ChangeSet& changes, const std::set<WallId>& touched);
/// The pieces that were moved or resized, without their parts.
std::set<BoxId> piecesMoved(const ChangeSet& changes);

}  // namespace clearspan
