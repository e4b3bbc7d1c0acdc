#include "core/io/export/scope.h"

#include "core/derive/box_shape.h"

namespace clearspan {

bool ExportScope::takes(const Plan& plan, const Building& building, ElementRef element) const {
    return (!level || building.bodyOf(element)->level == *level) &&
           (withFurniture || !element.is<Box>() || isBuiltIn(plan, BoxId{element.id}));
}

}  // namespace clearspan
