// Turns the facets of curved walls back into true arcs.
#pragma once

#include "core/io/import/strip.h"
#include "core/model/plan.h"

namespace clearspan {

class ArcFinder {
public:
    /// Knows the curves of one level, or else of all.
    explicit ArcFinder(const Plan& plan, std::optional<LevelId> level = {});
    /// The edges of the ring, with each run along the face of a curved wall as one arc of under a half circle.
    std::vector<Strip> edgesOf(const Polygon& ring) const;

private:
    struct Circle {
        Vec2 centre{};
        double radius = 0.0;
    };
    const Circle* circleThrough(Vec2 from, Vec2 to) const;

    std::vector<Circle> m_circles;
};

}  // namespace clearspan
