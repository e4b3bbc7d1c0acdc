// Turns a product's body into a model, and into a box that wears it.
#pragma once

#include "core/derive/skin.h"
#include "core/io/ifc/products.h"
#include "core/model/plan.h"

namespace clearspan::ifc {

/// With its first edge in the direction `along`, and its second upright. Empty if it has no face of any size.
std::optional<Skin> skinOf(const Faces& body, Vec2 along, Colour usual);

/// The box is turned to fit the body closely. False if the body is empty or beyond what a plan can hold.
bool addShape(Plan& plan, const Product& product, const Faces& body);

}  // namespace clearspan::ifc
