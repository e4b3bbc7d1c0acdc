#include "core/dimension/element_dimensions.h"

namespace clearspan {

Dimension spanBetween(std::string name, Vec3 from, Vec3 direction, double metres) {
    return {.name = std::move(name),
            .value = withoutNoise(metres),
            .edges = {{from, from + direction * metres}},
            .direction = direction};
}

Dimension sizeOfBlock(std::string name, const Block& block, int axis) {
    Dimension size{
        .name = std::move(name), .value = withoutNoise(block.size[axis]), .direction = block.frame.axis(axis)};
    for (const double u : {1.0, -1.0}) {
        for (const double v : {1.0, -1.0}) {
            const Vec3 middle = block.centre() + block.half(axis + 1) * u + block.half(axis + 2) * v;
            size.edges.push_back({middle - block.half(axis),
                                  middle + block.half(axis),
                                  {block.frame.axis(axis + 1) * u, block.frame.axis(axis + 2) * v},
                                  true});
        }
    }
    return size;
}

std::vector<Dimension> dimensionsOf(const Plan& plan, const Building& building, const Selection& selection,
                                    bool indoors) {
    const std::optional<ElementRef> element = elementOf(building, selection);
    if (!element) {
        return {};
    }
    std::vector<Dimension> dimensions;
    std::string owner = std::to_string(element->id);
    switch (element->kind) {
        case ElementKind::Wall:
            dimensions = wallDimensions(plan, building, selection, indoors);
            break;
        case ElementKind::Opening:
            dimensions = openingDimensions(plan, building, selection);
            break;
        case ElementKind::Box:
            dimensions = boxDimensions(plan, building, BoxId{element->id});
            break;
        case ElementKind::Separator:
        case ElementKind::Note:
            break;
        case ElementKind::Room:
            dimensions = roomDimensions(plan, building, selection, RoomId{element->id}, indoors);
            // A tag outlasts the room's own id, which changes with every edit.
            const std::vector<RoomTagId>& tags = building.rooms().at(RoomId{element->id}).tags;
            owner = tags.empty() ? "room " + owner : std::to_string(tags[0].value);
            break;
    }
    for (Dimension& dimension : dimensions) {
        dimension.subject = selection;
        dimension.key = owner + (selection.side == Side::Left ? " " : " right ") + dimension.name;
    }
    return dimensions;
}

}  // namespace clearspan
