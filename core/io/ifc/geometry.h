// Builds a product's body, in Clearspan's world.
#pragma once

#include <unordered_map>
#include "core/io/ifc/faces.h"

namespace clearspan::ifc {

/// Every function throws an Error for what is malformed or of an unknown kind.
class Geometry {
public:
    Geometry(const StepFile& file, Report& report);

    const Curves& curves() const { return m_curves; }
    /// What is taken off every plan position from now on.
    void setShift(Vec2 shift) { m_shift = shift; }
    /// From the product's own axes to the world's.
    Matrix placementOf(const Value& product) const;
    /// Empty if it has none. Openings are not taken out.
    Faces bodyOf(const Value& product) const;
    /// One item of a representation, in its own axes.
    Faces facesOf(const Value& item) const { return itemOf(item, 0); }
    /// The look that a material is given; null if it has none.
    const Face* lookOfMaterial(const Value& material) const;

private:
    Faces itemOf(const Value& item, int depth) const;
    Faces bareItemOf(const Value& item, int depth) const;
    Faces booleanOf(const Value& item, int depth) const;
    Faces halfSpaceOver(const Value& item, const Faces& solid) const;
    Faces revolvedOf(const Value& item) const;
    Faces pipeOf(const Value& item) const;
    Faces faceSetOf(const Value& item) const;
    Faces faceOf(const Value& face) const;
    Path loopOf(const Value& loop) const;

    Curves m_curves;
    /// By the id of an item or of a material. The corners are not used.
    std::unordered_map<std::uint64_t, Face> m_looks;
    mutable std::size_t m_facesBuilt = 0;
    Vec2 m_shift{};
};

}  // namespace clearspan::ifc
