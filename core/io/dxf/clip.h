// The boundary that XCLIP puts round an inserted block.
#pragma once

#include <glm/ext/matrix_double4x4.hpp>
#include <map>
#include "core/io/dxf/arcs.h"
#include "core/io/dxf/records.h"

namespace clearspan::dxf {

/// The records of the OBJECTS section, by their handles.
using Objects = std::map<std::string_view, const Record*>;

class Clip {
public:
    /// Empty for an INSERT that shows all of its block. `toDrawing` places the block's coordinates.
    static std::optional<Clip> of(const Record& insert, const Objects& objects, const glm::dmat4& toDrawing);

    std::size_t corners() const { return m_boundary.size(); }
    /// What is on the boundary shows.
    bool shows(Vec2 point) const;
    Edges shownOf(const Edges& edges) const;

private:
    Clip(Polygon boundary, bool isInverted);

    Polygon m_boundary;
    bool m_isInverted;
    double m_tolerance;
};

}  // namespace clearspan::dxf
