// What part a product of an IFC file plays, by its type and its shape.
#pragma once

#include "core/io/ifc/products.h"

namespace clearspan::ifc {

std::optional<Kind> kindOf(std::string_view type);

/// Products of kinds that have no part of their own to play are known by their shape, and not from a list.
bool mayBeProduct(std::string_view type);

/// Whether the hole shapes the wall's edge, as a gable's slope or a mitre does, and is no opening in it.
bool trims(const Product& hole, const Product& wall);

/// Whether a covering stands against a wall, and is more than a skirting or a moulding.
bool isLining(const Product& covering);

}  // namespace clearspan::ifc
