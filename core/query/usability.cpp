#include "core/query/usability.h"

#include "core/base/phrase.h"
#include "core/derive/box_shape.h"
#include "core/derive/opening_shape.h"
#include "core/derive/use_space.h"
#include "core/query/clearance.h"
#include "core/query/closeness.h"
#include "core/query/opening_fit.h"
#include "core/query/overlap.h"

namespace clearspan {
namespace {

/// How much of the space is lacking: the least that it would have to be drawn back, or slid to a side.
double shortfallOf(const UseSpace& space, const std::vector<Prism>& obstacles) {
    // A flap's sweep leans, and is met at the height of what is in its way.
    const double back = -blockedSlide({space.prism}, obstacles, space.outward).from;
    const double aside = slideToClear({space.prism}, obstacles, leftOf(space.outward));
    return back > kTouching && aside > kTouching ? std::min(back, aside) : std::max(back, aside);
}

/// A door passes over a rug or a socket, and structure counts with the walls.
bool canHinder(const Plan& plan, const Building& building, BoxId other) {
    const Box& box = plan[other];
    return !box.parent && box.use == BoxUse::Furniture && !isServicePoint(box) && !isRug(plan, building, other);
}

/// The solids of a piece that are in the space. A model has only its outline to give.
std::vector<Prism> partsIn(const PieceShape& shape, const Prism& space) {
    if (!shape.meets(space)) {
        return {};
    }
    return shape.hasModel() ? std::vector{shape.outlineBeside(space)} : shape.parts();
}

class Hindrances {
public:
    Hindrances(const Plan& plan, const Building& building, BoxId box)
        : m_plan(plan), m_building(building), m_box(box) {}

    void addFor(const UseSpace& space) {
        const bool isFoot = space.opens == Opens::Never;
        const Hindered what = isFoot                         ? Hindered::OwnFoot
                              : space.opens == Opens::Drawer ? Hindered::Drawer
                                                             : Hindered::Door;
        const Bounds area = space.prism.bounds();
        addFabric(space, what);
        for (const BoxId other : m_building.within<Box>(area)) {
            // One flight may lead straight on to the next.
            if (canHinder(m_plan, m_building, other) && other != m_plan.ancestryOf(m_box).back() &&
                !(isFoot && isStair(m_plan[other]))) {
                note(space, partsIn(PieceShape(m_plan, m_building, other), space.prism), ElementRef::of(other), what);
            }
        }
        // A door may swing over the floor at a stair's foot, and nobody opens one across a stair that is in use.
        for (const OpeningId door :
             isFoot ? std::vector<OpeningId>() : m_building.within<Opening>(area.grown(kWidestLeaf))) {
            note(space, sweepsOf(m_plan, door), ElementRef::of(door), what);
        }
    }

    /// Only a hood may hang low over a hob.
    void addCupboardsOverHob() {
        /// Makers commonly ask for at least this over an electric hob, and for more over gas.
        constexpr double kClearOverHob = 0.65;
        /// The burners stop short of the sides, where an end panel may overhang.
        constexpr double kHobRim = 0.025;
        const Box& hob = m_plan[m_box];
        if (!isHob(hob) || hob.appearance || std::min(hob.size.x, hob.size.z) < 4.0 * kHobRim) {
            return;
        }
        const Block block = blockOf(m_plan, m_box);
        const double top =
            block.bounds().high.y +
            (hob.isRunUnit() && traitsOf(hob).unit == UnitKind::Base ? hob.fitting.value().worktop : 0.0);
        const Prism heat{Block{block.frame, block.size - Vec3(2.0 * kHobRim, 0.0, 2.0 * kHobRim)}.shadow(),
                         top + kHobRim,
                         {top + kClearOverHob}};
        for (const BoxId other : m_building.within<Box>(heat.bounds())) {
            const Prism over = envelopeOf(m_plan, other);
            if (traitsOf(m_plan[other]).unit == UnitKind::Hung && depthOf(heat, over) > kTouching) {
                m_found.push_back({.clash = Clash::Use,
                                   .metres = withoutNoise(heat.top.height - over.bottom),
                                   .with = ElementRef::of(other),

                                   .hindered = Hindered::Hob});
            }
        }
    }

    void addStairsBlockedBy(const PieceShape& shape) {
        constexpr double kLongestLanding = 1.0;
        if (!canHinder(m_plan, m_building, m_box) || isStair(m_plan[m_box])) {
            return;
        }
        for (const BoxId stair : m_building.within<Box>(m_building.boundsOf(m_box).grown(kLongestLanding))) {
            for (const UseSpace& foot : isStair(m_plan[stair]) ? useSpacesOf(m_plan, stair) : std::vector<UseSpace>()) {
                note(foot, partsIn(shape, foot.prism), ElementRef::of(stair), Hindered::FootOfStair);
            }
        }
    }

    std::vector<Misfit> take() {
        std::ranges::stable_sort(m_found, std::greater<>(), &Misfit::metres);
        return std::move(m_found);
    }

private:
    /// The walls, floors and slopes count together, under the name of the one that is deepest in the space.
    void addFabric(const UseSpace& space, Hindered what) {
        const Bounds area = space.prism.bounds();
        const std::vector<const Solid*> solids =
            filtered(m_building.solidsWithin(area.grown(kWidestLeaf)), [&](const Solid* solid) {
                return stopsTape(solid->role) && solid->prism.bounds().high.y > area.low.y + kRug;
            });
        const auto deepest = std::ranges::max_element(
            solids, {}, [&](const Solid* solid) { return depthOf(space.prism, solid->prism); });
        if (deepest == solids.end() || depthOf(space.prism, (*deepest)->prism) <= kTouching) {
            return;
        }
        std::vector<Prism> obstacles;
        for (const Solid* solid : solids) {
            const Prism& prism = solid->prism;
            const bool slopes = prism.soffit || !prism.top.isLevel();
            if (const std::optional<Prism> part = slopes ? uprightPart(prism, heightsOf(space.prism)) : prism) {
                obstacles.push_back(*part);
            }
        }
        note(space, obstacles, (*deepest)->owner, what);
    }

    void note(const UseSpace& space, const std::vector<Prism>& obstacles, ElementRef with, Hindered what) {
        if (std::ranges::none_of(obstacles,
                                 [&](const Prism& each) { return depthOf(space.prism, each) > kTouching; })) {
            return;
        }
        Misfit misfit{
            .clash = Clash::Use, .metres = withoutNoise(shortfallOf(space, obstacles)), .with = with, .hindered = what};
        if (what == Hindered::OwnFoot) {
            misfit.place = atHeight(middleOf(space.prism.outline), space.prism.bottom);
        }
        const auto same =
            std::ranges::find_if(m_found, [&](const Misfit& known) { return areOneObstacle(known.with, with); });
        if (same == m_found.end() && misfit.metres > kTouching) {
            m_found.push_back(misfit);
        } else if (same != m_found.end() && misfit.metres > same->metres) {
            *same = misfit;
        }
    }

    const Plan& m_plan;
    const Building& m_building;
    BoxId m_box;
    std::vector<Misfit> m_found;
};

std::string causeOf(const Plan& plan, ElementRef with) {
    if (with.is<Box>()) {
        const Box& other = plan[BoxId{with.id}];
        return other.name.empty() && !other.fitting && !isMember(other.use) ? phrase("another piece")
                                                                            : phrase("\"%1\"", pieceTitle(other));
    }
    if (with.is<Opening>()) {
        return phrase("the swing of %1", describeOpening(plan[OpeningId{with.id}]));
    }
    return with.is<Wall>()   ? phrase("the wall")
           : with.is<Room>() ? phrase("the floor or the ceiling")
                             : phrase("the roof");
}

}  // namespace

std::vector<Prism> sweepsOf(const Plan& plan, OpeningId door) {
    const Interval heights = placeOf(plan, door).heights;
    return mapped<Prism>(swingsOf(plan, door), [&](const Swing& swing) {
        return Prism{convexHull(swing.outline()), heights.from, {heights.to}};
    });
}

std::vector<Misfit> hindrancesOf(const Plan& plan, const Building& building, BoxId box, const PieceShape& shape) {
    Hindrances hindrances(plan, building, box);
    for (const BoxId member : plan.familyOf(box)) {
        std::ranges::for_each(useSpacesOf(plan, member), [&](const UseSpace& space) { hindrances.addFor(space); });
    }
    hindrances.addCupboardsOverHob();
    hindrances.addStairsBlockedBy(shape);
    return hindrances.take();
}

std::vector<Misfit> doorsStruckBy(const Plan& plan, const Building& building, OpeningId door) {
    std::vector<Misfit> misfits;
    for (const Prism& own : sweepsOf(plan, door)) {
        for (const OpeningId other : building.within<Opening>(own.bounds().grown(kWidestLeaf))) {
            for (const Prism& theirs : other != door ? sweepsOf(plan, other) : std::vector<Prism>()) {
                if (const double depth = depthOf(own, theirs); depth > kSliver) {
                    misfits.push_back(
                        {.clash = Clash::Use,
                         .metres = withoutNoise(depth),
                         .with = ElementRef::of(other),
                         .place = atHeight(onPlan(Bounds::of(clippedTo(own.outline, theirs.outline)).centre()),
                                           std::max(own.bottom, theirs.bottom)),
                         .hindered = Hindered::RoomDoor});
                }
            }
        }
    }
    std::ranges::stable_sort(misfits, std::greater<>(), &Misfit::metres);
    return misfits;
}

std::string describeHindrance(const Plan& plan, const Misfit& misfit, const std::string& amount) {
    switch (misfit.hindered) {
        case Hindered::Door:
            return phrase("Its door lacks %1 to open, because of %2", amount, causeOf(plan, misfit.with));
        case Hindered::Drawer:
            return phrase("Its drawer lacks %1 to open, because of %2", amount, causeOf(plan, misfit.with));
        case Hindered::Hob:
            return phrase("The space over it lacks %1, because of %2", amount, causeOf(plan, misfit.with));
        case Hindered::OwnFoot:
            return phrase("The floor at its foot lacks %1, because of %2", amount, causeOf(plan, misfit.with));
        case Hindered::FootOfStair:
            return phrase("%1 into the space at the foot of the stair", amount);
        case Hindered::RoomDoor:
            break;
    }
    return phrase("Collides with %1 by %2", describeOpening(plan[OpeningId{misfit.with.id}]), amount);
}

}  // namespace clearspan
