// Finds what a ray hits first.
#pragma once

#include "core/derive/building.h"

#include <functional>

namespace clearspan {

/// Which solids a view shows. Hidden ones cannot be picked or snapped to, though they still stop a tape.
struct Visibility {
    std::set<LevelId> hiddenLevels;
    std::set<LevelId> levelsWithoutCeilings;

    bool shows(LevelId level, Role role) const {
        return !hiddenLevels.contains(level) && (role != Role::Ceiling || !levelsWithoutCeilings.contains(level));
    }
    bool operator==(const Visibility&) const = default;
};

/// Lifts away the ceilings of `level` and every level above it.
Visibility openedAt(const Plan& plan, LevelId level);

struct Hit {
    Vec3 point{};
    Vec3 normal{};
    double distance = 0.0;
    ElementRef element;
    Role role = Role::Wall;
    LevelId level;
    /// The model that was hit, if any. It lasts until the building is next updated.
    const Skin* skin = nullptr;
};

using SolidFilter = std::function<bool(const Solid&)>;

/// Solids that the ray starts in are passed over.
std::optional<Hit> castRay(const Building& building, const Ray& ray, const SolidFilter& accepts, double range = 1e5);

/// Like castRay, but a model is hit on its own surface and not on the solids that stand in for it.
std::optional<Hit> castSight(const Building& building, const Ray& ray, const Visibility& visibility,
                             const SolidFilter& accepts);

/// Whether any accepted solid is on the segment. It is quicker than finding the first.
bool isBlocked(const Building& building, Vec3 from, Vec3 to, const SolidFilter& accepts);

/// Every real surface that the view shows. The filter refers to both arguments.
SolidFilter visibleSurfaces(const Building& building, const Visibility& visibility);

/// What a click selects: the first visible surface, or a passage that the ray goes through.
std::optional<Hit> pick(const Plan& plan, const Building& building, const Ray& ray, const Visibility& visibility);

}  // namespace clearspan
