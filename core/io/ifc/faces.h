// Solids as the convex faces round them, and what is left of one without another.
#pragma once

#include "core/geometry/bounds.h"
#include "core/geometry/region.h"
#include "core/io/ifc/curves.h"
#include "core/model/appearance.h"

namespace clearspan::ifc {

struct Face {
    Path corners;  // convex, and anticlockwise seen from outside
    std::optional<Colour> colour;
    double opacity = 1.0;
};
using Faces = std::vector<Face>;

/// Square to the ring, and twice as long as its area.
Vec3 areaVectorOf(const Path& ring);

Bounds boundsOf(const Faces& faces);

/// What the faces cover, seen from above.
std::vector<Region> shadowOf(const Faces& faces);

/// Of a closed body.
double volumeOf(const Faces& body);

/// The outline and then the holes, at that height in the world.
std::vector<Path> ringsAt(const Region& region, double height);

/// The flat face within the first ring and outside the others. It looks the way that the first ring does.
Faces filled(const std::vector<Path>& rings);
/// The solid that passes through each of the sections in turn. All have the same rings, point for point.
Faces swept(const std::vector<std::vector<Path>>& sections);
Faces extruded(const std::vector<Path>& rings, Vec3 run);
Faces placed(const Matrix& matrix, Faces faces);

/// Both solids must be closed. Throws an Error if they are too intricate.
Faces without(const Faces& solid, const Faces& cutter);

}  // namespace clearspan::ifc
