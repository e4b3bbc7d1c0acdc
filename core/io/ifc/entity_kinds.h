// The IFC entity and type that each element is written as.
#pragma once

#include "core/model/plan.h"

namespace clearspan::ifc {

/// An entity's name and its predefined type.
using EntityKind = std::pair<const char*, const char*>;

EntityKind entityOfWall(const Wall& wall);
EntityKind entityOfBox(const Plan& plan, BoxId id);
const char* operationOf(const Plan& plan, OpeningId id, bool isLeftHung);

}  // namespace clearspan::ifc
