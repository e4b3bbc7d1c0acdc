// The line or arc along the middle of a wall. It builds geometry and is never shown or measured.
#pragma once

#include "core/geometry/vec.h"

namespace clearspan {

/// A station is a distance from the start along the line; a lateral is a distance to its left.
class CentreLine {
public:
    /// `bulge` is the tangent of a quarter of the arc's sweep, positive for a bow to the left.
    CentreLine(Vec2 start, Vec2 end, double bulge = 0.0);

    Vec2 start() const { return m_start; }
    Vec2 end() const { return m_end; }
    double length() const { return m_length; }
    bool isArc() const { return m_radius != 0.0; }
    double radius() const { return std::abs(m_radius); }
    Vec2 chordDirection() const { return m_direction; }

    /// Stations beyond either end continue the line or circle.
    Vec2 pointAt(double station, double lateral = 0.0) const;
    Vec2 tangentAt(double station) const;
    double stationOf(Vec2 point) const;
    double lateralOf(Vec2 point) const;

    /// The straight line that runs at `lateral` from this one, abreast of `point`.
    Line tangentNear(Vec2 point, double lateral = 0.0) const;

    /// The bulge of a part that is `partLength` long.
    double bulgeOf(double partLength) const;

private:
    Vec2 m_start;
    Vec2 m_end;
    Vec2 m_direction;
    Vec2 m_centre{};
    double m_length;
    double m_radius = 0.0;  // signed like the bulge; zero when straight
};

/// Where two lines meet, each moved left by its lateral; for arcs, the meeting nearest `seed`.
std::optional<Vec2> meeting(const CentreLine& first, double firstLateral, const CentreLine& second,
                            double secondLateral, Vec2 seed);

}  // namespace clearspan
