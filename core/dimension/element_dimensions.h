// The dimensions of each kind of element, and what they share.
#pragma once

#include "core/dimension/dimension.h"

namespace clearspan {

std::vector<Dimension> boxDimensions(const Plan& plan, const Building& building, BoxId id);
std::vector<Dimension> wallDimensions(const Plan& plan, const Building& building, const Selection& selection,
                                      bool indoors);
std::vector<Dimension> openingDimensions(const Plan& plan, const Building& building, const Selection& selection);
std::vector<Dimension> roomDimensions(const Plan& plan, const Building& building, const Selection& selection, RoomId id,
                                      bool indoors);

/// A dimension drawn straight between its two faces, with no setter yet.
Dimension spanBetween(std::string name, Vec3 from, Vec3 direction, double metres);

/// A room's clear span along a line whose point is in it. Indoors it is drawn on the floor. From outside it
/// is drawn between the tops of its walls, since the foot of the nearer one is hidden.
std::optional<Dimension> roomSpan(const Plan& plan, const Building& building, std::string name, LevelId level,
                                  const Line& line, bool indoors);

}  // namespace clearspan
