// An element with the place on it that was clicked: what is selected, and what a dimension is of.
#pragma once

#include "core/query/ray_cast.h"

namespace clearspan {

/// A subject holds no geometry of its own, so it stays good across edits and undo.
struct Subject {
    ElementKind kind{};
    std::uint32_t id = 0;  // unused for a room, which is whichever one holds `point`
    LevelId level;
    /// A room is measured through this point, and a wall along the face nearest it.
    Vec3 point{};
    Side side = Side::Left;  // of a wall, or of an opening's host

    template <class Kind>
    bool is() const {
        return kind == kKindOf<Kind>;
    }
    bool operator==(const Subject&) const = default;
};

/// `eye` settles the side when the hit is on a wall's top or end.
Subject subjectAt(const Plan& plan, const Building& building, const Hit& hit, Vec3 eye);

/// The subject's element, or nothing once that is gone.
std::optional<ElementRef> elementOf(const Building& building, const Subject& subject);

/// For a wall, every wall of the selected stretch; for a box, its parts too.
std::vector<ElementRef> elementsOf(const Plan& plan, const Building& building, const Subject& subject);

/// A click on a part selects the outermost box first, and each further click goes one box in.
Subject narrowed(const Plan& plan, Subject clicked, const std::optional<Subject>& current);

/// Selects the element at its middle.
Subject subjectOf(const Plan& plan, const Building& building, ElementRef element);
/// "Kitchen", "Sofa" or "Door": its name, or failing that its kind.
std::string titleOf(const Plan& plan, const Building& building, ElementRef element);

}  // namespace clearspan
