// Lengths that belong to no one element: the links of a plan's chains, and kept measurements.
#pragma once

#include "core/dimension/dimension.h"

namespace clearspan {

/// A distance along a plan direction, between places that need not be in line.
struct FreeSpan {
    LevelId level;
    Vec2 direction{};
    /// At the start and at the finish, the points on faces that are all that far along. The first of each is measured.
    std::array<std::vector<Vec3>, 2> places;
    /// The size of a whole building. Nothing may be left standing out beyond its ends.
    bool isOverall = false;
    /// Across a room from corner to corner. Typing it opens or closes the room's corners.
    bool isDiagonal = false;
};

/// A free span whose places are tied to their faces, so that it can be found again after an edit.
class AnchoredSpan {
public:
    AnchoredSpan(const Plan& plan, const Building& building, const FreeSpan& span);

    /// Its site is on the line through `through`. Empty once one of its faces is gone.
    std::optional<Dimension> dimension(const Plan& plan, const Building& building, Vec3 through) const;

private:
    Dimension diagonal() const;
    Interval stations(const Plan& plan, const Building& building) const;

    LevelId m_level;
    Vec2 m_direction;
    std::array<std::vector<Anchor>, 2> m_anchors;
    bool m_isOverall;
    bool m_isDiagonal;
};

/// Typing it moves the wall, opening, ceiling or piece that one end is on. An end in mid-air or on a floor cannot move.
Dimension measurementDimension(const Plan& plan, const Building& building, MeasurementId id);

}  // namespace clearspan
