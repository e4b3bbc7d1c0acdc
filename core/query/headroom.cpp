#include "core/query/headroom.h"

#include <algorithm>
#include "core/derive/box_shape.h"
#include "core/derive/catalogue.h"
#include "core/derive/pitch_line.h"
#include "core/derive/stair_shape.h"
#include "core/geometry/triangulate.h"
#include "core/query/ceilings.h"
#include "core/query/closeness.h"
#include "core/query/stair_landing.h"
#include "core/query/standing.h"

namespace clearspan {
namespace {

/// Less of an overlap on the plan is a graze, as of a worktop's edge or a stringer.
constexpr double kGraze = 0.005;

/// The points of a tilted solid that are over `outline`, among which is its lowest there.
std::vector<Vec3> pointsOver(const Polygon& outline, const Prism& tilted) {
    std::vector<Vec3> points;
    for (const Vec2 corner : outline) {
        if (const std::optional<Passage> through = passage(tilted, {atHeight(corner, 0.0), kUp}, 0.0)) {
            points.push_back(atHeight(corner, through->distances.from));
        }
    }
    const auto addEdge = [&](Vec3 from, Vec3 to) {
        const double run = glm::distance(onPlan(from), onPlan(to));
        const std::optional<Interval> over =
            run > kTouching ? crossing(outline, {onPlan(from), onPlan(to - from) / run}) : std::nullopt;
        if (over && over->overlap({0.0, run}) > kTouching) {
            points.push_back(glm::mix(from, to, std::max(0.0, over->from) / run));
            points.push_back(glm::mix(from, to, std::min(run, over->to) / run));
        }
    };
    const auto low = [&](Vec2 corner) { return tilted.inWorld(atHeight(corner, tilted.bottomAt(corner))); };
    const auto high = [&](Vec2 corner) { return tilted.inWorld(atHeight(corner, tilted.top.at(corner))); };
    for (const auto [corner, next] : sidesOf(tilted.outline)) {
        addEdge(low(corner), low(next));
        addEdge(high(corner), high(next));
        addEdge(low(corner), high(corner));
    }
    return points;
}

/// The points of a solid's underside that are over `outline`, among which is its lowest there.
std::vector<Vec3> undersideOver(const Polygon& outline, const Prism& prism) {
    return prism.frame ? pointsOver(outline, prism) : mapped<Vec3>(clippedTo(outline, prism.outline), [&](Vec2 corner) {
        return atHeight(corner, prism.bottomAt(corner));
    });
}

/// The middle of the points that are least by `measure`.
Vec2 middleOfLeast(std::vector<Vec3> points, const auto& measure) {
    const double least = measure(std::ranges::min(points, {}, measure));
    std::erase_if(points, [&](Vec3 point) { return measure(point) > least + kTolerance; });
    Vec2 middle{};
    for (const Vec3 point : points) {
        middle += onPlan(point) / static_cast<double>(points.size());
    }
    return middle;
}

/// How low `above` comes over the top of `below`.
std::optional<UprightGap> gapBetween(const Prism& below, const Solid& above, double leastOverlap) {
    const double top = below.top.height;
    const std::optional<Prism> shadow =
        above.prism.frame ? uprightPart(above.prism, {top - kHighestCeiling, top + kHighestCeiling}) : above.prism;
    if (!shadow || penetration(below.outline, shadow->outline) <= leastOverlap) {
        return std::nullopt;
    }
    if (!above.prism.frame && !above.prism.soffit) {
        const Vec3 middle = Bounds::of(clippedTo(below.outline, above.prism.outline), top, top).centre();
        return UprightGap{withoutNoise(above.prism.bottom - top), middle, above.owner};
    }
    const std::vector<Vec3> points = undersideOver(below.outline, above.prism);
    const auto heightOf = [](Vec3 point) { return point.y; };
    if (points.empty() || (above.prism.soffit && std::ranges::max(points, {}, heightOf).y < below.bottom - kTouching)) {
        return std::nullopt;
    }
    const double lowest = std::ranges::min(points, {}, heightOf).y;
    // Where a roof comes down past the underside, all of the height is in its way.
    return UprightGap{withoutNoise((above.prism.soffit ? std::max(lowest, below.bottom) : lowest) - top),
                      atHeight(middleOfLeast(points, heightOf), top), above.owner};
}

/// Of the solids over `below`, the nearest that `counts(solid, metres)`.
template <class Filter>
std::optional<UprightGap> lowestOver(const Building& building, const Prism& below, double leastOverlap, Filter counts) {
    Bounds column = below.bounds();
    column.high.y += kHighestCeiling;
    std::optional<UprightGap> lowest;
    for (const Solid* solid : building.solidsWithin(column)) {
        const auto isNearer = [&](double metres) {
            return (!lowest || metres < lowest->metres) && counts(*solid, metres);
        };
        // Most are ruled out by their height alone, which is quick.
        const std::optional<UprightGap> gap = solid->prism.frame || isNearer(solid->prism.bottom - below.top.height)
                                                  ? gapBetween(below, *solid, leastOverlap)
                                                  : std::nullopt;
        if (gap && isNearer(gap->metres)) {
            lowest = gap;
        }
    }
    return lowest;
}

bool isOfAnotherBox(const Plan& plan, const Solid& solid, BoxId box) {
    return solid.owner.is<Box>() && !isServicePoint(plan[BoxId{solid.owner.id}]) &&
           plan.ancestryOf(BoxId{solid.owner.id}).back() != plan.ancestryOf(box).back();
}

/// How low `above` comes over the pitch line of one step. It is negative where it dips under that line.
std::optional<UprightGap> gapOverPitch(const PitchedStep& step, const Solid& above) {
    if (!above.prism.frame && penetration(step.outline, above.prism.outline) <= kTolerance) {
        return std::nullopt;
    }
    const std::vector<Vec3> underside = undersideOver(step.outline, above.prism);
    const auto lower = std::ranges::count_if(underside, [&](Vec3 point) { return point.y < step.tread - kTouching; });
    // What reaches below the tread stands beside the stair or under it, unless it is a roof that comes down through it.
    if (lower == std::ssize(underside) || (lower > 0 && !above.prism.soffit)) {
        return std::nullopt;
    }
    const auto heightAt = [&](Vec3 point) { return point.y - step.heightAt(onPlan(point)); };
    const Vec2 middle = middleOfLeast(underside, heightAt);
    return UprightGap{withoutNoise(heightAt(std::ranges::min(underside, {}, heightAt))),
                      atHeight(middle, step.heightAt(middle)), above.owner};
}

/// Only the building and other stairs count over the top landing. The walls and columns that stand on it bound it.
bool hangsOverLanding(const Plan& plan, const Building& building, const Solid& solid, const UprightGap& gap,
                      LevelId level) {
    if (!stopsTape(solid.role)) {
        return isStair(plan[plan.ancestryOf(BoxId{solid.owner.id}).back()]);
    }
    return solid.role == Role::Wall ? building.bodyOf(solid.owner)->level != level
                                    : solid.role == Role::Ceiling || gap.metres > kTouching;
}

/// Leaves of each step only a strip along the line, which is too narrow for a tape to tell from the line itself.
void narrowTo(std::vector<PitchedStep>& steps, const Line& line) {
    constexpr double kStrip = 2.0 * kHair;
    const Vec2 left = leftOf(line.direction);
    for (PitchedStep& step : steps) {
        const std::optional<Interval> over = crossing(step.outline, line);
        step.outline = over && over->length() > kSliver
                           ? Polygon{line.at(over->from), line.at(over->from) + left * kStrip,
                                     line.at(over->to) + left * kStrip, line.at(over->to)}
                           : Polygon();
    }
    std::erase_if(steps, [](const PitchedStep& step) { return step.outline.empty(); });
}

/// Calls `visit` for each step with each thing over it, and the least gap between the two. With a line, only what is
/// over that counts. What is more than `reach` over a step may be left out.
void forEachOverStair(const Plan& plan, const Building& building, BoxId stair, const std::optional<Line>& line,
                      double reach,
                      const std::function<void(const PitchedStep&, const Solid&, const UprightGap&)>& visit) {
    std::vector<PitchedStep> steps = pitchedStepsOf(plan, stair, kGraze);
    TopLanding landing = topLandingOf(plan, building, stair, kGraze);
    if (line) {
        narrowTo(steps, *line);
        narrowTo(landing.parts, *line);
    }
    const std::size_t firstOfLanding = steps.size();
    append(steps, landing.parts);
    const std::vector<Bounds> columns = mapped<Bounds>(steps, [&](const PitchedStep& step) {
        const double top = extentOf(step.outline, [&](Vec2 corner) { return step.heightAt(corner); }).to;
        return Bounds::of(step.outline, step.tread, top + reach);
    });
    Bounds whole;
    std::ranges::for_each(columns, [&](const Bounds& column) { whole.add(column); });
    for (const Solid* solid : steps.empty() ? std::vector<const Solid*>{} : building.solidsWithin(whole)) {
        if (!stopsTape(solid->role) && !isOfAnotherBox(plan, *solid, stair)) {
            continue;
        }
        const auto standsOn = [&](const PitchedStep& step) {
            const BoxId root = plan.ancestryOf(BoxId{solid->owner.id}).back();
            return std::abs(envelopeOf(plan, root).bottom - step.tread) < kTouching;
        };
        const Bounds bounds = solid->prism.bounds();
        for (std::size_t i = 0; i < steps.size(); ++i) {
            const std::optional<UprightGap> gap =
                bounds.overlaps(columns[i]) ? gapOverPitch(steps[i], *solid) : std::nullopt;
            if (gap && (stopsTape(solid->role) || !standsOn(steps[i])) &&
                (i < firstOfLanding || hangsOverLanding(plan, building, *solid, *gap, landing.level))) {
                visit(steps[i], *solid, *gap);
            }
        }
    }
}

void keepLeast(std::optional<UprightGap>& least, const UprightGap& gap) {
    // Of equal gaps the lowest is taken, so that the place does not depend on the order of the solids.
    const auto rankOf = [](const UprightGap& each) { return std::pair(each.metres, each.foot.y); };
    least = !least || rankOf(gap) < rankOf(*least) ? gap : least;
}

/// Anything that starts lower is a step, a plinth or a pier beside the box.
double lowestOverheadOf(const Plan& plan, BoxId box) {
    const double bottom = envelopeOf(plan, box).bottom;
    return std::max(std::min(plan[plan[box].level].elevation, bottom) + 0.5, bottom - kTouching);
}

}  // namespace

bool isOverhead(const Plan& plan, const Building& building, const Solid& solid, BoxId box) {
    const bool isOwnFloor =
        solid.role == Role::Floor && solid.owner.is<Room>() && building.bodyOf(solid.owner)->level == plan[box].level;
    // A column or a breast on a raised floor starts level with what stands beside it.
    const double least = lowestOverheadOf(plan, box) + (solid.role == Role::Member ? 2.0 * kTouching : 0.0);
    return !isOwnFloor && solid.prism.bounds().low.y > least;
}

std::optional<UprightGap> gapToCeiling(const Plan& plan, const Building& building, BoxId box) {
    /// A piece with more parts than this, such as a long row, is taken as its whole box.
    constexpr std::size_t kMostParts = 200;
    const Prism own = envelopeOf(plan, box);
    const double lowestSlab = lowestOverheadOf(plan, box);
    const auto gapOver = [&](const Prism& below) {
        return lowestOver(building, below, kTouching, [&](const Solid& solid, double metres) {
            if (solid.owner.is<Box>() && !isOfAnotherBox(plan, solid, box)) {
                return false;
            }
            if (solid.role == Role::Ceiling && solid.prism.soffit) {
                return true;
            }
            if (solid.role == Role::Member || solid.role == Role::Floor) {
                return isOverhead(plan, building, solid, box);
            }
            // A piece in a wall of its own level is not too tall for it, but a wall upstairs hangs over it as a slab
            // does.
            const bool isBeside = solid.role == Role::Wall && building.bodyOf(solid.owner)->level == plan[box].level;
            return stopsTape(solid.role) && (!isBeside || metres >= -kTouching) &&
                   below.top.height + metres > lowestSlab;
        });
    };
    const std::optional<UprightGap> whole = gapOver(own);
    // The foot of a bed may lie under a slope or a beam that its headboard would not pass.
    std::vector<Prism> parts;
    for (const BoxId member : whole && !whole->with.is<Room>() ? plan.familyOf(box) : std::vector<BoxId>{}) {
        append(parts, mapped<Prism>(building.bodyOf(member)->solids, &Solid::prism));
    }
    if (parts.size() < 2 || parts.size() > kMostParts ||
        std::ranges::any_of(parts, [](const Prism& part) { return part.frame.has_value(); })) {
        return whole;
    }
    std::optional<UprightGap> least;
    for (const Prism& part : parts) {
        const std::optional<UprightGap> gap = gapOver({part.outline, own.bottom, {part.bounds().high.y}});
        least = gap && (!least || gap->metres < least->metres) ? gap : least;
    }
    return least;
}

std::optional<UprightGap> gapToBoxAbove(const Plan& plan, const Building& building, BoxId box) {
    return lowestOver(building, envelopeOf(plan, box), kGraze, [&](const Solid& solid, double metres) {
        return metres >= -kTouching && isOfAnotherBox(plan, solid, box);
    });
}

std::optional<UprightGap> gapToBoxBelow(const Plan& plan, const Building& building, BoxId box) {
    const Solid own{envelopeOf(plan, box)};
    const double least = floorUnder(plan, building, box) + kRug;
    std::optional<UprightGap> nearest;
    for (const Solid* solid : building.solidsWithin(Bounds::of(own.prism.outline, least, own.prism.bottom))) {
        const bool isShelf = !solid->prism.frame && solid->prism.top.isLevel() && isOfAnotherBox(plan, *solid, box);
        const std::optional<UprightGap> gap = isShelf ? gapBetween(solid->prism, own, kGraze) : std::nullopt;
        if (gap && gap->metres >= -kTouching && (!nearest || gap->metres < nearest->metres)) {
            nearest = {gap->metres, gap->foot, solid->owner};
        }
    }
    return nearest;
}

std::optional<UprightGap> leastHeightIn(const Plan& plan, const Building& building, const Room& room) {
    // Nothing over the room's own ceiling is the least, so the storeys above need not be searched.
    const std::vector<const Solid*> overhead =
        solidsOver(plan, building, room, {room.floor + kTouching, room.ceiling.value_or(room.floor + kHighestCeiling)});
    std::optional<UprightGap> least;
    for (const Triangle& part : triangulate(room.clear)) {
        const Prism floor{part.corners, room.floor, {room.floor}};
        for (const Solid* solid : overhead) {
            const bool mayBeLower =
                solid->prism.frame || !least || solid->prism.bottom - room.floor < least->metres - kTolerance;
            const std::optional<UprightGap> gap = mayBeLower ? gapBetween(floor, *solid, kTouching) : std::nullopt;
            // Anything else that reaches the floor stands on it, but a slope leaves no height where it comes down.
            const auto slopesToFloor = [&] {
                return solid->role == Role::Ceiling &&
                       std::ranges::any_of(undersideOver(floor.outline, solid->prism),
                                           [&](Vec3 point) { return point.y > room.floor + kTouching; });
            };
            if (gap && (!least || gap->metres < least->metres) && (gap->metres > kTouching || slopesToFloor())) {
                least = gap;
                least->metres = std::max(0.0, least->metres);
            }
        }
    }
    return least;
}

std::optional<UprightGap> headroomOnStair(const Plan& plan, const Building& building, BoxId stair) {
    std::optional<UprightGap> least;
    // The nearest storeys nearly always hold the answer, and a tall building has many more.
    constexpr double kTwoStoreys = 6.0;
    for (const double reach : {kTwoStoreys, kHighestCeiling}) {
        forEachOverStair(plan, building, stair, std::nullopt, reach,
                         [&](const PitchedStep&, const Solid&, const UprightGap& gap) { keepLeast(least, gap); });
        if (least && least->metres <= reach) {
            break;
        }
    }
    if (least) {
        least->metres = std::max(0.0, least->metres);
    }
    return least;
}

std::vector<UprightGap> headroomOnStairAlong(const Plan& plan, const Building& building, BoxId stair,
                                             const Line& line) {
    const std::optional<StairLayout> layout = placedLayoutOf(plan, stair);
    std::optional<UprightGap> overSteps;
    std::optional<UprightGap> atTop;
    forEachOverStair(plan, building, stair, line, kHighestCeiling,
                     [&](const PitchedStep& step, const Solid&, const UprightGap& gap) {
                         keepLeast(step.tread < layout.value().top() - layout.value().rise / 2.0 ? overSteps : atTop,
                                   gap);
                     });
    // Under a level ceiling, the last step has all but the same as the top.
    if (overSteps && atTop && Interval{0.0, 2.0 * kGraze}.contains(overSteps->metres - atTop->metres)) {
        overSteps.reset();
    }
    std::vector<UprightGap> gaps;
    for (std::optional<UprightGap> gap : {overSteps, atTop}) {
        if (gap && (gaps.empty() || gap->metres < gaps[0].metres)) {
            gap->metres = std::max(0.0, gap->metres);
            gaps.push_back(*gap);
        }
    }
    return gaps;
}

std::vector<Region> partsLowerThan(const Plan& plan, const Building& building, BoxId stair, double headroom) {
    std::vector<Polygon> parts;
    forEachOverStair(
        plan, building, stair, std::nullopt, headroom,
        [&](const PitchedStep& step, const Solid& above, const UprightGap& gap) {
            if (gap.metres >= headroom - kTouching) {
                return;
            }
            const Polygon under = convexHull(mapped<Vec2>(undersideOver(step.outline, above.prism), onPlan));
            parts.push_back(
                above.prism.frame ? under : whereHigher(under, step.pitch.raised(headroom), above.prism.underside()));
        });
    std::erase_if(parts, [](const Polygon& part) { return part.size() < 3; });
    // The last tread's margin would leave a crack before the floor above.
    std::vector<Polygon> grown;
    for (const Region& part : difference(parts, {})) {
        append(grown, ringsOf(shrunk(part, -kGraze)));
    }
    std::vector<Region> closed;
    for (const Region& whole : difference(grown, {})) {
        append(closed, shrunk(whole, kGraze));
    }
    return closed;
}

}  // namespace clearspan
