// The lengths that describe an element. They are derived afresh after each change and never stored.
#pragma once

#include "core/dimension/selection.h"
#include "core/edit/document.h"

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

struct Dimension {
    /// Makes the dimension `metres` long by moving its end `moving`, and keeps the selection on its
    /// element. The transaction must be at the state that the dimension was derived from.
    using Setter = std::function<void(Transaction&, Selection&, double metres, End moving)>;

    std::string name;
    double metres = 0.0;
    /// With none, the dimension appears in the inspector only.
    std::vector<DimensionEdge> edges;
    Setter set;
    /// The ends that may move, the usual one first. Empty for a dimension that cannot be edited.
    std::vector<End> movable;
    /// Where each end's face can be taken hold of.
    std::array<std::optional<Vec3>, 2> grips;
    Vec3 direction{};  // from start to finish
    /// False for an end on a room's open side, where a tape would find nothing.
    std::array<bool, 2> onFace{true, true};

    bool canMove(End end) const { return std::ranges::find(movable, end) != movable.end(); }
};

/// Most important first. `indoors` adds those that only help from inside a room.
std::vector<Dimension> dimensionsOf(const Plan& plan, const Building& building, const Selection& selection,
                                    bool indoors = false);

}  // namespace clearspan
