// Lines one face of a room.
#pragma once

#include "core/edit/transaction.h"

namespace clearspan {

/// The wall's face that is nearest to a point in a room, within `reach`.
std::optional<Subject> faceToLine(const Plan& plan, const Building& building, LevelId level, Vec2 point, double reach);

/// From corner to corner, and from floor to ceiling. The face's openings go through it.
WallId addLining(Transaction& transaction, const Subject& face, double thickness, const std::string& name = {});

/// The side of a lining that is against its wall. Empty for any other wall.
std::optional<Side> backOfLining(const Plan& plan, const Building& building, WallId wall);

}  // namespace clearspan
