// What kitchen units have besides their catalogue shapes: handles, codes, and the parts that are cut to suit.
#pragma once

#include "core/derive/catalogue.h"

namespace clearspan {

/// A bar across a drawer or a flap, or up the edge of a door that is away from its hinge. It stays within `depth`.
ShapePart handleOn(const ShapePart& front, bool isHigh, double depth);

/// The solids of a filler, an end panel, a worktop or a plinth.
std::vector<ShapePart> partsCutToSuit(const Box& box);
/// The outline of such a part, from its box's left, back corner.
Polygon cutOutlineOf(const Box& box);
/// The width of such a part at its back and at its front, which differ against a crooked wall.
std::array<double, 2> widthsOf(const Box& box);
/// "Worktop".
std::string titleOf(RunRole role);

/// The depth of the row that a unit stands in, which for an L is that of its arms.
inline double rowDepthOf(const Box& unit) { return withoutNoise(unit.size.z * traitsOf(unit).arm); }

/// As it stands in a name or a code: whole millimetres, or inches with any decimals that they need.
std::string sizeInName(double metres, bool inInches);
/// The code that was typed, or else one such as B600 or W3030. An appliance or an imported piece has none of its own.
std::string codeOf(const Box& box, DisplayUnits units);

/// The side on which its doors are hinged. Empty for a piece with no door, or with doors on both sides.
std::optional<End> hingeSideOf(const Box& box);

}  // namespace clearspan
