// Where an opening is, and its leaf, frame and glass.
#pragma once

#include "core/derive/solid.h"
#include "core/model/plan.h"

namespace clearspan {

/// A wall that runs beside another at no more than this lines it, and shares its openings.
inline constexpr double kWidestCavity = 0.10;
/// A cavity that was drawn as the widest is still one after a file has rounded its walls.
inline constexpr double kCavitySlack = 5e-4;
/// How far beyond its host's faces an opening follows one lining after another.
inline constexpr double kDeepestLinings = 2.0;

struct OpeningPlace {
    Vec2 centre{};
    Vec2 along{};  // the host's direction
    double width = 0.0;
    double depth = 0.0;  // of the host
    Interval heights;
    /// How far to the left of `centre` the hole starts and ends, through the host and all its linings.
    Interval through;

    bool isLined() const { return through.length() > depth + kTolerance; }
    /// The hole on the plan, and `margin` beyond the face at each end of it.
    Polygon outline(double margin = 0.0) const {
        return rectangle(centre + leftOf(along) * through.middle(), along, width, through.length() + 2.0 * margin);
    }
    /// Reaches a little beyond the faces, so that a cut leaves no skin of masonry.
    Polygon cutOutline() const { return outline(0.02); }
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
