// A box's own sizes.
#include "core/derive/box_place.h"
#include "core/derive/box_shape.h"
#include "core/dimension/element_dimensions.h"
#include "core/edit/boxes.h"
#include "core/query/clearance.h"
#include "core/query/headroom.h"

namespace clearspan {
namespace {

Dimension sizeAlong(const Plan& plan, BoxId id, const Block& block, Axis axis) {
    const int index = static_cast<int>(axis);
    Dimension size = sizeOfBlock(std::array{DimensionName::Width, DimensionName::Height, DimensionName::Depth}.at(
                                     static_cast<std::size_t>(axis)),
                                 block, index);
    size.value = isFitted(plan, id) ? size.value : block.size[index];
    const bool standsOnFloor = axis == Axis::Height && plan[id].position.y == 0.0;
    size.movable =
        standsOnFloor || isFitted(plan, id) ? std::vector{End::Finish} : std::vector{End::Finish, End::Start};
    size.set = [=](Transaction& transaction, Subject&, const Retype& retype) {
        resizeBox(transaction, id, axis, retype.value, retype.moving);
    };
    return size;
}

}  // namespace

std::vector<Dimension> boxDimensions(const Plan& plan, const Building& building, BoxId id) {
    const Block block = blockOf(plan, id);
    std::vector<Dimension> result;
    for (const Axis axis : {Axis::Width, Axis::Depth, Axis::Height}) {
        Dimension& size = result.emplace_back(sizeAlong(plan, id, block, axis));
        const auto touches = [&](double way) {
            const std::optional<Clearance> gap =
                clearanceOf(plan, building, id, onPlan(size.direction) * way, Obstacles::WallsAndBoxes);
            return gap && gap->metres < kTouching;
        };
        size.usualEndIsHeld =
            axis != Axis::Height && !plan[id].parent && block.frame.isUpright() && touches(1.0) && !touches(-1.0);
    }
    append(result, repeaterDimensions(plan, id));
    append(result, stairDimensions(plan, id));
    // The treads that are found in a model are good enough to walk on, but not to measure from.
    const bool hasTrueTreads = isStair(plan[id]) && !plan[id].appearance;
    if (const std::optional<UprightGap> room = hasTrueTreads ? headroomOnStair(plan, building, id) : std::nullopt) {
        result.push_back(spanBetween(DimensionName::Headroom, room->foot, kUp, room->metres));
    }

    if (!isFitted(plan, id)) {
        append(result, boxGaps(plan, building, id));
        append(result, boxAngles(plan, id));
    }
    return result;
}

}  // namespace clearspan
