#include "core/survey/network.h"

namespace clearspan::survey {
namespace {

/// Not a number for edges that have become parallel, which fails the fit.
Vec2 meetingOf(const Line& a, const Line& b) {
    return a.at(cross(b.point - a.point, b.direction) / cross(a.direction, b.direction));
}

}  // namespace

void Slopes::add(int unknown, double slope) {
    for (Term& term : std::span(m_terms).first(m_count)) {
        if (term.unknown == unknown) {
            term.slope += slope;
            return;
        }
    }
    m_terms.at(m_count++) = {unknown, slope};
}

double Slopes::gain(std::span<const double> changes) const {
    double sum = 0.0;
    for (const auto [unknown, slope] : terms()) {
        sum += slope * changes[static_cast<std::size_t>(unknown)];
    }
    return sum;
}

Vec2 pointOf(const Node& node, const Shape& shape) {
    const Line& line = shape[node.edge];
    const Vec2 first = meetingOf(line, shape[node.across]);
    return (node.onward == kNoEdge ? first : glm::mix(first, meetingOf(line, shape[node.onward]), node.share)) +
           line.direction * node.offset;
}

EdgeId Network::add(const Line& line) {
    const auto own = static_cast<EdgeId>(m_leaders.size());
    return add(line, {own, own});
}

EdgeId Network::add(const Line& line, std::array<EdgeId, 2> leaders) {
    m_start.lines.push_back(line);
    m_leaders.push_back(leaders);
    return static_cast<EdgeId>(m_leaders.size()) - 1;
}

int Network::addRise() {
    m_start.rises.push_back(0.0);
    return static_cast<int>(m_start.rises.size()) - 1;
}

void Network::move(Shape& shape, std::span<const double> changes) const {
    const auto turnOf = [&](EdgeId edge) { return changes[2 * static_cast<std::size_t>(edge) + 1]; };
    for (std::size_t i = 0; i < shape.lines.size(); ++i) {
        Line& line = shape.lines[i];
        line.point += leftOf(line.direction) * changes[2 * i];
        line.direction = rotated(line.direction, (turnOf(m_leaders[i][0]) + turnOf(m_leaders[i][1])) / 2.0);
    }
    for (std::size_t i = 0; i < shape.rises.size(); ++i) {
        shape.rises[i] += changes[2 * shape.lines.size() + i];
    }
}

double Network::greatestTurn(std::span<const double> changes) const {
    double greatest = 0.0;
    for (std::size_t i = 0; i < m_leaders.size(); ++i) {
        greatest = std::max(greatest, std::abs(changes[2 * i + 1]));
    }
    return greatest;
}

void Network::addTurn(Slopes& slopes, EdgeId edge, double slope) const {
    for (const EdgeId leader : m_leaders[static_cast<std::size_t>(edge)]) {
        slopes.add(2 * leader + 1, slope / 2.0);
    }
}

void Network::addShift(Slopes& slopes, const Shape& shape, EdgeId edge, Vec2 at, double slope) const {
    slopes.add(2 * edge, slope);
    addTurn(slopes, edge, -slope * shape[edge].stationOf(at));
}

void Network::addPull(Slopes& slopes, const Shape& shape, const Node& node, Vec2 pull) const {
    const Line& line = shape[node.edge];
    const auto addMeeting = [&](EdgeId across, double share) {
        // The meeting keeps to both edges, so the pull is shared between their normals.
        const Line& other = shape[across];
        const double sine = cross(line.direction, other.direction);
        const Vec2 at = meetingOf(line, other);
        addShift(slopes, shape, node.edge, at, -share * glm::dot(pull, other.direction) / sine);
        addShift(slopes, shape, across, at, share * glm::dot(pull, line.direction) / sine);
    };
    addMeeting(node.across, 1.0 - node.share);
    if (node.onward != kNoEdge) {
        addMeeting(node.onward, node.share);
    }
    addTurn(slopes, node.edge, -node.offset * glm::dot(pull, leftOf(line.direction)));
}

double Network::spanOf(const Gauge& gauge, const Shape& shape, Slopes* slopes) const {
    const Line& near = shape[gauge.from.edge];
    const Line& far = shape[gauge.to.edge];
    const Line tape{pointOf(gauge.from, shape), leftOf(near.direction)};
    const double cosine = glm::dot(near.direction, far.direction);
    const double metres = -far.lateralOf(tape.point) / cosine;
    if (slopes != nullptr) {
        const double scale = gauge.sign / cosine;
        addShift(*slopes, shape, gauge.to.edge, tape.at(metres), scale);
        addPull(*slopes, shape, gauge.from, leftOf(far.direction) * -scale);
        addTurn(*slopes, gauge.from.edge, -scale * metres * glm::dot(near.direction, leftOf(far.direction)));
    }
    return gauge.sign * metres;
}

double Network::turnOf(const Gauge& gauge, const Shape& shape, Slopes* slopes) const {
    const Vec2 first = shape[gauge.from.edge].direction;
    const Vec2 second = shape[gauge.to.edge].direction;
    double value = 0.0;
    double slope = 1.0;
    if (gauge.form == Gauge::Form::Chord) {
        value = glm::distance(first * gauge.legs.x, second * gauge.legs.y);
        slope = gauge.legs.x * gauge.legs.y * cross(first, second) / value;
    } else {
        // Counted on from the start, so that it does not jump at half a turn.
        const Vec2 before = m_start[gauge.from.edge].direction;
        const Vec2 after = m_start[gauge.to.edge].direction;

        const double atStart = angleBetween(before, after);
        value = atStart + std::remainder(angleBetween(first, second) - atStart, 2.0 * std::numbers::pi);
    }
    if (slopes != nullptr) {
        addTurn(*slopes, gauge.to.edge, slope);
        addTurn(*slopes, gauge.from.edge, -slope);
    }
    return value;
}

double Network::valueOf(const Gauge& gauge, const Shape& shape, Slopes* slopes) const {
    using enum Gauge::Form;
    if (gauge.form == Span) {
        return spanOf(gauge, shape, slopes);
    }
    if (gauge.form == Angle || gauge.form == Chord) {
        return turnOf(gauge, shape, slopes);
    }
    if (gauge.form == Rise) {
        double value = gauge.legs.x;
        for (const auto& [rise, sign] : {std::pair(gauge.to.edge, 1.0), std::pair(gauge.from.edge, -1.0)}) {
            value += rise != kNoEdge ? sign * shape.rises[static_cast<std::size_t>(rise)] : 0.0;
            if (rise != kNoEdge && slopes != nullptr) {
                slopes->add(2 * static_cast<int>(shape.lines.size()) + rise, sign);
            }
        }
        return value;
    }
    const Vec2 run = pointOf(gauge.to, shape) - pointOf(gauge.from, shape);
    const Vec2 along = shape[gauge.from.edge].direction;
    const Vec2 way =
        gauge.form == Distance ? glm::normalize(run) : (gauge.form == Along ? along : leftOf(along)) * gauge.sign;
    if (slopes != nullptr) {
        addPull(*slopes, shape, gauge.to, way);
        addPull(*slopes, shape, gauge.from, -way);
        addTurn(*slopes, gauge.from.edge, cross(way, run));
    }
    return glm::dot(run, way);
}

Gauge Network::positive(Gauge gauge) const {
    gauge.sign = valueOf(gauge) < 0.0 ? -gauge.sign : gauge.sign;
    return gauge;
}

}  // namespace clearspan::survey
