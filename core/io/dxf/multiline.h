// The lines of an MLINE.
#pragma once

#include "core/io/dxf/arcs.h"
#include "core/io/dxf/records.h"

namespace clearspan::dxf {

/// Each line without its cuts, and lines across wherever two neighbours end together.
std::vector<Edges> linesOfMultiline(const Record& entity);

}  // namespace clearspan::dxf
