// A plan as the fit sees it: straight edges that may shift and turn, and the quantities that are read between them.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/geometry/vec.h"

namespace clearspan::survey {

using EdgeId = int;
inline constexpr EdgeId kNoEdge = -1;

/// Where every edge lies, and how far each ceiling, sill and head has risen.
struct Shape {
    std::vector<Line> lines;
    std::vector<double> rises;

    const Line& operator[](EdgeId edge) const { return lines[static_cast<std::size_t>(edge)]; }
    Line& operator[](EdgeId edge) { return lines[static_cast<std::size_t>(edge)]; }
};

/// A point on an edge: `offset` along it from where `across` meets it, or a `share` of the way on to `onward`.
struct Node {
    EdgeId edge = kNoEdge;
    EdgeId across = kNoEdge;
    double offset = 0.0;
    EdgeId onward = kNoEdge;
    double share = 0.0;
};

/// A quantity of a shape. None depends on where the whole shape lies.
struct Gauge {
    enum class Form {
        Distance,
        Along,   // from node to node, along the edge of `from`
        Across,  // the same, to the left of that edge
        Span,    // from a node, square to its edge, to the edge of `to`
        Angle,   // clockwise from one edge to the other, in radians
        Chord,   // between marks that are `legs` along two edges from where they meet
        Rise,    // of `to`, less that of `from` if it has one, plus `legs.x`. Each `edge` is an index into the rises
    };
    Form form = Form::Distance;
    Node from;
    Node to;
    /// Along, Across and Span are multiplied by it, so that they can be made to start out positive.
    double sign = 1.0;
    Vec2 legs{};
};

/// How a gauge changes with each unknown that it depends on.
class Slopes {
public:
    struct Term {
        int unknown;
        double slope;
    };
    void add(int unknown, double slope);
    std::span<const Term> terms() const { return {m_terms.data(), m_count}; }
    /// What the gauge gains from those changes to the unknowns.
    double gain(std::span<const double> changes) const;

private:
    std::array<Term, 16> m_terms{};
    std::size_t m_count = 0;
};

/// The unknowns are the shift and the turn of each edge, and then the rises.
class Network {
public:
    /// An edge that turns by itself.
    EdgeId add(const Line& line);
    /// One that turns by the mean of two others, as a jamb does with the faces of its wall.
    EdgeId add(const Line& line, std::array<EdgeId, 2> leaders);
    int addRise();

    const Shape& start() const { return m_start; }
    /// The edge itself, if it turns by itself.
    EdgeId leaderOf(EdgeId edge) const { return m_leaders[static_cast<std::size_t>(edge)][0]; }
    int unknownCount() const { return static_cast<int>(2 * m_start.lines.size() + m_start.rises.size()); }
    void move(Shape& shape, std::span<const double> changes) const;
    double greatestTurn(std::span<const double> changes) const;

    double valueOf(const Gauge& gauge, const Shape& shape, Slopes* slopes = nullptr) const;
    double valueOf(const Gauge& gauge) const { return valueOf(gauge, m_start); }
    /// The gauge with the sign that makes it positive at the start.
    Gauge positive(Gauge gauge) const;

private:
    void addTurn(Slopes& slopes, EdgeId edge, double slope) const;
    /// For the leftward move of the edge abreast of a point.
    void addShift(Slopes& slopes, const Shape& shape, EdgeId edge, Vec2 at, double slope) const;
    /// For the move of the node along `pull`.
    void addPull(Slopes& slopes, const Shape& shape, const Node& node, Vec2 pull) const;
    double spanOf(const Gauge& gauge, const Shape& shape, Slopes* slopes) const;
    double turnOf(const Gauge& gauge, const Shape& shape, Slopes* slopes) const;

    Shape m_start;
    std::vector<std::array<EdgeId, 2>> m_leaders;
};

Vec2 pointOf(const Node& node, const Shape& shape);

}  // namespace clearspan::survey
