// Takes what stands in a level's rooms along with the faces that a fit moves.
#pragma once

#include "core/edit/transaction.h"
#include "core/survey/sketch.h"

namespace clearspan::survey {

/// Where the points of a sketch go when it takes another shape. Both must outlast it.
class Displacement {
public:
    Displacement(const Sketch& sketch, const Shape& shape) : m_sketch(sketch), m_shape(shape) {}

    /// A point on a face keeps its share of the way along it, and any other moves with the faces round it.
    Vec2 operator()(Vec2 point) const;
    /// What keeps things at those stations in their place on a face, and as far from its nearer corner.
    Transform along(const Face& face, Interval stations) const;
    const Sketch& sketch() const { return m_sketch; }

private:
    Vec2 shiftOn(const Face& face, Vec2 near) const;

    const Sketch& m_sketch;
    const Shape& m_shape;
};

/// Moves the furniture, the stairs, the separators, the notes and the rooms' tags. `building` is the one before the
/// fit.
void carryContents(Plan& plan, const Building& building, const Displacement& moved);

}  // namespace clearspan::survey
