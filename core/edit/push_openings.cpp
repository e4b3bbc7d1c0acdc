// The rules for doors and windows in the way of a push. They slide along their walls, and push what they then meet.
#include "core/edit/push_rules.h"

#include "core/derive/opening_shape.h"
#include "core/edit/wall_run.h"
#include "core/geometry/extent.h"
#include "core/query/opening_fit.h"

namespace clearspan {
namespace {

/// An opening and the way that a push slides it.
class Track {
public:
    Track(const Plan& plan, OpeningId opening, Vec2 way)
        : m_place(placeOf(plan, opening)),
          m_line{m_place.centre, m_place.along * std::copysign(1.0, glm::dot(m_place.along, way))},
          m_rate(glm::dot(m_line.direction, way)) {}

    const OpeningPlace& place() const { return m_place; }
    const Line& line() const { return m_line; }
    /// The stretch of the wall's line, on both sides of the opening, that a push by `reach` can bear on.
    Polygon band(double reach) const {
        OpeningPlace longer = m_place;
        longer.width += 2.0 * (reach / m_rate + kSliver);
        return longer.outline(kWidestKink);
    }
    /// The stations that the facets take up within the band.
    Interval shadowOf(const std::vector<Polygon>& facets, const Polygon& band) const {
        Polygon corners;
        for (const Polygon& facet : facets) {
            append(corners, clippedTo(facet, band));
        }
        return stationsOf(corners, m_line);
    }
    /// How far the push goes before a jamb and that station meet.
    double slackTo(double station) const { return (std::abs(station) - m_place.width / 2.0) * m_rate; }

private:
    OpeningPlace m_place;
    Line m_line;
    double m_rate;
};

}  // namespace

void PushRules::addOpeningsInWay(const Mover& mover, LevelId level, const Bounds& bounds) {
    const WallId* wall = std::get_if<WallId>(&mover);
    for (const OpeningId opening : m_building.within<Opening>(bounds.grown(m_reach + kSliver).column(), level)) {
        const WallId host = m_plan[opening].wall;
        if (!isStraight(m_plan, host) || lie(host) == Lie::Across) {
            continue;
        }
        const Track track(m_plan, opening, m_way);
        const OpeningPlace& place = track.place();
        Interval shadow;
        if (wall == nullptr) {
            const JointId tip = std::get<JointId>(mover);
            const double station = track.line().stationOf(m_plan[tip].position);
            shadow = m_plan.wallsAt(tip) == std::vector{host} ? Interval{station, station} : Interval{1.0, -1.0};
        } else if (cuts(m_plan, opening, place, *wall) ||
                   heightsOf(m_plan, *wall).overlap(place.heights) <= kTolerance) {
            continue;
        } else {
            shadow = track.shadowOf(m_building.footprint(*wall).facets, track.band(m_reach));
        }
        if (shadow.length() >= 0.0 && shadow.middle() < 0.0) {
            const double slack = track.slackTo(std::min(shadow.to, 0.0));
            if (!m_tactic.passesOpenings || track.slackTo(shadow.from - place.width) > m_reach + kTolerance) {
                push(opening, slack, slack);
            }
        }
    }
}

void PushRules::addFrom(OpeningId opening) {
    const WallId host = m_plan[opening].wall;
    if (!m_makesWay || !isStraight(m_plan, host) || lie(host) == Lie::Across) {
        return;
    }
    const Track track(m_plan, opening, m_way);
    const OpeningPlace& place = track.place();
    const Polygon band = track.band(m_reach);
    const Bounds area = Bounds::of(band).column();
    const auto pushAt = [&](const Mover& other, double station) {
        push(other, track.slackTo(std::max(station, 0.0)), track.slackTo(std::max(station, 0.0)));
    };
    for (const WallId wall : m_building.wallsOver(m_plan[host].level, area)) {
        if (cuts(m_plan, opening, place, wall)) {
            for (const End end : kEnds) {
                const WallEnd& tip = m_plan[wall].at(end);
                const Vec2 point = m_plan.pointOf(tip);
                const double station = track.line().stationOf(point);
                if (m_plan.wallsAt(tip.joint).size() == 1 && station > 0.0 &&
                    std::abs(track.line().lateralOf(point)) < place.depth / 2.0 &&
                    station > track.line().stationOf(m_plan.pointOf(m_plan[wall].at(opposite(end))))) {
                    pushAt(tip.joint, station);
                }
            }
        } else if (heightsOf(m_plan, wall).overlap(place.heights) > kTolerance) {
            const Interval shadow = track.shadowOf(m_building.footprint(wall).facets, band);
            if (shadow.length() >= 0.0 && shadow.middle() > 0.0) {
                // A wall that runs the way of the push cannot make way, so the opening takes its own wall along.
                pushAt(lie(wall) == Lie::Along ? host : wall, shadow.from);
            }
        }
    }
    for (const OpeningId other : m_building.within<Opening>(area, m_plan[host].level)) {
        const OpeningPlace next = placeOf(m_plan, other);
        const double station = track.line().stationOf(next.centre);
        if (station > 0.0 && other != opening && nearlyParallel(next.along, place.along) &&
            next.heights.overlap(place.heights) > kTolerance && !clippedTo(next.outline(-kSliver), band).empty()) {
            pushAt(other, station - next.width / 2.0);
        }
    }
}

}  // namespace clearspan
