#include "core/geometry/carve.h"

#include <utility>

namespace clearspan {
namespace {

/// Adds the solid over `area` that is above both of `floors` and below both of `roofs`.
void addBetween(std::vector<Prism>& to, const Polygon& area, const std::array<Slope, 2>& floors,
                const std::array<Slope, 2>& roofs) {
    // Where two planes are the same, the second stands for both.
    const auto whereFirstLeads = [](const Polygon& convex, const Slope& upper, const Slope& lower) {
        Polygon first = whereHigher(convex, upper, lower);
        Polygon second = first.empty() ? convex : whereHigher(convex, lower, upper);
        return std::array{std::move(first), std::move(second)};
    };
    const std::array byFloor = whereFirstLeads(area, floors[0], floors[1]);
    for (std::size_t floor = 0; floor < 2; ++floor) {
        const std::array byRoof = whereFirstLeads(byFloor.at(floor), roofs[1], roofs[0]);
        for (std::size_t roof = 0; roof < 2; ++roof) {
            if (Polygon part = whereHigher(byRoof.at(roof), roofs.at(roof), floors.at(floor)); !part.empty()) {
                to.push_back(Prism::between(std::move(part), floors.at(floor), roofs.at(roof)));
            }
        }
    }
}

}  // namespace

void carveOut(std::vector<Prism>& parts, const Prism& hole) {
    const Bounds reach = hole.bounds().grown(-kTolerance);
    for (Prism& part : std::exchange(parts, {})) {
        const Polygon shared = part.bounds().overlaps(reach) ? clippedTo(part.outline, hole.outline) : Polygon();
        if (shared.empty()) {
            parts.push_back(std::move(part));
            continue;
        }
        const Slope foot = part.underside();
        for (Polygon& beside : partsOutside(part.outline, hole.outline)) {
            parts.push_back(Prism::between(std::move(beside), foot, part.top));
        }
        addBetween(parts, shared, {foot, foot}, {part.top, hole.underside()});
        addBetween(parts, shared, {foot, hole.top}, {part.top, part.top});
    }
}

double volumeOf(const Prism& prism) {
    double volume = 0.0;
    for (std::size_t i = 1; i + 1 < prism.outline.size(); ++i) {
        const Polygon triangle{prism.outline[0], prism.outline[i], prism.outline[i + 1]};
        const Vec2 middle = middleOf(triangle);
        volume += signedArea(triangle) * (prism.top.at(middle) - prism.bottomAt(middle));
    }
    return volume;
}

}  // namespace clearspan
