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

std::vector<Dimension> dimensionsOf(const Plan& plan, const Building& building, const Subject& subject, bool indoors) {
    const std::optional<ElementRef> element = elementOf(building, subject);
    if (!element) {
        return {};
    }
    std::vector<Dimension> dimensions;
    std::string owner = std::to_string(element->id);
    switch (element->kind) {
        case kKindOf<Wall>:
            dimensions = wallDimensions(plan, building, subject, indoors);
            break;
        case kKindOf<Opening>:
            dimensions = openingDimensions(plan, building, subject);
            break;
        case kKindOf<Box>:
            dimensions = boxDimensions(plan, building, BoxId{element->id});
            break;
        default:
            break;
        case kKindOf<Room>:
            dimensions = roomDimensions(plan, building, subject, RoomId{element->id}, indoors);
            // A tag outlasts the room's own id, which changes with every edit.
            const std::vector<RoomTagId>& tags = building.rooms().at(RoomId{element->id}).tags;
            owner = tags.empty() ? "room " + owner : std::to_string(tags[0].value);
            break;
    }
    for (Dimension& dimension : dimensions) {
        dimension.subject = subject;
        dimension.key = owner + (subject.side == Side::Left ? " " : " right ") + dimension.name;
    }
    return dimensions;
}

}  // namespace clearspan
