// The part of a drawing that is imported, in metres and sorted by what its lines may be.
#pragma once

#include <array>
#include <set>
#include "core/io/dxf/arcs.h"
#include "core/io/dxf/drawing.h"
#include "core/io/dxf/words.h"

namespace clearspan::dxf {

/// A narrower polyline is a bold line, and one as wide as this a wall.
inline constexpr Interval kWideLineWidths{0.04, 1.5};

/// An arc of about a door's size.
struct Swing {
    Vec2 hinge{};
    std::array<Vec2, 2> ends{};
    double radius = 0.0;
};

/// A line or a block that is no wall, and may show what is in a gap.
struct Detail {
    Meaning meaning = Meaning::Unknown;
    Polygon points;  // a line's ends, or the hull round a block
    bool isBlock = false;
};

/// From the drawing to the plan.
class Placing {
public:
    /// `area` is in the drawing's unit, and takes everything if it is empty.
    Placing(const Drawing& drawing, const DrawingUnit& unit, const Bounds& area);

    double scale() const { return m_scale; }
    /// See shiftFor.
    Vec2 shift() const { return m_shift; }
    /// A point or an edge comes back empty if it is outside the area. A straight edge is cut at its border.
    std::optional<Vec2> operator()(Vec2 point) const;
    std::optional<Strip> operator()(const Strip& edge) const;
    /// The stroke's edges that are inside the area. A free curve gets no more arcs than it needs at its true size.
    Edges edgesOf(const Stroke& stroke) const;

private:
    double m_scale;
    Bounds m_area;
    Vec2 m_shift{};
};

struct Extract {
    /// On the wall layers.
    std::vector<Strip> faces;
    std::vector<Strip> wideLines;
    /// The boundaries of their hatches.
    std::vector<Polygon> fills;
    /// Over openings; see kHeadLayer.
    std::vector<Strip> heads;
    std::vector<Strip> separators;
    std::vector<Swing> swings;
    std::vector<Detail> details;
    /// For the underlay: everything that shows.
    std::vector<Polygon> strokes;
    std::vector<Caption> captions;
    std::vector<Caption> labels;     // the captions that may name rooms
    std::vector<Caption> roomNames;  // those that are known to
};

Extract extractOf(const Drawing& drawing, const Placing& place, const std::set<std::size_t>& wallLayers);

/// The corners of edges that run end to end, with the points of their arcs between.
Polygon ringAlong(const Edges& edges);

/// Empty if the arc could be no door's.
std::optional<Swing> swingOf(const Strip& arc);

}  // namespace clearspan::dxf
