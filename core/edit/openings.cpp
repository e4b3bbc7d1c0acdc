// Adds and changes doors, windows, passages and niches.
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/edit/elements.h"
#include "core/edit/require_length.h"
#include "core/edit/wall_graph.h"
#include "core/query/opening_fit.h"
#include "core/query/opening_sides.h"

namespace clearspan {
namespace {

/// For an opening that is given a sill, having had none.
constexpr double kUsualSill = 0.9;

void requireSizes(const Plan& plan, const Opening& opening) {
    requireLength(plan, term("An opening's width"), opening.width, 0.01);
    requireLength(plan, term("An opening's height"), opening.height, 0.01);
    requireLength(plan, term("An arch's rise"), opening.arch, 0.0);
    requireLength(plan, term("A splay"), opening.splay, 0.0);
    requireLength(plan, term("A niche's depth"), opening.depth, kSmallestSize);
}

/// An arch gets flatter with an opening that gets too small for it.
Opening withArchThatFits(Opening opening) {
    opening.arch = std::min(opening.arch, opening.highestArch());
    return opening;
}

void requireFit(Transaction& transaction, OpeningId id, double toleratedMisfit) {
    const Plan& plan = transaction.plan();
    const Building& building = transaction.building();
    const double misfit = misfitOf(plan, building, id);
    if (misfit <= toleratedMisfit + kHair) {
        return;
    }
    const auto text = [&](double metres) { return formatLength(metres, plan.units()); };
    if (const double depth = breakThroughOf(plan, id); depth > kHair) {
        throw Error(
            phrase("The niche would break through its wall. It can be at most %1 deep.", text(plan[id].depth - depth)));
    }
    if (const double rise = riseAboveWall(plan, building, id); rise > kHair) {
        throw Error(entryFor(std::array{phrase("The door would rise %1 above its wall.", text(rise)),
                                        phrase("The window would rise %1 above its wall.", text(rise)),
                                        phrase("The passage would rise %1 above its wall.", text(rise)),
                                        phrase("The niche would rise %1 above its wall.", text(rise))},
                             plan[id].kind));
    }
    const std::string by = text(misfit);
    throw Error(entryFor(
        std::array{
            phrase("The door would run %1 into a corner or another opening, or past the end of its wall.", by),
            phrase("The window would run %1 into a corner or another opening, or past the end of its wall.", by),
            phrase("The passage would run %1 into a corner or another opening, or past the end of its wall.", by),
            phrase("The niche would run %1 into a corner or another opening, or past the end of its wall.", by)},
        plan[id].kind));
}

/// The height of the floor under the opening, above its level's.
double stepUnder(Transaction& transaction, OpeningId id) {
    const Plan& plan = transaction.plan();
    return withoutNoise(floorUnder(plan, transaction.building(), id) - plan[plan[plan[id].wall].level].elevation);
}

}  // namespace

OpeningId addOpening(Transaction& transaction, LevelId level, Vec2 centre, Opening opening) {
    Plan& plan = transaction.plan();
    requireSizes(plan, opening);
    requireLength(plan, term("The sill height"), opening.sill, 0.0);
    const std::optional<WallId> host = wallNearest(plan, level, centre, 0.05);
    if (!host) {
        throw Error(entryFor(std::array{phrase("There is no wall at that point for the door."),
                                        phrase("There is no wall at that point for the window."),
                                        phrase("There is no wall at that point for the passage."),
                                        phrase("There is no wall at that point for the niche.")},
                             opening.kind));
    }
    opening.wall = *host;
    opening.position = plan.centreLine(*host).stationOf(centre);
    const OpeningId id = plan.add(withArchThatFits(opening));
    if (const double step = stepUnder(transaction, id); step != 0.0) {
        plan.modify(id, [&](Opening& data) { data.sill = withoutNoise(data.sill + step); });
    }
    requireFit(transaction, id, 0.0);
    return id;
}

void changeOpening(Transaction& transaction, OpeningId id, const Opening& changed) {
    Plan& plan = transaction.plan();
    requireSizes(plan, changed);
    const Building& building = transaction.building();
    if (changed.sill < plan[id].sill) {
        const double lowest =
            std::min(floorBeside(plan, building, id, Side::Left), floorBeside(plan, building, id, Side::Right));
        requireLength(plan, term("The sill height"),
                      withoutNoise(plan[plan[changed.wall].level].elevation + changed.sill - lowest), 0.0);
    }
    const double misfitBefore = misfitOf(plan, building, id);
    plan.put(id, withArchThatFits(changed));
    const CentreLine line = plan.centreLine(changed.wall);
    if (!line.isArc() && !Interval{0.0, line.length()}.contains(changed.position)) {
        const Vec2 centre = centreOf(plan, id);
        rehostOpening(
            plan, id,
            wallNearest(plan, plan[changed.wall].level, centre, 0.01, line.chordDirection()).value_or(changed.wall),
            centre);
    }
    requireFit(transaction, id, misfitBefore);
}

void changeOpeningKind(Transaction& transaction, OpeningId id, OpeningKind kind, Side front) {
    Plan& plan = transaction.plan();
    Opening changed = plan[id];
    if (kind == changed.kind) {
        return;
    }
    const double head = changed.sill + changed.height;
    changed.name = changed.name == titleOf(changed.kind) ? "" : changed.name;
    changed.kind = kind;
    changed.model.reset();
    changed.mark.clear();
    if (kind == OpeningKind::Niche) {
        changed.swing = front;
        changed.depth = std::min(changed.depth, withoutNoise(plan[changed.wall].thickness / 2.0));
    }
    const Savepoint start = transaction.savepoint();
    plan.put(id, changed);
    const double floor = stepUnder(transaction, id);
    transaction.rollBackTo(start);
    if (kind == OpeningKind::Door || kind == OpeningKind::Passage) {
        changed.sill = floor;
    } else if (kind == OpeningKind::Window && changed.sill <= floor && head > floor + 2.0 * kUsualSill) {
        changed.sill = withoutNoise(floor + kUsualSill);
    }
    changed.height = withoutNoise(head - changed.sill);
    changeOpening(transaction, id, changed);
}

}  // namespace clearspan
