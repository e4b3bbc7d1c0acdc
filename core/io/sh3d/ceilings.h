// The ceilings of a home's last level. They lie on the walls, and not at the level's height.
#pragma once

#include "core/io/import/assembly.h"
#include "core/io/import/rooms.h"

namespace clearspan::sh3d {

/// A room's outline, with the world height of its ceiling at each corner.
struct Ceiling {
    LevelId level;
    std::vector<Vec3> corners;
    std::optional<Colour> colour;
};

class Ceilings {
public:
    /// The walls are the home's own, before any are joined.
    Ceilings(const Plan& plan, LevelId last, const std::vector<LooseWall>& walls);

    /// Gives the room the height of its ceiling. One that slopes is taken from it, and is left to addShapes.
    /// With `isFlat`, it is as high as the level's highest wall; otherwise each corner is as high as the nearest
    /// wall's.
    void settle(SourceRoom& room, bool isFlat);
    /// For when the rooms are tagged in the plan. Adds a shape for each ceiling that they do not show.
    void addShapes(Plan& plan, const Building& untagged) const;

private:
    double heightNear(Vec2 point) const;

    LevelId m_level;
    double m_floor = 0.0;
    double m_highest = 0.0;
    /// The top corners of the walls.
    std::vector<Vec3> m_corners;
    SpatialIndex m_index;
    std::vector<Ceiling> m_ceilings;
};

}  // namespace clearspan::sh3d
