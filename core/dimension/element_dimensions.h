// The dimensions of each kind of element, and what they share.
#pragma once

#include "core/dimension/dimension.h"

namespace clearspan {

std::vector<Dimension> boxDimensions(const Plan& plan, const Building& building, BoxId id);
std::vector<Dimension> wallDimensions(const Plan& plan, const Building& building, const Selection& selection);
std::vector<Dimension> openingDimensions(const Plan& plan, const Building& building, const Selection& selection);
std::vector<Dimension> roomDimensions(const Building& building, const Selection& selection, RoomId id, bool indoors);

/// A dimension drawn straight between its two faces, with no setter yet.
Dimension spanBetween(std::string name, Vec3 from, Vec3 direction, double metres);

/// A room's clear span along a line through `point`, drawn at that point's height.
std::optional<Dimension> roomSpan(const Building& building, std::string name, LevelId level, Vec3 point,
                                  Vec2 direction);

}  // namespace clearspan
