// Keeps moving walls from running into others.
#pragma once

#include "core/edit/end_moves.h"

namespace clearspan {

/// Notes how the walls stand before a run of them is moved within `area`.
class WallPath {
public:
    WallPath(const Plan& plan, const Building& building, const std::set<WallId>& run, const WallMotion& motion,
             LevelId level, const Bounds& area);

    /// Throws an Error if the moves have run into a wall or jumped over it, unless it touched the moving one before.
    void check(const EndMoves& moves) const;

private:
    struct Bystander {
        Footprint footprint;
        bool isBlock = false;
    };

    /// The plan area that the wall's thickness passes over, between two of its stations.
    Polygon sweptBy(WallId wall, Interval stations) const;
    /// How much of that end is inside the walls that it meets, where it passes freely whatever else meets those.
    double buriedAt(WallId wall, End end) const;
    /// The walls that touched this one. A pier may be drawn as several blocks, which all count if one does.
    std::set<WallId> touchedBy(WallId wall) const;

    const Plan& m_plan;
    const Building& m_building;
    WallMotion m_motion;
    std::map<WallId, Footprint> m_footprints;
    std::map<WallId, CentreLine> m_lines;
    std::map<WallId, std::array<double, 2>> m_buried;
    std::map<WallId, Bystander> m_bystanders;
};

}  // namespace clearspan
