#include "core/derive/pitch_line.h"

#include "core/derive/box_place.h"
#include "core/derive/stair_shape.h"

namespace clearspan {
namespace {

constexpr double kBeforeNosing = 1e-5;
/// In a stair's frame, the way up its first flight.
constexpr Vec2 kTowardsBack{0.0, -1.0};

StairLayout layoutOfRepeater(const Plan& plan, BoxId stair, Vec3 size) {
    const auto steps = static_cast<double>(repeatOffsets(plan, stair).size());
    StairLayout layout{.rise = size.y / steps, .going = size.z / steps};
    for (int step = 0; step < steps; ++step) {
        const double nosing = size.z - layout.going * step;
        layout.treads.push_back({{stringerFor(size.x), size.x - stringerFor(size.x)}, {nosing - layout.going, nosing}});
    }
    return layout;
}

Vec2 wayBetween(const StairLayout::Tread& from, const StairLayout::Tread& to) {
    return from.z.overlap(to.z) > kTolerance ? Vec2(std::copysign(1.0, to.x.middle() - from.x.middle()), 0.0)
                                             : Vec2(0.0, std::copysign(1.0, to.z.middle() - from.z.middle()));
}

}  // namespace

std::vector<PitchedStep> pitchedStepsOf(const Plan& plan, BoxId stair, double margin) {
    const Block block = blockOf(plan, stair);
    Box box = plan[stair];
    box.size = block.size;
    if (!block.frame.isUpright() || (!box.repeater && !stairFormOf(box))) {
        return {};
    }
    const double bottom = block.frame.origin.y;
    const StairLayout layout = box.repeater ? layoutOfRepeater(plan, stair, box.size) : layoutOf(plan, box, bottom);
    const Frame corner = block.frame.movedBy({-box.size.x / 2.0, 0.0, -box.size.z / 2.0});
    std::vector<PitchedStep> steps;
    for (std::size_t i = 0; i < layout.treads.size(); ++i) {
        const auto [x, z] = layout.treads[i];
        const Vec2 way = i == 0 ? kTowardsBack : wayBetween(layout.treads[i - 1], layout.treads[i]);
        const bool climbsOn = i + 1 < layout.treads.size() && wayBetween(layout.treads[i], layout.treads[i + 1]) == way;
        const double going = way.x != 0.0 ? x.length() : z.length();
        const double width = way.x != 0.0 ? z.length() : x.length();

        const Vec2 ahead = onPlan(corner.direction(atHeight(way, 0.0)));
        const Vec2 nosing = onPlan(corner.point({x.middle(), 0.0, z.middle()})) - ahead * (going / 2.0);
        const Interval run{-kBeforeNosing, climbsOn ? going : std::max(going / 2.0, going - margin)};
        const double tread = bottom + layout.rise * static_cast<double>(i + 1);
        steps.push_back(
            {rectangle(nosing + ahead * run.middle(), ahead, run.length(), std::max(width / 2.0, width - 2.0 * margin)),
             tread,
             {tread, nosing, climbsOn ? ahead * (layout.rise / going) : Vec2()}});
    }
    return steps;
}

}  // namespace clearspan
