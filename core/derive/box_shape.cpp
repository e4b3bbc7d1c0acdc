#include "core/derive/box_shape.h"

#include "core/derive/catalogue.h"
#include "core/derive/palette.h"

namespace clearspan {
namespace {

constexpr int kRoundSides = 24;
constexpr double kUsualRiser = 0.185;

/// To the highest floor that the stair reaches; what is left of its height is the balustrade.
double riseOf(const Plan& plan, const Box& stair) {
    const double bottom = plan[stair.level].elevation + stair.position.y;
    double rise = stair.size.y;
    for (const LevelId level : plan.levelsUpward()) {
        const double above = plan[level].elevation - bottom;
        if (above > stair.size.y / 2.0 && above <= stair.size.y + kTolerance) {
            rise = above;
        }
    }
    return rise;
}

/// A straight flight that climbs from the box's front to its back.
std::vector<ShapePart> stairParts(const Plan& plan, const Box& stair) {
    const double rise = riseOf(plan, stair);
    const int steps = std::clamp(static_cast<int>(std::lround(rise / kUsualRiser)), 1, 200);
    const double going = stair.size.z / steps;
    const double balustrade = stair.size.y - rise;
    const double post = std::min({0.025, going / 2.0, stair.size.x / 4.0});
    std::vector<ShapePart> parts;
    for (int step = 1; step <= steps; ++step) {
        const double tread = rise * step / steps;
        const Interval run{stair.size.z - going * step, stair.size.z - going * (step - 1)};
        const double board = std::min(0.04, rise / steps / 2.0);
        const Interval across{0.0, stair.size.x};
        parts.push_back(
            {across, {tread - board, tread}, run, stair.colour.value_or(palette::kTimber), false, Role::Stair});
        parts.push_back({across,
                         {std::max(0.0, tread - 2.0 * rise / steps), tread - board},
                         run,
                         palette::kFrame,
                         false,
                         Role::Stair});
        for (const double edge : {0.0, stair.size.x - post}) {
            if (balustrade > 0.3) {
                parts.push_back({{edge, edge + post},
                                 {tread, tread + balustrade},
                                 {run.from, run.from + post},
                                 palette::kFrame,
                                 false,
                                 Role::Baluster});
            }
        }
    }
    return parts;
}

Polygon outlineOf(const Box& box, const ShapePart& part) {
    const Vec2 centre = onPlan(box.position) + box.widthAxis() * (part.x.middle() - box.size.x / 2.0) +
                        box.depthAxis() * (part.z.middle() - box.size.z / 2.0);
    if (!part.round) {
        return rectangle(centre, box.widthAxis(), part.x.length(), part.z.length());
    }
    Polygon ellipse;
    for (int i = 0; i < kRoundSides; ++i) {
        const Vec2 spoke = rotated({0.5, 0.0}, toRadians(360.0 * i / kRoundSides));
        ellipse.push_back(centre + box.widthAxis() * (spoke.x * part.x.length()) +
                          box.depthAxis() * (spoke.y * part.z.length()));
    }
    return ellipse;
}

}  // namespace

Prism envelopeOf(const Plan& plan, const Box& box) {
    const double bottom = plan[box.level].elevation + box.position.y;
    return {rectangle(onPlan(box.position), box.widthAxis(), box.size.x, box.size.z), bottom, {bottom + box.size.y}};
}

Body boxBody(const Plan& plan, BoxId box) {
    const Box& data = plan[box];
    const bool isStair = data.shape == kStairShape;
    const double bottom = plan[data.level].elevation + data.position.y;
    Body body{data.level, {}};
    for (const ShapePart& part : isStair ? stairParts(plan, data) : partsOf(data)) {
        body.solids.push_back({{outlineOf(data, part), bottom + part.y.from, {bottom + part.y.to}},
                               ElementRef::of(box),
                               part.role,
                               Paint::plain(part.colour)});
    }
    return body;
}

}  // namespace clearspan
