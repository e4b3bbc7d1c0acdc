// What an IFC file draws in lines and not as solids: axes, and the outlines of spaces that have no body.
#pragma once

#include "core/io/ifc/geometry.h"

namespace clearspan::ifc {

/// The curves of the product's best representation among those, in the world. Throws an Error for what is malformed.
std::vector<Path> linesOf(const Value& product, std::initializer_list<std::string_view> identifiers,
                          const Geometry& geometry);

/// The edges of the surface or curve along which a space meets something, in the world.
std::vector<Path> linesOfBoundary(const Value& space, const Value& connection, const Geometry& geometry);

enum class InnerLoops { AreHoles, AreIgnored };
/// Level faces over what the lines enclose on the plan, as low as the lowest of them. The lines may be in any order.
Faces facesWithin(const std::vector<Path>& lines, InnerLoops inner);

/// The middle of the underside of its bounding box, if the file gives one.
std::optional<Vec3> middleOfBox(const Value& product, const Geometry& geometry);

}  // namespace clearspan::ifc
