// Adds, resizes and removes single elements. Each throws an Error that names the cause of a refusal.
#pragma once

#include "core/edit/document.h"

namespace clearspan {

inline constexpr double kSmallestSize = 0.001;

LevelId addLevel(Transaction& transaction, const Level& level);

/// Joins what it meets. Where it is split at crossings, the id is that of its first part.
WallId addWall(Transaction& transaction, LevelId level, Vec2 from, Vec2 to, double thickness, double height);

/// Puts the opening in the wall at `centre`, whatever its `wall` and `position` say.
OpeningId addOpening(Transaction& transaction, LevelId level, Vec2 centre, Opening opening);

/// Stores a changed opening if it still fits. A position past its wall's end goes on into the next.
void changeOpening(Transaction& transaction, OpeningId id, const Opening& changed);

/// Holds the faces that look along `held`.
void thickenWalls(Transaction& transaction, const std::vector<WallId>& walls, Vec2 held, double change);

/// Sets both ends, or only `end`.
void setWallHeight(Transaction& transaction, const std::vector<WallId>& walls, std::optional<End> end, double height);

/// Frames the wall and those that continue it, or with no `framing`, makes them solid again.
void frameWall(Transaction& transaction, WallId wall, const std::optional<Framing>& framing);

/// The usual framing for a wall of that thickness: a thin one has no linings.
Framing usualFraming(const Wall& wall);

void removeWalls(Transaction& transaction, const std::vector<WallId>& walls);

/// For a room, an opening or a box.
void rename(Transaction& transaction, ElementRef element, const std::string& name);

}  // namespace clearspan
