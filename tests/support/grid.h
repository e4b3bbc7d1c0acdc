// Plans of any size that are the same everywhere.
#pragma once

#include "core/editor/editor.h"
#include "core/model/plan.h"

namespace clearspan::test {

/// `side` × `side` named rooms at 4 × 3 m, with 10 cm walls, a door each, and in the middle one a box.
/// 7, 22, 70 and 223 give 112, 1,012, 9,940 and 99,904 walls.
Plan gridPlan(int side);

/// The things in and round a grid's middle room.
struct GridMiddle {
    /// Where the centre lines of its north and west walls meet.
    Vec2 corner{};
    Subject room;
    Subject box;
    Subject door;
    /// The east one.
    Subject wall;

    Vec3 at(Vec3 offset) const { return atHeight(corner, 0.0) + offset; }
    /// Looks down into it and its neighbours, which is the same picture in a grid of any size.
    void aim(View& view) const;
};
GridMiddle middleOf(const Document& grid);

/// Each takes out one wall of a grid, away from its middle. The last is left open.
void addProposalsTo(Document& grid, int count);

}  // namespace clearspan::test
