// Other programs' rooms are free polygons; ours are derived from walls. This matches the two up.
#pragma once

#include "core/derive/building.h"
#include "core/geometry/polygon.h"
#include "core/io/import/report.h"
#include "core/model/plan.h"

namespace clearspan {

struct SourceRoom {
    /// The room's level, name and surfaces. The point is not used.
    RoomTag tag;
    Polygon outline;
    /// A hole in a floor, which is fenced off even where walls enclose it.
    bool isVoid = false;
    std::vector<Polygon> holes;
};

/// What becomes of two of the source's rooms that have no wall between them.
enum class Neighbours {
    ApartIfNamed,  // they are one unless they have different names, since floors are often drawn in several pieces
    AlwaysApart,
};

/// Adds separators along those parts of the outline where there is neither wall nor separator.
void fence(Plan& plan, const Building& building, LevelId level, const Polygon& outline);

/// Tags every room that the walls enclose, and adds separators where the source's rooms need them. Returns the
/// building as it was before the tags, whose rooms have the right outlines.
Building importRooms(Plan& plan, const std::vector<SourceRoom>& rooms, Report& report,
                     Neighbours neighbours = Neighbours::ApartIfNamed);

}  // namespace clearspan
