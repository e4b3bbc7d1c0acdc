// Reports the products that have become neither a wall nor an opening.
#pragma once

#include "core/io/ifc/products.h"

namespace clearspan::ifc {

/// Whether a product of that kind is made of anything.
bool isBuilt(Kind kind);

void reportMadeShape(const Product& product, Report& report);
void reportLeftOut(const Product& product, Report& report);

}  // namespace clearspan::ifc
