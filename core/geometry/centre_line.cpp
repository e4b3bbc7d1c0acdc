#include "core/geometry/centre_line.h"

namespace clearspan {

CentreLine::CentreLine(Vec2 start, Vec2 end, double bulge)
    : m_start(start), m_end(end), m_direction(1.0, 0.0), m_length(glm::distance(start, end)) {
    if (m_length == 0.0) {
        return;
    }
    m_direction = (end - start) / m_length;
    // A bow under a micron has a radius too large to compute with.
    if (std::abs(bulge) * m_length / 2.0 > kFlush) {
        const double sweep = 4.0 * std::atan(bulge);
        m_radius = m_length / (2.0 * std::sin(sweep / 2.0));
        m_centre = (start + end) / 2.0 - leftOf(m_direction) * (m_radius * std::cos(sweep / 2.0));
        m_length = m_radius * sweep;
    }
}

Vec2 CentreLine::pointAt(double station, double lateral) const {
    if (!isArc()) {
        return m_start + m_direction * station + leftOf(m_direction) * lateral;
    }
    return m_centre + leftOf(tangentAt(station)) * (m_radius + lateral);
}

Vec2 CentreLine::tangentAt(double station) const {
    return isArc() ? rotated(m_direction, (station - m_length / 2.0) / m_radius) : m_direction;
}

double CentreLine::stationOf(Vec2 point) const {
    if (!isArc()) {
        return glm::dot(point - m_start, m_direction);
    }
    const Vec2 spoke = (point - m_centre) / m_radius;
    const Vec2 middle = leftOf(m_direction);
    return m_length / 2.0 + m_radius * angleBetween(middle, spoke);
}

double CentreLine::lateralOf(Vec2 point) const {
    if (!isArc()) {
        return glm::dot(point - m_start, leftOf(m_direction));
    }
    return std::copysign(glm::distance(point, m_centre), m_radius) - m_radius;
}

Line CentreLine::tangentNear(Vec2 point, double lateral) const {
    const double station = stationOf(point);
    return {pointAt(station, lateral), tangentAt(station)};
}

double CentreLine::bulgeOf(double partLength) const { return isArc() ? std::tan(partLength / m_radius / 4.0) : 0.0; }

std::optional<Vec2> meeting(const CentreLine& first, double firstLateral, const CentreLine& second,
                            double secondLateral, Vec2 seed) {
    // Newton's method on the tangents; straight lines need only the first step.
    for (int step = 0; step < 12; ++step) {
        const std::optional<Vec2> next =
            intersection(first.tangentNear(seed, firstLateral), second.tangentNear(seed, secondLateral));
        if (!next || (!first.isArc() && !second.isArc()) || glm::distance(*next, seed) < kRoundOff / 10.0) {
            return next;
        }
        seed = *next;
    }
    return std::nullopt;
}

}  // namespace clearspan
