// What an IFC file needs, besides its elements, to say what a renovation does and how rooms are finished.
#pragma once

#include "core/io/ifc/product_writer.h"
#include "core/proposal/works.h"

namespace clearspan::ifc {

/// The masonry that is cut out of walls that stay or is built into them, and the parts of roofs that go.
void writePartsOfWorks(ProductWriter& writer, const Renovation& renovation, const std::vector<LevelId>& levels);

/// IFC has no words for skirting or tiles that follow a room, so the storeys carry the rooms' tags.
void stateFinishes(ProductWriter& writer, const Plan& plan, const std::vector<LevelId>& levels);
/// The spaces are those of the proposal, so the storeys also carry the existing building's tags.
void stateFormerRooms(ProductWriter& writer, const Renovation& renovation, const std::vector<LevelId>& levels);

}  // namespace clearspan::ifc
