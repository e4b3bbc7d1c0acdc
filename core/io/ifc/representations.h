// Chooses among the several ways in which an IFC product may be drawn.
#pragma once

#include "core/io/ifc/step.h"

namespace clearspan::ifc {

/// The product's representations that have one of the identifiers, which are in capitals. Those of the model come
/// before those that are meant for a drawing, and otherwise they follow the order of `identifiers`.
std::vector<Value> representationsOf(const Value& product, std::initializer_list<std::string_view> identifiers);

}  // namespace clearspan::ifc
