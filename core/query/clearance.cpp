#include "core/query/clearance.h"

#include "core/derive/box_shape.h"

#include <algorithm>
#include "core/geometry/extent.h"
#include "core/query/closeness.h"

namespace clearspan {
namespace {

constexpr double kRange = 15.0;
/// Less is a graze, as of a piece that is a hair into the one beside it or under it.
constexpr double kLeastWidth = 0.005;
constexpr double kLeastHeight = 0.025;

struct Approach {
    double gap = 1e9;
    Interval contact;  // across the path
};

Line lane(const Line& path, double lateral) { return {path.point + leftOf(path.direction) * lateral, path.direction}; }

/// Both outlines are convex, so the gap is least abreast of a corner of one of them.
std::optional<Approach> approach(const Polygon& mover, const Polygon& obstacle, const Line& path) {
    const Interval own = lateralsOf(mover, path);
    const Interval other = lateralsOf(obstacle, path);
    if (own.overlap(other) < std::min(kLeastWidth, own.length() / 2.0) - kFlush) {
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
            if (meeting->middle() < leaving->middle() + kFlush) {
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

/// The part of a wall that is at the heights of the box.
struct WallPart {
    WallId wall;
    Prism prism;
    /// The wall's centre line there.
    Line line;
};

std::vector<WallPart> wallPartsIn(const Plan& plan, const Building& building, BoxId box, const Bounds& area) {
    const Prism own = envelopeOf(plan, box);
    std::vector<WallPart> parts;
    for (const Solid* solid : building.solidsWithin(area)) {
        if (!solid->owner.is<Wall>() || solid->role != Role::Wall) {
            continue;
        }
        const WallId wall{solid->owner.id};
        // Under a sloping top, only the part that is high enough counts.
        const std::optional<Prism> part =
            solid->prism.top.isLevel() ? solid->prism : uprightPart(solid->prism, {own.bottom, own.top.height});
        if (part && Interval{part->bottom, part->top.height}.overlap({own.bottom, own.top.height}) > kTouching &&
            (!standsOver(plan, wall, box) || penetration(own.outline, part->outline) <= kTouching)) {
            parts.push_back({wall, *part, plan.centreLine(wall).tangentNear(onPlan(part->bounds().centre()))});
        }
    }
    return parts;
}

/// The piers, sills and walls that make up one face.
bool areInLine(const Plan& plan, const WallPart& one, const WallPart& other) {
    const double half = plan[one.wall].thickness / 2.0;
    return one.wall == other.wall || (nearlyParallel(one.line.direction, other.line.direction) &&
                                      lateralsOf(other.prism.outline, one.line).overlap({-half, half}) > kFlush);
}

double wayOutOf(Interval own, Interval other) { return std::min(own.to - other.from, other.to - own.from); }

/// Keeps a wall that the box overlaps only if the path is the way out of it: square to a face that the box has sunk
/// into, or along a wall whose end it clips. A tape along a face does not stop at the jambs and joints in it.
void dropWallsBeside(std::vector<WallPart>& parts, const Plan& plan, const Polygon& own, Vec2 direction) {
    const auto runsAlong = [&](const WallPart& part) {
        return std::abs(glm::dot(part.line.direction, direction)) > std::sqrt(0.5) + kFlush;
    };
    const auto isOverlapped = [&](const WallPart& part) { return penetration(own, part.prism.outline) > kTouching; };
    const std::vector<WallPart> overlapped = filtered(parts, isOverlapped);
    for (const WallPart& part : overlapped) {
        Intervals stretches;
        for (const WallPart& other : overlapped) {
            if (areInLine(plan, part, other)) {
                stretches.push_back(stationsOf(other.prism.outline, part.line));
            }
        }
        const double sideways = wayOutOf(lateralsOf(own, part.line), lateralsOf(part.prism.outline, part.line));
        const bool isInFace = std::ranges::any_of(merged(stretches, kTouching), [&](Interval stretch) {
            return wayOutOf(stationsOf(own, part.line), stretch) > sideways - kFlush;
        });
        if (isInFace == runsAlong(part)) {
            std::erase_if(parts, [&](const WallPart& other) {
                return areInLine(plan, part, other) && (isInFace ? runsAlong(other) : isOverlapped(other));
            });
        }
    }
}

}  // namespace

bool isRug(const Plan& plan, BoxId box) {
    const Prism own = envelopeOf(plan, box);
    return own.top.height - own.bottom < kRug - kTolerance &&
           own.bottom - plan[plan[box].level].elevation < kRug + kTolerance;
}

bool standsOver(const Plan& plan, WallId wall, BoxId box) {
    constexpr double kLowestStorey = 0.5;
    const double floor = plan[plan[wall].level].elevation;
    return floor >
           std::min(envelopeOf(plan, box).top.height - kTouching, plan[plan[box].level].elevation + kLowestStorey);
}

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
        const Interval theirs{prism.bottom, prism.bounds().high.y};
        const Interval shared{std::max(heights.from, theirs.from), std::min(heights.to, theirs.to)};
        const double graze = std::min({kLeastHeight, heights.length() / 2.0, theirs.length() / 2.0});
        const std::optional<Approach> found =
            shared.length() > graze - kFlush ? approach(own.outline, prism.outline, path) : std::nullopt;
        if (!found || (found->gap < -kFlush && element.is<Box>())) {
            return;
        }
        // Among the piers and sills of one wall, the one that faces most of the box.
        const double facing = (found->contact.length() + kSliver) * shared.length();
        if (!best || found->gap < best->metres - kFlush ||
            (found->gap <= best->metres + kFlush && facing > facingArea)) {
            const Line touching = lane(path, found->contact.middle());
            best = {withoutNoise(found->gap), touching.at(crossing(own.outline, touching).value_or(Interval{}).to),
                    shared, element};
            facingArea = facing;
        }
    };
    std::vector<WallPart> walls = wallPartsIn(plan, building, box, area);
    dropWallsBeside(walls, plan, own.outline, direction);
    for (const WallPart& part : walls) {
        consider(part.prism, ElementRef::of(part.wall));
    }
    for (const BoxId other : building.within<Box>(area)) {
        if (obstacles != Obstacles::WallsAndBoxes || plan.ancestryOf(other).back() == plan.ancestryOf(box).back() ||
            (isRug(plan, other) && !isRug(plan, box))) {
            continue;
        }
        if (plan[other].use == BoxUse::Furniture) {
            consider(envelopeOf(plan, other), ElementRef::of(other));
            continue;
        }
        for (const Solid& solid : building.bodyOf(other)->solids) {
            if (const std::optional<Prism> part = uprightPart(solid.prism, heights)) {
                consider(*part, ElementRef::of(other));
            }
        }
    }
    return best;
}

}  // namespace clearspan
