// Turns a stair's shape into a stair that makes its own well in the floors above.
#pragma once

#include "core/io/ifc/levels.h"

namespace clearspan::ifc {

struct Stairway {
    /// The shape that is in the plan, which opens no floor.
    BoxId shape;
    /// What may take its place: a stair of Clearspan's own if the steps are the same, and otherwise one with the model.
    Box withWell;
};

std::optional<Stairway> stairwayOf(const Plan& plan, BoxId shape, const Product& product, const Faces& body);

}  // namespace clearspan::ifc
