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

inline constexpr double kFrameDepth = 0.06;

struct OpeningPlace {
    Vec2 centre{};
    Vec2 along{};  // the host's direction
    double width = 0.0;
    double depth = 0.0;  // of the host
    Interval heights;
    /// How far to the left of `centre` the hole starts and ends, through the host and all its linings.
    Interval through;
    /// 1 if a splay widens, or a niche opens, to the left; otherwise -1.
    double facing = 1.0;
    double splay = 0.0;
    double arch = 0.0;
    /// A niche, whose `through` ends in the wall.
    bool isBlind = false;
    /// The host's, whose `depth` is that at `centre`.
    double taper = 0.0;

    bool isLined() const { return through.from < -depth / 2.0 - kTolerance || through.to > depth / 2.0 + kTolerance; }
    /// In these three, `leftwards` is 1 for the left end of the hole and -1 for the right.
    double faceOn(double leftwards) const { return leftwards > 0.0 ? through.to : through.from; }
    double widthOn(double leftwards) const { return width + (leftwards == facing ? 2.0 * splay : 0.0); }
    /// `way` is 1 for the jamb that is further along the wall, and -1 for the other.
    Vec2 jambAt(double way, double leftwards) const {
        const double station = way * widthOn(leftwards) / 2.0;
        return centre + along * station +
               leftOf(along) * (faceOn(leftwards) + (isBlind ? facing : leftwards) * station * taper / 2.0);
    }
    /// How far to the left of `centre` the middle of a window's frame is. In a splayed reveal, it is at the narrow end.
    double frameLateral() const { return splay > 0.0 ? facing * (kFrameDepth - depth) / 2.0 : 0.0; }
    double frameDepth() const { return std::min(kFrameDepth, depth * 0.7); }
    /// The hole on the plan, and `margin` beyond the face at each open end of it.
    Polygon outline(double margin = 0.0) const;
    /// From jamb to jamb, as stations from `centre` and world heights.
    Polygon headCurve() const;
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
/// Whether the door has two leaves, as a wide one has without being asked.
bool isPair(const Opening& door);
/// Its leaves as they are built, which for such a door are two.
Leaves builtLeavesOf(const Opening& door);
/// A pair of doors with wider leaves slides or lifts, as a garage's does.
inline constexpr double kWidestLeaf = 1.5;
/// Two for a pair of doors, and none for a door that slides or is over 3 m wide, nor for any other opening.
std::vector<Swing> swingsOf(const Plan& plan, OpeningId opening);

/// `swing` runs from 0, shut, to 1, wide open.
Body openingBody(const Plan& plan, OpeningId opening, double swing);

}  // namespace clearspan
