// The walls beside its host that an opening also goes through.
#pragma once

#include "core/derive/opening_shape.h"

namespace clearspan {

/// Whether the wall runs the way of the opening, near enough for one hole to go through both.
bool runsAlong(const Plan& plan, WallId wall, const OpeningPlace& place);

/// The value for `place.through`: the host's depth, and each wall that lines it or lines a lining at those heights.
Interval throughLinings(const Plan& plan, WallId host, const OpeningPlace& place);

/// The gaps between those walls, on the plan, from jamb to jamb.
std::vector<Polygon> cavitiesIn(const Plan& plan, WallId host, const OpeningPlace& place);

/// The wall whose face is seen round the opening from that side of its host, and how far to the left of the opening's
/// centre that face is. A lining that is too short or too low to surround the opening leaves it to the host.
struct SeenFace {
    WallId wall;
    double lateral = 0.0;
};
SeenFace faceRound(const Plan& plan, WallId host, const OpeningPlace& place, Side side);

/// How thick the lining on that side is where it returns into the opening's jambs and head. A door has its own frame
/// there, and a niche is given by its finished sizes.
double returnOn(const Plan& plan, OpeningId opening, const OpeningPlace& place, Side side);

/// The boards of those returns that belong to `lining`. They run to a window's frame, and right through a passage.
std::vector<Prism> returnsOf(const Plan& plan, WallId lining, OpeningId opening, const OpeningPlace& place);

}  // namespace clearspan
