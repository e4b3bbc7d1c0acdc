// The lines and arcs of each kind of DXF entity, in its own coordinates.
#pragma once

#include "core/io/dxf/arcs.h"
#include "core/io/dxf/records.h"

namespace clearspan::dxf {

/// One list for each line or boundary. Empty for a type that has no such geometry or is not known.
/// `vertices` are the records that follow a POLYLINE.
std::vector<Edges> curvesOf(const Record& entity, std::span<const Record> vertices);

/// Whether its arcs stand in for splines or ellipses.
bool hasFreeCurves(const Record& entity);

/// Whether its points are in the plane that its extrusion direction defines, and not in the world's axes.
bool hasOwnPlane(const Record& entity);

}  // namespace clearspan::dxf
