#include "core/derive/linings.h"

#include "core/derive/wall_shape.h"
#include "core/geometry/extent.h"

namespace clearspan {
namespace {

/// The part of a wall that is between the planes of an opening's jambs, measured from the opening's centre.
struct Leaf {
    WallId wall;
    Interval stations;
    Interval laterals;
};

/// Of the walls other than the host that the opening could go through, near the laterals `within`.
std::vector<Leaf> leavesAbreast(const Plan& plan, WallId host, const OpeningPlace& place, Interval within) {
    const Line line{place.centre, place.along};
    const double half = place.width / 2.0 - kTolerance;
    const Polygon band =
        rectangle(place.centre + leftOf(place.along) * within.middle(), place.along, place.width, within.length());
    std::vector<Leaf> leaves;
    for (const WallId wall : plan.wallsNear(plan[host].level, Bounds::of(band))) {
        if (wall == host || !runsAlong(plan, wall, place) ||
            heightsOf(plan, wall).overlap(place.heights) <= kTolerance) {
            continue;
        }
        for (const Polygon& facet : footprintOf(plan, wall).facets) {
            const Polygon abreast =
                clipped(clipped(facet, {line.at(-half), -line.direction}), {line.at(half), line.direction});
            if (abreast.empty()) {
                continue;
            }
            // The faces of a host that tapers run askew, and so do those that line or continue them.
            const auto lateralAtCentre = [&](Vec2 corner) {
                const double lateral = line.lateralOf(corner);
                return lateral - std::copysign(0.5, lateral) * place.taper * line.stationOf(corner);
            };
            leaves.push_back({wall, stationsOf(abreast, line), extentOf(abreast, lateralAtCentre)});
        }
    }
    return leaves;
}

}  // namespace

bool runsAlong(const Plan& plan, WallId wall, const OpeningPlace& place) {
    const double askew = std::abs(cross(plan.centreLine(wall).tangentNear(place.centre).direction, place.along));
    return askew < std::sin(toRadians(10.0));
}

Interval throughLinings(const Plan& plan, WallId host, const OpeningPlace& place) {
    constexpr double kGap = kWidestCavity + kCavitySlack;
    const double furthest = place.depth / 2.0 + kDeepestLinings;
    Interval through{-place.depth / 2.0, place.depth / 2.0};
    for (Interval searched; searched != through;) {
        searched = through;
        for (const Leaf& leaf : leavesAbreast(plan, host, place, {through.from - kGap, through.to + kGap})) {
            const Interval part = leaf.laterals;
            if (part.overlap(searched) >= -kGap && part.overlap({-furthest, furthest}) > 0.0) {
                // A wall that continues the host adds nothing, whatever the rounding.
                through.from = part.from < through.from - kTolerance ? part.from : through.from;
                through.to = part.to > through.to + kTolerance ? part.to : through.to;
            }
        }
    }
    return through;
}

std::vector<Polygon> cavitiesIn(const Plan& plan, WallId host, const OpeningPlace& place) {
    Intervals gaps = subtracted({place.through}, {-place.depth / 2.0, place.depth / 2.0});
    if (gaps.empty() || place.isBlind) {
        return {};
    }
    for (const Leaf& leaf : leavesAbreast(plan, host, place, place.through)) {
        gaps = subtracted(gaps, leaf.laterals);
    }
    return mapped<Polygon>(gaps, [&](Interval gap) {
        return rectangle(place.centre + leftOf(place.along) * gap.middle(), place.along, place.width, gap.length());
    });
}

SeenFace faceRound(const Plan& plan, WallId host, const OpeningPlace& place, Side side) {
    const double way = leftward(side);
    SeenFace face{host, way * place.depth / 2.0};
    if (place.isBlind && way != place.facing) {
        return face;
    }
    if (!place.isLined() || plan[host].bulge != 0.0) {
        return face;
    }
    const std::vector<Leaf> leaves = leavesAbreast(plan, host, place, place.through);
    for (const Leaf& leaf : leaves) {
        // A lining may be made of several walls, end to end.
        Intervals bare{{-place.width / 2.0 + kCavitySlack, place.width / 2.0 - kCavitySlack}};
        for (const Leaf& other : leaves) {
            if (other.laterals.contains(leaf.laterals.middle()) &&
                heightsOf(plan, other.wall).contains(place.heights.to, kTolerance)) {
                bare = subtracted(bare, other.stations);
            }
        }
        const double lateral = side == Side::Left ? leaf.laterals.to : leaf.laterals.from;
        if (bare.empty() && leaf.stations.contains(0.0) && place.through.contains(lateral, kTolerance) &&
            way * (lateral - face.lateral) > kTolerance) {
            face = {leaf.wall, lateral};
        }
    }
    return face;
}

double returnOn(const Plan& plan, OpeningId opening, const OpeningPlace& place, Side side) {
    const Opening& data = plan[opening];
    if (!place.isLined() || (data.kind != OpeningKind::Window && data.kind != OpeningKind::Passage)) {
        return 0.0;
    }
    const WallId seen = faceRound(plan, data.wall, place, side).wall;
    return seen == data.wall ? 0.0 : std::min({plan[seen].reveal, place.width / 4.0, place.heights.length() / 4.0});
}

std::vector<Prism> returnsOf(const Plan& plan, WallId lining, OpeningId opening, const OpeningPlace& place) {
    std::vector<Prism> boards;
    for (const Side side : {Side::Left, Side::Right}) {
        const double thickness = returnOn(plan, opening, place, side);
        if (thickness < kTouching || faceRound(plan, plan[opening].wall, place, side).wall != lining) {
            continue;
        }
        const double near = leftward(side);
        const Vec2 outward = leftOf(place.along) * near;
        const double end = plan[opening].kind == OpeningKind::Window
                               ? place.frameLateral() + near * place.frameDepth() / 2.0
                               : -near * place.depth / 2.0;
        const auto add = [&](const Polygon& corners, Interval heights) {
            Polygon part = clipped(convexHull(corners), {place.centre + leftOf(place.along) * end, -outward});
            if (!part.empty() && heights.length() > kTouching) {
                boards.push_back({std::move(part), heights.from, {heights.to}});
            }
        };
        const double head = place.heights.to - (place.arch > 0.0 ? place.arch : thickness);
        for (const double way : {-1.0, 1.0}) {
            const Vec2 inwards = place.along * (-way * thickness);
            const Vec2 front = place.jambAt(way, near);
            const Vec2 back = place.jambAt(way, -near);
            add({front, back, back + inwards, front + inwards}, {place.heights.from, head});
        }
        if (place.arch == 0.0) {
            add(place.outline(), {head, place.heights.to});
        }
    }
    return boards;
}

}  // namespace clearspan
