// The shapes that a box can take, as defined in resources/catalogue/shapes.json.
#pragma once

#include "core/derive/solid.h"

#include <string_view>

namespace clearspan {

/// The shape that is built from the levels round it and opens the floor above.
inline constexpr std::string_view kStairShape = "stair";

/// A block or upright cylinder, in metres from the box's left, bottom, back corner.
struct ShapePart {
    Interval x;
    Interval y;
    Interval z;
    Colour colour;
    bool round = false;
    Role role = Role::Furniture;
};

bool isKnownShape(const std::string& shape);

/// A shape that is not in the catalogue is one plain block.
std::vector<ShapePart> partsOf(const Box& box);

/// The shape whose keyword best matches a piece's name; empty when none does.
std::string shapeForName(std::string_view name);

}  // namespace clearspan
