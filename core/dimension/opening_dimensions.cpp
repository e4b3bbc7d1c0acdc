#include "core/base/phrase.h"
#include "core/derive/linings.h"
#include "core/dimension/element_dimensions.h"
#include "core/edit/elements.h"
#include "core/edit/require_length.h"
#include "core/query/ceilings.h"
#include "core/query/opening_fit.h"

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

    Vec3 at(double station, double height) const { return atHeight(centre + along * station, height); }
    double half() const { return data.width / 2.0; }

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

Dimension widthOf(const Aperture& a) {
    Dimension width{.name = DimensionName::Width,
                    .value = a.data.width,
                    .movable = {End::Finish, End::Start},
                    .direction = atHeight(a.along, 0.0)};
    width.site = {a.at(-a.half(), a.heights.from), kUp * a.clearHeight};
    width.set = a.setter([](const Plan&, Opening& opening, double metres, End moving) {
        opening.position += (metres - opening.width) * (moving == End::Finish ? 0.5 : -0.5);
        opening.width = metres;
    });
    return width;
}

Dimension heightOf(const Aperture& a) {
    Dimension height{.name = DimensionName::Height, .value = a.clearHeight, .movable = {End::Finish}, .direction = kUp};
    height.site = {a.at(-a.half(), a.heights.from), atHeight(a.along * a.data.width, 0.0)};
    if (a.data.sill > 0.0) {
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
    Dimension sill = spanBetween(DimensionName::Sill, a.at(0.0, a.heights.from - a.data.sill), kUp, a.data.sill);
    sill.movable = {End::Finish};
    sill.set = a.setter([](const Plan&, Opening& opening, double metres, End) { opening.sill = metres; });
    return sill;
}

/// From one jamb, going `way` along the wall, to the corner or opening at `limit`.
Dimension gapOf(const Aperture& a, double way, double limit) {
    const double metres = std::abs(limit) - a.half();
    // Left and right as seen by someone who faces the wall.
    const bool toLeft = glm::dot(a.along * way, leftOf(-a.outward)) > 0.0;
    Dimension gap = spanBetween(toLeft ? DimensionName::GapLeft : DimensionName::GapRight,
                                a.at(way * a.half(), a.heights.from), atHeight(a.along * way, 0.0), metres);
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
    const Vec2 outward = leftOf(place.along) * leftward(subject.side);
    const Vec2 onFace =
        place.centre + leftOf(place.along) * faceRound(plan, plan[id].wall, place, subject.side).lateral;
    const double height = clearHeightOf(plan, building, id);
    const Aperture aperture{
        id, plan[id], onFace, place.along, outward, height, {place.heights.from, place.heights.from + height}};
    std::vector<Dimension> result{widthOf(aperture), heightOf(aperture), sillOf(aperture)};
    const std::optional<Interval> stretch = freeStretchOf(plan, building, id, subject.side);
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
