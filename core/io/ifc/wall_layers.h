// A wall's type and build-up, from its materials and back.
#pragma once

#include <vector>

#include "core/io/ifc/ifc_file.h"
#include "core/io/ifc/products.h"

namespace clearspan::ifc {

/// Gives a wall that was made of the product its type, its layers and a lining's name.
void takeLayers(Plan& plan, WallId wall, const Product& product, const Curves& curves);

/// An IfcMaterialLayerSetUsage about the wall's centre line.
Token layersUsedBy(File& file, const Wall& wall);

}  // namespace clearspan::ifc
