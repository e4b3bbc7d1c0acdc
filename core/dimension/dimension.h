// The lengths and angles that describe an element. They are derived afresh after each change and never stored.
#pragma once

#include <variant>

#include "core/edit/move_options.h"
#include "core/edit/transaction.h"
#include "core/query/subject.h"
#include "core/survey/trust.h"

namespace clearspan {

/// What a dimension belongs to. A room is known by its tag, which outlasts its id. The lengths that a tool shows while
/// it draws belong to no element, and are numbered.
using DimensionOwner = std::variant<int, ElementRef, RoomTagId>;

/// A key that is unique among the dimensions of a plan, and the same for as long as the element lasts.
struct DimensionId {
    DimensionOwner owner;
    Side side = Side::Left;
    DimensionName name{};
    auto operator<=>(const DimensionId&) const = default;
};

/// Where in the world a dimension is measured. The same value is found from any point that is a share of `across` and
/// of `deep` away from `from`. For an angle, `from` is its corner and `deep` is the side that it opens to.
struct Site {
    Vec3 from{};
    Vec3 across{};
    Vec3 deep{};
};

/// A new value for a dimension, and how to reach it.
struct Retype {
    double value = 0.0;
    End moving = End::Finish;
    MoveOptions options;
};

struct Dimension {
    /// Gives the dimension a new value, and keeps the subject on its element. The plan must be as it was when the
    /// dimension was derived from it.
    using Setter = std::function<void(Transaction&, Subject&, const Retype&)>;

    DimensionName name{};
    double value = 0.0;
    /// Empty for a value that no tape would measure, such as a count.
    std::optional<Site> site;
    Setter set;
    /// The ends that may move, the usual one first. Empty for a dimension that cannot be edited.
    std::vector<End> movable;
    Vec3 direction{};  // from start to finish
    /// False for an end on a room's open side, where a tape would find nothing.
    std::array<bool, 2> onFace{true, true};
    Quantity quantity = Quantity::Length;
    /// What to select in order to edit it.
    Subject subject;
    DimensionOwner owner;
    /// Set by whoever shows the dimension; see lockOn.
    bool locked = false;
    /// The same; see backingOf.
    Backing backing;
    /// The usual end stands against something, and the other is free.
    bool usualEndIsHeld = false;

    bool isOfElement() const { return !std::holds_alternative<int>(owner); }
    DimensionId id() const { return {owner, subject.side, name}; }
    /// For a length with a site: the point that is that share of the way from its start to its finish.
    Vec3 at(double share) const { return site.value().from + direction * (value * share); }
    /// The end that moves in the editor unless the user chooses.
    End likelyEnd() const { return movable.at(usualEndIsHeld ? 1 : 0); }
    bool canMove(End end) const { return holds(movable, end); }
};

/// The subject's dimensions, with the most important first.
std::vector<Dimension> dimensionsOf(const Plan& plan, const Building& building, const Subject& subject);
std::optional<Dimension> dimensionOf(const Plan& plan, const Building& building, const Subject& subject,
                                     DimensionName name);

}  // namespace clearspan
