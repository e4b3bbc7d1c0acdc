#include "core/derive/glazing.h"

#include "core/derive/palette.h"
#include "core/geometry/extent.h"

namespace clearspan {
namespace {

constexpr double kMullion = 0.05;
constexpr double kWidestBay = 1.2;
constexpr double kHalfPane = 0.006;

}  // namespace

void showGlazing(Body& body, const Plan& plan, WallId wall) {
    const CentreLine centre = plan.centreLine(wall);
    const double floor = plan[plan[wall].level].elevation + plan[wall].base;
    const double bay = centre.length() / std::ceil(centre.length() / kWidestBay);
    for (Solid whole : std::exchange(body.solids, {})) {
        const Prism prism = whole.prism;
        const auto show = [&](const Polygon& area, const Slope& below, const Slope& above, Role role) {
            if (Polygon part = whereHigher(area, above, below); !part.empty()) {
                body.solids.push_back({Prism::between(std::move(part), below, above), whole.owner, role,
                                       Paint::plain(role == Role::Glass ? palette::kGlass : palette::kMetal)});
            }
        };
        if (prism.bottom < floor - kTolerance) {
            body.solids.push_back(whole);
            body.solids.back().prism.top = {std::min(floor, prism.bounds().high.y)};
            whole.prism.bottom = floor;
        }
        if (prism.bounds().high.y < floor + kTolerance) {
            continue;
        }
        whole.lining = true;
        body.solids.push_back(whole);

        const Slope foot = whole.prism.underside();
        const Line line = centre.tangentNear(middleOf(prism.outline));
        const Vec2 left = leftOf(line.direction);
        show(clipped(clipped(prism.outline, {line.point + left * kHalfPane, left}),
                     {line.point - left * kHalfPane, -left}),
             foot, prism.top, Role::Glass);
        show(prism.outline, foot, foot.raised(kMullion), Role::Frame);
        show(prism.outline, prism.top.raised(-kMullion), prism.top, Role::Frame);
        const Interval stations = extentOf(prism.outline, [&](Vec2 corner) { return centre.stationOf(corner); });
        for (auto i = static_cast<int>(std::floor(stations.from / bay)); i * bay < stations.to + kMullion; ++i) {
            const Polygon post =
                rectangle(centre.pointAt(i * bay), centre.tangentAt(i * bay), kMullion, 2.0 * plan[wall].thickness);
            show(clippedTo(prism.outline, post), foot.raised(kMullion), prism.top.raised(-kMullion), Role::Frame);
        }
    }
}

}  // namespace clearspan
