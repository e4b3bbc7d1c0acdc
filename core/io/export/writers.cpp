#include "core/io/export/writers.h"

#include <algorithm>
#include "core/derive/box_shape.h"

namespace clearspan {

bool ExportScope::takes(const Plan& plan, const Building& building, ElementRef element) const {
    return (!level || building.bodyOf(element)->level == *level) &&
           (withFurniture || element.kind != ElementKind::Box || isBuiltIn(plan, BoxId{element.id}));
}

}  // namespace clearspan
