#include "core/derive/wall_frame.h"

#include "core/derive/opening_shape.h"
#include "core/derive/palette.h"
#include "core/derive/wall_shape.h"

#include <algorithm>
#include <set>

namespace clearspan {
namespace {

constexpr double kInLine = 1e-3;
constexpr double kFar = 1e5;

bool continues(const Plan& plan, WallId wall, WallId other) {
    const CentreLine line = plan.centreLine(wall);
    const Wall& own = plan[wall];
    const Wall& next = plan[other];
    return next.bulge == 0.0 && next.thickness == own.thickness && next.base == own.base &&
           next.framing == own.framing && std::ranges::all_of(kEnds, [&](End end) {
               const Vec2 point = plan.pointOf(next.at(end));
               return std::abs(line.lateralOf(point)) < kInLine &&
                      std::abs(plan.topOf(wall).at(point) - plan.topOf(other).at(point)) < kInLine;
           });
}

struct RunEnd {
    WallId wall;
    End end = End::Start;
    double reach = -kFar;
};

struct FrameEnd {
    double timber;
    double bare;
};

/// How far the timber runs along `outward`: to the shorter of a mitre's two faces, or on to the studs of a framed
/// neighbour.
FrameEnd frameEnd(const Plan& plan, const std::vector<WallId>& run, const Line& outward) {
    RunEnd last;
    for (const WallId wall : run) {
        for (const End end : kEnds) {
            if (const double reach = outward.stationOf(plan.pointOf(plan[wall].at(end))); reach > last.reach) {
                last = {wall, end, reach};
            }
        }
    }
    std::array<double, 2> faces{-kFar, -kFar};
    for (const Polygon& facet : footprintOf(plan, last.wall).facets) {
        for (const Vec2 corner : facet) {
            const double lateral = outward.lateralOf(corner);
            if (std::abs(lateral) > plan[last.wall].thickness / 2.0 - 2.0 * kInLine) {
                double& face = faces.at(lateral > 0.0 ? 0 : 1);
                face = std::max(face, outward.stationOf(corner));
            }
        }
    }
    const double longer = std::ranges::max(faces);
    const double shorter = std::ranges::min(faces) > -kFar ? std::ranges::min(faces) : last.reach;
    for (const WallId other : plan.wallsAt(plan[last.wall].at(last.end).joint)) {
        const CentreLine line = plan.centreLine(other);
        if (plan[other].framing && !line.isArc() &&
            std::abs(glm::dot(line.chordDirection(), outward.direction)) < 1e-3) {
            // At a corner, the older of the two frames runs through.
            const bool runsThrough = longer - shorter > kInLine && last.wall < other;
            return {runsThrough ? longer - plan[other].framing->lining : shorter + plan[other].framing->lining, kFar};
        }
    }
    return {shorter, shorter};
}

Polygon between(const Polygon& convex, const Line& line, Interval stations) {
    return clipped(clipped(convex, {line.at(stations.from), -line.direction}), {line.at(stations.to), line.direction});
}

}  // namespace

std::vector<WallId> continuousWalls(const Plan& plan, WallId wall) {
    std::set<WallId> run{wall};
    for (std::vector<WallId> pending{wall}; !pending.empty() && plan[wall].bulge == 0.0;) {
        const Wall& current = plan[pending.back()];
        pending.pop_back();
        for (const End end : kEnds) {
            for (const WallId other : plan.wallsAt(current.at(end).joint)) {
                if (continues(plan, wall, other) && run.insert(other).second) {
                    pending.push_back(other);
                }
            }
        }
    }
    return {run.begin(), run.end()};
}

std::optional<WallFrame> frameOf(const Plan& plan, WallId wall) {
    const Wall& data = plan[wall];
    if (!data.framing || data.bulge != 0.0) {
        return std::nullopt;
    }
    const std::vector<WallId> run = continuousWalls(plan, wall);
    Line line{plan.centreLine(run[0]).start(), plan.centreLine(run[0]).chordDirection()};
    const FrameEnd start = frameEnd(plan, run, {line.point, -line.direction});
    const FrameEnd finish = frameEnd(plan, run, line);
    line.point = line.at(-start.timber);
    const double bottom = plan[data.level].elevation + data.base;
    const Slope top = plan.topOf(run[0]);

    WallFrame result{.frame = {atHeight(line.point, bottom),
                               {atHeight(line.direction, 0.0), kUp, atHeight(-leftOf(line.direction), 0.0)}},
                     .depth = std::max(data.thickness - 2.0 * data.framing->lining, data.thickness / 10.0),
                     .spec = {start.timber + finish.timber, top.at(line.point) - bottom,
                              glm::dot(top.gradient, line.direction), data.framing->stud, data.framing->spacing},
                     .share = {-kFar, kFar},
                     .bare = {start.timber - start.bare, start.timber + finish.bare}};

    const auto stationsOf = [&](WallId id) {
        const double first = line.stationOf(plan.centreLine(id).start());
        const double second = line.stationOf(plan.centreLine(id).end());
        return Interval{std::min(first, second), std::max(first, second)};
    };
    const Interval own = stationsOf(wall);
    for (const WallId other : run) {
        // Neighbours part at the start of the later one, so that their shares meet exactly.
        const double from = stationsOf(other).from;
        result.share.from = from < own.from ? own.from : result.share.from;
        result.share.to = from > own.from ? std::min(result.share.to, from) : result.share.to;
    }

    std::set<OpeningId> openings;
    for (const WallId part : run) {
        for (const WallId near : plan.wallsNear(data.level, plan.planBounds(part).grown(0.02))) {
            for (const OpeningId opening : plan.openingsIn(near)) {
                const OpeningPlace place = placeOf(plan, opening);
                if (cuts(plan, opening, place, part) &&
                    penetration(footprintOf(plan, part).facets[0], place.cutOutline()) > kTolerance &&
                    openings.insert(opening).second) {
                    const double middle = line.stationOf(place.centre);
                    result.spec.holes.push_back({{middle - place.width / 2.0, middle + place.width / 2.0},
                                                 {place.heights.from - bottom, place.heights.to - bottom}});
                }
            }
        }
    }
    return result;
}

void showFrame(Body& body, WallId wall, const WallFrame& frame) {
    const Line line{onPlan(frame.frame.origin), onPlan(frame.frame.axes[0])};
    const double floor = frame.frame.origin.y;
    std::vector<Solid> solids;
    for (const Solid& whole : body.solids) {
        const Prism& prism = whole.prism;
        const auto keep = [&](Interval stations, double bottom, const Slope& top, bool lining) {
            if (Polygon outline = between(prism.outline, line, stations); !outline.empty()) {
                Solid& part = solids.emplace_back(whole);
                part.prism = {std::move(outline), bottom, top};
                part.paint.top = top == prism.top ? whole.paint.top : palette::kSill;
                part.lining = lining;
            }
        };
        keep({-2.0 * kFar, frame.bare.from}, prism.bottom, prism.top, false);
        keep({frame.bare.to, 2.0 * kFar}, prism.bottom, prism.top, false);
        // What reaches down through the slab stays, for the bottom plate to stand on.
        if (prism.bottom < floor - kTolerance) {
            keep(frame.bare, prism.bottom, {floor}, false);
        }
        if (prism.bounds().high.y > floor + kTolerance) {
            keep(frame.bare, std::max(prism.bottom, floor), prism.top, true);
        }
    }
    for (const Member& member : frameMembers(frame.spec)) {
        if (Polygon outline = between(member.outline, {{}, {1.0, 0.0}}, frame.share); !outline.empty()) {
            solids.push_back({extruded(frame.frame, std::move(outline), {-frame.depth / 2.0, frame.depth / 2.0}),
                              ElementRef::of(wall), Role::Timber,
                              Paint::plain(shadeOf(member.kind, palette::kSoftwood))});
        }
    }
    body.solids = std::move(solids);
}

Colour shadeOf(MemberKind kind, Colour timber) {
    constexpr std::array<double, 8> kShades{0.84, 0.74, 0.88, 1.0, 0.8, 1.0, 0.96, 0.8};
    Colour shade;
    for (const unsigned shift : {0U, 8U, 16U}) {
        shade.rgb |=
            static_cast<std::uint32_t>((timber.rgb >> shift & 0xFFU) * kShades.at(static_cast<std::size_t>(kind)))
            << shift;
    }
    return shade;
}

}  // namespace clearspan
