// An opening by its place in the world, whichever wall holds it and whichever way that runs.
#pragma once

#include "core/model/plan.h"

namespace clearspan {

struct PlacedOpening {
    /// Without its wall and its position. Its hinge and its swing go by `along`.
    Opening data;
    LevelId level;
    Vec2 centre{};
    Vec2 along{};
    bool isInLining = false;

    PlacedOpening(const Plan& plan, OpeningId id);

    /// The same opening, described along whichever way is nearer to `direction`.
    PlacedOpening facing(Vec2 direction) const;
    PlacedOpening movedBy(const Transform& motion) const;
    bool isSameAs(const PlacedOpening& other) const;
    /// Takes from `theirs` each field that is as in `base`. All three must face the same way.
    void mergeWith(const PlacedOpening& base, const PlacedOpening& theirs);
    /// False if no wall's centre line passes within `reach`.
    bool putInto(Plan& plan, OpeningId id, double reach) const;
};

}  // namespace clearspan
