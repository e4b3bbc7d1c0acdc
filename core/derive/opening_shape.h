// Where an opening is, and its leaf, frame and glass.
#pragma once

#include "core/derive/solid.h"
#include "core/model/plan.h"

namespace clearspan {

struct OpeningPlace {
    Vec2 centre{};
    Vec2 along{};  // the host's direction
    double width = 0.0;
    double depth = 0.0;
    Interval heights;

    /// Reaches a little beyond the host's faces, to take in a wall that lines it.
    Polygon cutOutline() const { return rectangle(centre, along, width, depth + 0.04); }
    Bounds cutBounds() const { return Bounds::of(cutOutline(), heights.from, heights.to); }
};

OpeningPlace placeOf(const Plan& plan, OpeningId opening);
OpeningPlace placeOf(const Plan& plan, const Opening& opening);

/// Whether the opening goes through this wall where the two overlap.
bool cuts(const Plan& plan, OpeningId opening, const OpeningPlace& place, WallId wall);

/// The quarter circle that a door's leaf sweeps, on the face of its wall.
struct Swing {
    Vec2 hinge{};
    Vec2 shut{};  // from the hinge to the leaf's other edge
    Vec2 open{};

    /// The hinge, then the arc from shut to open.
    Polygon outline() const;
};
/// Two for a pair of doors, and none for a window, a passage or a door over 3 m wide.
std::vector<Swing> swingsOf(const Plan& plan, OpeningId opening);

/// `swing` runs from 0, shut, to 1, wide open.
Body openingBody(const Plan& plan, OpeningId opening, double swing);

}  // namespace clearspan
