#include "core/edit/bearing.h"

#include "core/edit/wall_run.h"
#include "core/geometry/extent.h"

namespace clearspan {

Slab slabOf(const Wall& wall, const CentreLine& line, const Level& level) {
    const double top = std::max(wall.start.height, wall.finish.height);
    return {wall.level, line, wall.thickness, {level.elevation + wall.base, level.elevation + top}};
}

Slab slabOf(const Plan& plan, WallId id) { return slabOf(plan[id], plan.centreLine(id), plan[plan[id].level]); }

Bounds areaOf(const Slab& slab, Interval heights) {
    const Vec2 middle = slab.line.pointAt(slab.line.length() / 2.0);
    Bounds area = Bounds::of({slab.line.start(), middle, slab.line.end()})
                      .grown(slab.thickness / 2.0 + (slab.line.isArc() ? slab.line.length() / 4.0 : 0.0));
    area.low.y = heights.from;
    area.high.y = heights.to;
    return area;
}

Bearing bearingBetween(const Slab& one, const Slab& other) {
    Interval stations{0.0, one.line.length()};
    if (!one.line.isArc() && !other.line.isArc()) {
        const Interval beside =
            stationsOf({other.line.start(), other.line.end()}, {one.line.start(), one.line.chordDirection()});
        stations = {std::max(stations.from, beside.from), std::min(stations.to, beside.to)};
    }
    constexpr int kSamples = 16;
    const double step = stations.length() / kSamples;
    Bearing bearing;
    for (int i = 0; i < kSamples && step > 0.0; ++i) {
        const double station = stations.from + (i + 0.5) * step;
        const Vec2 point = one.line.pointAt(station);
        const double onOther = other.line.stationOf(point);
        const double lateral = other.line.lateralOf(point);
        const double breadth = Interval{lateral - one.thickness / 2.0, lateral + one.thickness / 2.0}.overlap(
            {-other.thickness / 2.0, other.thickness / 2.0});
        if (breadth > 0.0 && Interval{0.0, other.line.length()}.contains(onOther) &&
            travelsWith(one.line.tangentAt(station), other.line.tangentAt(onOther))) {
            bearing.length += step;
            bearing.area += step * breadth;
        }
    }
    return bearing;
}

}  // namespace clearspan
