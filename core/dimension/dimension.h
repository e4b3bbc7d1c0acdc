// The lengths and angles that describe an element. They are derived afresh after each change and never stored.
#pragma once

#include "core/edit/document.h"
#include "core/query/subject.h"

namespace clearspan {

/// One place where a dimension could be drawn. Every edge of a dimension runs the same way.
struct DimensionEdge {
    Vec3 from{};
    Vec3 to{};
    /// The ways that witness lines may point. With none, the dimension is drawn on the edge itself.
    std::vector<Vec3> outwards;
    /// Whether `outwards` are the normals of two faces of a block, so that the edge can be a silhouette.
    bool onBlock = false;
    /// Added to its score when edges compete.
    double preference = 0.0;
};

/// One place where an angle could be drawn. It sweeps from `from` towards `towards`, which is square to it.
struct DimensionArc {
    Vec3 centre{};
    Vec3 from{};
    Vec3 towards{};
    /// The arc is drawn a little outside the least radius, and never outside the greatest.
    Interval radii;
};

/// When labels compete, the earlier kind wins, and then the larger value.
enum class Rank { Size, Gap, Angle };

struct Dimension {
    /// Gives the dimension that value by moving its end `moving`, and keeps the selection on its
    /// element. The transaction must be at the state that the dimension was derived from.
    using Setter = std::function<void(Transaction&, Subject&, double value, End moving)>;

    /// A `term`: scripts and saved locks find it by this.
    std::string name;
    double value = 0.0;
    /// With no edges or arcs, the dimension appears in the inspector only.
    std::vector<DimensionEdge> edges;
    Setter set;
    /// The ends that may move, the usual one first. Empty for a dimension that cannot be edited.
    std::vector<End> movable;
    /// Where each end's face can be taken hold of.
    std::array<std::optional<Vec3>, 2> grips;
    Vec3 direction{};  // from start to finish
    /// False for an end on a room's open side, where a tape would find nothing.
    std::array<bool, 2> onFace{true, true};

    Quantity quantity = Quantity::Length;
    std::vector<DimensionArc> arcs;
    Rank rank = Rank::Size;
    /// Elements that do not hide it, because it is drawn round them.
    std::vector<ElementRef> seeThrough;

    /// What to select in order to edit it.
    Subject subject;
    /// Tells it from all others in a view, for as long as its element lasts.
    std::string key;
    bool selected = true;
    /// Unselected dimensions with the same likeness and value say the same thing, and only one is shown.
    std::string likeness;

    bool locked = false;

    /// On the plan, the way that it stands off from an edge that offers none.
    Vec2 planSide{};
    /// For a link of a chain: zero inside the building, and outside it the chain's row, counting outwards.
    std::optional<int> chainRow;
    /// The usual end stands against something, and the other is free.
    bool usualEndIsHeld = false;

    /// The end that moves in the editor unless the user chooses.
    End likelyEnd() const { return movable.at(usualEndIsHeld ? 1 : 0); }
    bool canMove(End end) const { return std::ranges::find(movable, end) != movable.end(); }
};

/// Most important first. `indoors` adds those that only help from inside a room.
std::vector<Dimension> dimensionsOf(const Plan& plan, const Building& building, const Subject& subject,
                                    bool indoors = false);

}  // namespace clearspan
