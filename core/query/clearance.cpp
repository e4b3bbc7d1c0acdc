#include "core/query/clearance.h"

#include "core/derive/box_shape.h"

#include <algorithm>
#include "core/geometry/extent.h"

namespace clearspan {
namespace {

constexpr double kRange = 15.0;
/// Less is a graze: a piece that is a hair into the wall beside it, or the edge of a rug.
constexpr double kLeastWidth = 0.005;
constexpr double kLeastHeight = 0.025;
constexpr double kFlush = 1e-6;

struct Approach {
    double gap = 1e9;
    Interval contact;  // across the path
};

Line lane(const Line& path, double lateral) { return {path.point + leftOf(path.direction) * lateral, path.direction}; }

/// Both outlines are convex, so the gap is least abreast of a corner of one of them.
std::optional<Approach> approach(const Polygon& mover, const Polygon& obstacle, const Line& path) {
    const Interval own = lateralsOf(mover, path);
    const Interval other = lateralsOf(obstacle, path);
    if (own.overlap(other) < std::min(kLeastWidth, own.length() / 2.0)) {
        return std::nullopt;
    }
    Approach nearest;
    for (const Polygon* polygon : {&mover, &obstacle}) {
        for (const Vec2 corner : *polygon) {
            const double lateral =
                std::clamp(path.lateralOf(corner), std::max(own.from, other.from), std::min(own.to, other.to));
            const std::optional<Interval> leaving = crossing(mover, lane(path, lateral));
            const std::optional<Interval> meeting = crossing(obstacle, lane(path, lateral));
            if (!leaving || !meeting) {
                continue;
            }
            if (meeting->from < leaving->middle() - kFlush) {
                return std::nullopt;  // beside or behind the box
            }
            if (const double gap = meeting->from - leaving->to; gap < nearest.gap - kFlush) {
                nearest = {gap, {lateral, lateral}};
            } else if (gap <= nearest.gap + kFlush) {
                nearest.contact = {std::min(nearest.contact.from, lateral), std::max(nearest.contact.to, lateral)};
            }
        }
    }
    return nearest.gap <= kRange ? std::optional(nearest) : std::nullopt;
}

}  // namespace

std::optional<Clearance> clearanceOf(const Plan& plan, const Building& building, BoxId box, Vec2 direction,
                                     Obstacles obstacles) {
    const Prism own = envelopeOf(plan, box);
    const Interval heights{own.bottom, own.top.height};
    const Line path{onPlan(own.bounds().centre()), direction};
    Bounds area = own.bounds();
    area.add(Bounds{area.low + atHeight(direction * kRange, 0.0), area.high + atHeight(direction * kRange, 0.0)});

    std::optional<Clearance> best;
    double facingArea = 0.0;
    const auto consider = [&](const Prism& prism, ElementRef element) {
        const Interval shared{std::max(heights.from, prism.bottom), std::min(heights.to, prism.bounds().high.y)};
        const std::optional<Approach> found = shared.length() >= std::min(kLeastHeight, heights.length() / 2.0)
                                                  ? approach(own.outline, prism.outline, path)
                                                  : std::nullopt;
        if (!found || (found->gap < -kFlush && element.kind == ElementKind::Box)) {
            return;
        }
        // Among the piers and sills of one wall, the one that faces most of the box.
        const double facing = (found->contact.length() + 1e-3) * shared.length();
        if (!best || found->gap < best->metres - kFlush ||
            (found->gap <= best->metres + kFlush && facing > facingArea)) {
            const Line touching = lane(path, found->contact.middle());
            best = {withoutNoise(found->gap), touching.at(crossing(own.outline, touching).value_or(Interval{}).to),
                    shared, element};
            facingArea = facing;
        }
    };
    for (const ElementRef element : building.elementsWithin(area)) {
        if (element.kind == ElementKind::Wall) {
            for (const Solid& solid : building.bodyOf(element)->solids) {
                if (solid.role == Role::Wall) {
                    consider(solid.prism, element);
                }
            }
        } else if (element.kind == ElementKind::Box && obstacles == Obstacles::WallsAndBoxes &&
                   plan.ancestryOf(BoxId{element.id}).back() != plan.ancestryOf(box).back()) {
            if (plan[BoxId{element.id}].use == BoxUse::Furniture) {
                consider(envelopeOf(plan, BoxId{element.id}), element);
                continue;
            }
            for (const Solid& solid : building.bodyOf(element)->solids) {
                if (const std::optional<Prism> part = uprightPart(solid.prism, heights)) {
                    consider(*part, element);
                }
            }
        }
    }
    return best;
}

}  // namespace clearspan
