#include "core/base/phrase.h"
#include "core/derive/linings.h"
#include "core/dimension/element_dimensions.h"
#include "core/edit/elements.h"
#include "core/edit/require_length.h"
#include "core/query/ceilings.h"
#include "core/query/opening_fit.h"
#include "core/query/opening_sides.h"

namespace clearspan {
namespace {

/// The opening as seen on the selected face of its wall.
struct Aperture {
    OpeningId id;
    Opening data;
    Vec2 centre;
    Vec2 along;
    Vec2 outward;
    /// The stored height, or less under a floor that passes through the hole.
    double clearHeight;
    Interval heights;
    /// The world height of the floor on this side.
    double floor;
    /// On this face, which a splay makes wider than the other.
    double width;
    /// The thickness of a lining's return into the reveal.
    double lined;

    Vec3 at(double station, double height) const { return atHeight(centre + along * station, height); }
    double half() const { return width / 2.0; }

    /// A setter that stores what `change` makes of a copy of the opening.
    template <class Change>
    Dimension::Setter setter(Change change) const {
        return [id = id, data = data, change](Transaction& transaction, Subject&, const Retype& retype) {
            Opening changed = data;
            change(transaction.plan(), changed, retype.value, retype.moving);
            changeOpening(transaction, id, changed);
        };
    }
};

/// Between the jambs at the narrow end of the hole, which is `through` deep.
Dimension widthOf(const Aperture& a, double through) {
    Dimension width{.name = DimensionName::Width,
                    .value = a.data.width,
                    .movable = {End::Finish, End::Start},
                    .direction = atHeight(a.along, 0.0)};
    width.site = {
        a.at(-a.data.width / 2.0, a.heights.from) - atHeight(a.outward * (a.width > a.data.width ? through : 0.0), 0.0),
        kUp * (a.clearHeight - a.data.arch)};
    width.set = a.setter([](const Plan&, Opening& opening, double metres, End moving) {
        opening.position += (metres - opening.width) * (moving == End::Finish ? 0.5 : -0.5);
        opening.width = metres;
    });
    return width;
}

Dimension heightOf(const Aperture& a) {
    Dimension height{.name = DimensionName::Height, .value = a.clearHeight, .movable = {End::Finish}, .direction = kUp};
    // An arch has its full height only at the crown.
    height.site = a.data.arch > 0.0 ? Site{a.at(0.0, a.heights.from)}
                                    : Site{a.at(-a.half(), a.heights.from), atHeight(a.along * a.width, 0.0)};
    if (a.heights.from > a.floor + kTolerance) {
        height.movable.push_back(End::Start);
    }
    height.set = [id = a.id, data = a.data, shown = height.value](Transaction& transaction, Subject&,
                                                                  const Retype& retype) {
        Opening changed = data;
        changed.sill = withoutNoise(data.sill - (retype.moving == End::Start ? retype.value - shown : 0.0));
        changed.height = retype.value;
        changeOpening(transaction, id, changed);
        const Plan& plan = transaction.plan();
        if (const double lost = retype.value - clearHeightOf(plan, transaction.building(), id); lost > kTolerance) {
            throw Error(phrase("It would reach %1 into the floor above.", formatLength(lost, plan.units())));
        }
    };
    return height;
}

Dimension sillOf(const Aperture& a) {
    Dimension sill = spanBetween(DimensionName::Sill, a.at(0.0, a.floor), kUp, a.heights.from - a.floor);
    sill.movable = {End::Finish};
    sill.set =
        a.setter([step = withoutNoise(a.data.sill - sill.value)](const Plan&, Opening& opening, double metres, End) {
            opening.sill = withoutNoise(metres + step);
        });
    return sill;
}

/// A new head leaves the sill where it is.
Dimension headOf(const Aperture& a, const Dimension& height) {
    Dimension head = spanBetween(DimensionName::Head, a.at(0.0, a.floor), kUp, a.heights.to - a.floor);
    head.movable = {End::Finish};
    head.set = [set = height.set, sill = a.heights.from - a.floor](Transaction& transaction, Subject& subject,
                                                                   Retype retype) {
        retype.value = withoutNoise(retype.value - sill);
        set(transaction, subject, retype);
    };
    return head;
}

/// Those of a niche's depth, an arch's rise and a splay's wide end that the opening has.
std::vector<Dimension> shapeOf(const Aperture& a, const OpeningPlace& place) {
    std::vector<Dimension> result;
    const auto add = [&](Dimension dimension, Dimension::Setter set) {
        dimension.movable = {End::Finish};
        dimension.set = std::move(set);
        result.push_back(std::move(dimension));
    };
    const Vec3 wideJamb = atHeight(place.jambAt(-1.0, place.facing), a.heights.from);
    if (place.isBlind) {
        add(spanBetween(DimensionName::Depth, wideJamb, atHeight(leftOf(a.along) * -place.facing, 0.0), a.data.depth),
            a.setter([](const Plan&, Opening& opening, double metres, End) { opening.depth = metres; }));
    }
    if (place.arch > 0.0) {
        add(spanBetween(DimensionName::ArchRise, a.at(-a.half(), place.heights.to - place.arch), kUp, place.arch),
            a.setter([](const Plan& plan, Opening& opening, double metres, End) {
                if (const double most = opening.highestArch(); metres > most + kFlush) {
                    throw Error(phrase("This arch can rise at most %1.", formatLength(most, plan.units())));
                }
                opening.arch = metres;
            }));
    }
    if (place.splay > 0.0) {
        add(spanBetween(DimensionName::InsideWidth, wideJamb, atHeight(a.along, 0.0), place.widthOn(place.facing)),
            a.setter([](const Plan& plan, Opening& opening, double metres, End) {
                requireLength(plan, term("The width at the wide end"), metres, opening.width);
                opening.splay = withoutNoise((metres - opening.width) / 2.0);
            }));
    }
    return result;
}

/// One of the hole's sizes, less the returns of a lining. `from` is where the tape starts.
Dimension withinReturns(DimensionName name, const Dimension& hole, Vec3 from, double metres) {
    Dimension clear = spanBetween(name, from, hole.direction, withoutNoise(metres));
    clear.movable = hole.movable;
    clear.set = [set = hole.set, taken = hole.value - metres](Transaction& transaction, Subject& subject,
                                                              Retype retype) {
        retype.value = withoutNoise(retype.value + taken);
        set(transaction, subject, retype);
    };
    return clear;
}

/// From one jamb, going `way` along the wall, to the corner or opening at `limit`.
Dimension gapOf(const Aperture& a, double way, double limit) {
    const double metres = std::abs(limit) - a.half() + a.lined;
    // Left and right as seen by someone who faces the wall.
    const bool toLeft = glm::dot(a.along * way, leftOf(-a.outward)) > 0.0;
    Dimension gap = spanBetween(toLeft ? DimensionName::GapLeft : DimensionName::GapRight,
                                a.at(way * (a.half() - a.lined), a.heights.from), atHeight(a.along * way, 0.0), metres);
    gap.movable = {End::Start};
    gap.set = a.setter([=](const Plan& plan, Opening& opening, double wanted, End) {
        requireLength(plan, term("A gap"), wanted, 0.0);
        opening.position -= way * (wanted - metres);
    });
    return gap;
}

}  // namespace

std::vector<Dimension> openingDimensions(const Plan& plan, const Building& building, const Subject& subject) {
    const OpeningId id{subject.id};
    const OpeningPlace place = placeOf(plan, id);
    const Side side = place.isBlind ? plan[id].swing : subject.side;
    const Vec2 outward = leftOf(place.along) * leftward(side);
    const Vec2 onFace = place.centre + leftOf(place.along) * faceRound(plan, plan[id].wall, place, side).lateral;
    const double height = clearHeightOf(plan, building, id);
    const Aperture aperture{id,
                            plan[id],
                            onFace,
                            place.along,
                            outward,
                            height,
                            {place.heights.from, place.heights.from + height},
                            floorBeside(plan, building, id, side),
                            place.widthOn(leftward(side)),
                            returnOn(plan, id, place, side)};
    std::vector<Dimension> result{widthOf(aperture, place.through.length()), heightOf(aperture), sillOf(aperture)};
    result.push_back(headOf(aperture, result[1]));
    if (const double lined = aperture.lined; lined > 0.0) {
        result.push_back(withinReturns(DimensionName::ClearWidth, result[0],
                                       aperture.at(lined - aperture.half(), aperture.heights.middle()),
                                       aperture.width - 2.0 * lined));
        if (place.arch == 0.0) {
            result.push_back(withinReturns(DimensionName::ClearHeight, result[1],
                                           aperture.at(0.0, aperture.heights.from),
                                           std::min(height, plan[id].height - lined)));
        }
    }
    append(result, shapeOf(aperture, place));
    const std::optional<Interval> stretch = freeStretchOf(plan, building, id, side);
    if (!stretch) {
        return result;
    }
    const Interval free = *stretch;
    // An imported opening may run past a corner; it has no gap on that side.
    if (-free.from >= aperture.half() - kTolerance) {
        result.push_back(gapOf(aperture, -1.0, free.from));
    }
    if (free.to >= aperture.half() - kTolerance) {
        result.push_back(gapOf(aperture, 1.0, free.to));
    }
    return result;
}

}  // namespace clearspan
