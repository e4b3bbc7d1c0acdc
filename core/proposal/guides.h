// Where things go when the faces round them move: each keeps its distance from the nearest ones.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/model/plan.h"

namespace clearspan {

class Guides {
public:
    /// The face from `from` to `to` now lies on `after`, whose point stands for `from`.
    void add(LevelId level, Vec2 from, Vec2 to, const Line& after);

    /// For a point, which keeps its distance from the nearest face and from the nearest one across that.
    Transform at(LevelId level, Vec2 point) const;
    /// For a straight wall, which keeps its distance from the nearest face that runs its way.
    Transform along(LevelId level, Vec2 from, Vec2 to) const;

private:
    struct Face {
        LevelId level;
        Line before;
        double length = 0.0;
        Line after;

        /// Where the line through the point and parallel to the face goes.
        Line carrying(Vec2 point) const;
        Transform taking(Vec2 point, Vec2 to) const;
    };

    /// `distanceTo` gives nothing for a face that is of no use.
    const Face* nearest(LevelId level, Vec2 point,
                        const std::function<std::optional<double>(const Face&)>& distanceTo) const;

    std::vector<Face> m_faces;
    SpatialIndex m_index;
};

}  // namespace clearspan
