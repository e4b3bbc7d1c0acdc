#include "core/proposal/placed_opening.h"

#include "core/edit/wall_run.h"
#include "core/proposal/merge_fields.h"

namespace clearspan {

PlacedOpening::PlacedOpening(const Plan& plan, OpeningId id)
    : data(plan[id]),
      level(plan[data.wall].level),
      centre(plan.centreLine(data.wall).pointAt(data.position)),
      along(plan.centreLine(data.wall).tangentAt(data.position)),
      isInLining(plan[data.wall].use == WallUse::Lining) {
    data.wall = {};
    data.position = 0.0;
}

PlacedOpening PlacedOpening::facing(Vec2 direction) const {
    PlacedOpening turned = *this;
    if (glm::dot(along, direction) < 0.0) {
        turned.along = -along;
        turned.data.hinge = opposite(data.hinge);
        turned.data.swing = opposite(data.swing);
    }
    return turned;
}

PlacedOpening PlacedOpening::movedBy(const Transform& motion) const {
    PlacedOpening moved = *this;
    moved.centre = motion.point(centre);
    moved.along = motion.direction(along);
    return moved;
}

bool PlacedOpening::isSameAs(const PlacedOpening& other) const {
    return level == other.level && glm::distance(centre, other.centre) < kFlush && nearlyParallel(along, other.along) &&
           data == other.facing(along).data;
}

void PlacedOpening::mergeWith(const PlacedOpening& base, const PlacedOpening& theirs) {
    data = mergedFields(base.data, data, theirs.data);
}

bool PlacedOpening::putInto(Plan& plan, OpeningId id, double reach) const {
    std::optional<WallId> host;
    double least = 1e18;
    for (const WallId wall : plan.wallsNear(level, Bounds::near(centre, reach))) {
        const CentreLine line = plan.centreLine(wall);
        const double station = line.stationOf(centre);
        const double beyond = std::max({0.0, -station, station - line.length()});
        const double aside = std::abs(line.lateralOf(centre));
        const double distance = aside + beyond + ((plan[wall].use == WallUse::Lining) != isInLining ? reach : 0.0);
        if (aside < reach && beyond < data.width / 2.0 && distance < least &&
            travelsWith(along, line.tangentAt(station))) {
            least = distance;
            host = wall;
        }
    }
    if (host) {
        const Line line = plan.centreLine(*host).tangentNear(centre);
        Opening opening = facing(line.direction).data;
        opening.wall = *host;
        opening.position = plan.centreLine(*host).stationOf(centre);
        plan.put(id, opening);
    }
    return host.has_value();
}

}  // namespace clearspan
