#include "core/derive/fitting_shape.h"

#include <set>

#include "core/base/phrase.h"
#include "core/geometry/extent.h"
#include "core/units/units.h"

namespace clearspan {

ShapePart handleOn(const ShapePart& front, bool isHigh, double depth) {
    constexpr Colour kSteel{0x55595F};
    constexpr double kProjection = 0.02;
    constexpr double kBar = 0.012;
    const double margin = std::min({0.035, front.x.length() / 4.0, front.y.length() / 4.0});
    const auto nearEnd = [&](Interval whole, bool isFar, double length) {
        return isFar ? Interval{whole.to - margin - length, whole.to - margin}
                     : Interval{whole.from + margin, whole.from + margin + length};
    };
    const bool isDoor = front.opens == Opens::Door;
    const double length = std::min(0.16, (isDoor ? front.y : front.x).length() / 2.0);
    const double bar = std::min(kBar, margin);
    return {isDoor ? nearEnd(front.x, front.hinge == End::Start, bar)
                   : Interval{front.x.middle() - length / 2.0, front.x.middle() + length / 2.0},
            nearEnd(front.y, isHigh, isDoor ? length : bar),
            {front.z.to, std::min(depth, front.z.to + kProjection)},
            kSteel};
}

Polygon cutOutlineOf(const Box& box) {
    const std::vector<Polygon>& rings = *box.fitting.value().rings;
    // A file may hold anything here, and solids must be convex and within their box.
    const Polygon whole = rectangle(onPlan(box.size) / 2.0, {1.0, 0.0}, box.size.x, box.size.z);
    const Polygon hull = rings.empty() ? Polygon() : convexHull(rings[0]);
    const Polygon outline = hull.size() < 3 ? Polygon() : clippedTo(hull, whole);
    return outline.empty() ? whole : outline;
}

std::vector<ShapePart> partsCutToSuit(const Box& box) {
    constexpr Colour kWorktop{0xE8E4DC};
    constexpr Colour kPanel{0x8FA39A};
    const Fitting& fitting = box.fitting.value();
    std::vector<Polygon> outlines{cutOutlineOf(box)};
    for (const Polygon& ring : *fitting.rings | std::views::drop(1)) {
        if (const Polygon hole = convexHull(ring); hole.size() > 2) {
            cutOutOf(outlines, hole);
        }
    }
    // A notch that ends on an edge leaves a hair along it.
    std::erase_if(outlines, [](const Polygon& part) { return signedArea(part) <= kHair * perimeter(part); });
    return mapped<ShapePart>(outlines, [&](const Polygon& outline) {
        return ShapePart{.x = stationsOf(outline, {{}, {1.0, 0.0}}),
                         .y = {0.0, box.size.y},
                         .z = stationsOf(outline, {{}, {0.0, 1.0}}),
                         .colour = box.colour.value_or(fitting.role == RunRole::Worktop ? kWorktop : kPanel),
                         .outline = outline};
    });
}

std::array<double, 2> widthsOf(const Box& box) {
    const Polygon outline = cutOutlineOf(box);
    const auto widthAt = [&](double depth) {
        const Polygon corners = filtered(outline, [&](Vec2 corner) { return std::abs(corner.y - depth) < kFlush; });
        return withoutNoise(std::max(0.0, stationsOf(corners, {{}, {1.0, 0.0}}).length()));
    };
    return {widthAt(0.0), widthAt(box.size.z)};
}

std::string titleOf(RunRole role) {
    constexpr std::array kTitles{term("Unit"), term("Filler"), term("End panel"), term("Worktop"), term("Plinth")};
    return translated(entryFor(kTitles, role));
}

std::string sizeInName(double metres, bool inInches) {
    if (!inInches) {
        return std::to_string(std::lround(metres * 1000.0));
    }
    const long hundredths = std::lround(metres / kInch * 100.0);
    std::string text = std::to_string(hundredths / 100) + "." + std::to_string(100 + hundredths % 100).substr(1);
    text.erase(text.find_last_not_of('0') + 1);
    return text.back() == '.' ? text.substr(0, text.size() - 1) : text;
}

std::string codeOf(const Box& box, DisplayUnits units) {
    const ShapeTraits& traits = traitsOf(box);
    if (!box.code.empty() || traits.code.empty() || (!box.fitting && stockPieceOf(box) == nullptr)) {
        return box.code;
    }
    // A unit is known by the sizes that it was made in, whatever the plan is shown in.
    const auto isWhole = [&](double step) { return std::abs(std::remainder(box.size.x, step)) < kFlush; };
    const bool inInches = isWhole(kInch / 4.0) != isWhole(0.005) ? isWhole(kInch / 4.0) : isImperial(units.unit);
    return traits.code + sizeInName(box.size.x, inInches) +
           (inInches && traits.hangs() ? sizeInName(box.size.y, true) : "");
}

std::optional<End> hingeSideOf(const Box& box) {
    std::set<End> sides;
    for (const ShapePart& part : box.appearance || box.repeater ? std::vector<ShapePart>() : partsOf(box)) {
        if (part.opens == Opens::Door) {
            sides.insert(part.hinge);
        }
    }
    return sides.size() == 1 ? std::optional(*sides.begin()) : std::nullopt;
}

}  // namespace clearspan
