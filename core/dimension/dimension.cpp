#include "core/dimension/element_dimensions.h"

namespace clearspan {

Dimension spanBetween(std::string name, Vec3 from, Vec3 direction, double metres) {
    return {.name = std::move(name),
            .metres = withoutNoise(metres),
            .edges = {{from, from + direction * metres}},
            .direction = direction};
}

std::vector<Dimension> dimensionsOf(const Plan& plan, const Building& building, const Selection& selection,
                                    bool indoors) {
    const std::optional<ElementRef> element = elementOf(building, selection);
    if (!element) {
        return {};
    }
    switch (element->kind) {
        case ElementKind::Wall:
            return wallDimensions(plan, building, selection, indoors);
        case ElementKind::Opening:
            return openingDimensions(plan, building, selection);
        case ElementKind::Box:
            return boxDimensions(plan, building, BoxId{element->id});
        case ElementKind::Room:
            return roomDimensions(plan, building, selection, RoomId{element->id}, indoors);
    }
    return {};
}

}  // namespace clearspan
