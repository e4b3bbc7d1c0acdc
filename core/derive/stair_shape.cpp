#include "core/derive/stair_shape.h"

#include <algorithm>

#include "core/derive/palette.h"

namespace clearspan {
namespace {

constexpr double kUsualRiser = 0.185;
constexpr double kUsualGoing = 0.25;

/// To the highest floor that the stair reaches; what is left of its height is the balustrade.
double climbOf(const Plan& plan, const Box& stair, double bottom) {
    double climb = stair.size.y;
    for (const LevelId level : plan.levelsUpward()) {
        const double above = plan[level].elevation - bottom;
        if (above > stair.size.y / 2.0 && above <= stair.size.y + kTolerance) {
            climb = above;
        }
    }
    return climb;
}

int usualSteps(double climb) {
    return std::clamp(static_cast<int>(std::lround(climb / kUsualRiser)), 1, static_cast<int>(kMostSteps));
}

/// Copies `tread` with its extent `along` stepping from `from` to `to`.
void addFlight(StairLayout& layout, StairLayout::Tread tread, Interval StairLayout::Tread::*along, double from,
               double to, int steps) {
    for (int step = 0; step < steps; ++step) {
        const double near = from + (to - from) * step / steps;
        const double far = from + (to - from) * (step + 1) / steps;
        tread.*along = {std::min(near, far), std::max(near, far)};
        layout.treads.push_back(tread);
    }
    layout.going = std::min(layout.going, std::abs(to - from) / steps);
}

}  // namespace

std::optional<StairForm> stairFormOf(const Box& box) {
    const auto* found = std::ranges::find(kStairShapes, box.shape);
    return found != kStairShapes.end() && !box.appearance
               ? std::optional(static_cast<StairForm>(found - kStairShapes.begin()))
               : std::nullopt;
}

StairLayout layoutOf(const Plan& plan, const Box& stair, double bottom) {
    using Tread = StairLayout::Tread;
    const StairForm form = stairFormOf(stair).value();
    const double climb = climbOf(plan, stair, bottom);
    const int steps = std::max(stair.flights ? static_cast<int>(stair.flights->steps) : usualSteps(climb),
                               form == StairForm::Straight ? 1 : 3);
    const double width = stair.size.x;
    const double depth = stair.size.z;
    const double flight = form == StairForm::Straight ? width
                                                      : std::min({stair.flights.value_or(Flights{}).width, depth * 0.9,
                                                                  width * (form == StairForm::U ? 0.5 : 0.9)});
    const double half = flight / 2.0;

    StairLayout layout{.flightWidth = flight, .rise = climb / steps, .going = depth};
    if (form == StairForm::Straight) {
        addFlight(layout, {{0.0, width}, {}}, &Tread::z, depth, 0.0, steps);
        layout.walkingLine = {{half, depth}, {half, 0.0}};
        return layout;
    }
    const double share = form == StairForm::U ? 0.5 : (depth - flight) / (depth + width - 2.0 * flight);
    const int lower = std::clamp(static_cast<int>(std::lround((steps - 1) * share)), 1, steps - 2);
    addFlight(layout, {{0.0, flight}, {}}, &Tread::z, depth, flight, lower);
    layout.treads.push_back({{0.0, form == StairForm::U ? width : flight}, {0.0, flight}});
    if (form == StairForm::U) {
        addFlight(layout, {{width - flight, width}, {}}, &Tread::z, flight, depth, steps - 1 - lower);
        layout.walkingLine = {{half, depth}, {half, half}, {width - half, half}, {width - half, depth}};
    } else {
        addFlight(layout, {{}, {0.0, flight}}, &Tread::x, flight, width, steps - 1 - lower);
        layout.walkingLine = {{half, depth}, {half, half}, {width, half}};
    }
    if (stair.mirrored) {
        for (Tread& tread : layout.treads) {
            tread.x = {width - tread.x.to, width - tread.x.from};
        }
        for (Vec2& point : layout.walkingLine) {
            point.x = width - point.x;
        }
    }
    return layout;
}

std::vector<ShapePart> stairParts(const Plan& plan, const Box& stair, double bottom) {
    const StairLayout layout = layoutOf(plan, stair, bottom);
    const double balustrade = stair.size.y - layout.rise * static_cast<double>(layout.treads.size());
    const double post = std::min({0.025, layout.going / 2.0, stair.size.x / 4.0});
    const double board = std::min(0.04, layout.rise / 2.0);
    std::vector<ShapePart> parts;
    for (std::size_t step = 0; step < layout.treads.size(); ++step) {
        const auto [x, z] = layout.treads[step];
        const double top = layout.rise * static_cast<double>(step + 1);
        parts.push_back({x, {top - board, top}, z, stair.colour.value_or(palette::kTimber), false, Role::Stair});
        parts.push_back(
            {x, {std::max(0.0, top - 2.0 * layout.rise), top - board}, z, palette::kFrame, false, Role::Stair});
        for (const double edge : {x.from, x.to - post}) {
            if (balustrade > 0.3) {
                parts.push_back({{edge, edge + post},
                                 {top, top + balustrade},
                                 {z.from, z.from + post},
                                 palette::kFrame,
                                 false,
                                 Role::Baluster});
            }
        }
    }
    return parts;
}

}  // namespace clearspan
