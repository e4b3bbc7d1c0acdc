#include "core/dimension/element_dimensions.h"
#include "core/edit/edit_guard.h"
#include "core/edit/elements.h"
#include "core/error.h"
#include "core/query/tape.h"

namespace clearspan {
namespace {

/// A box in the world: its centre, and its width, height and depth directions.
struct Block {
    Vec3 centre;
    std::array<Vec3, 3> axes;
    Vec3 size;

    Vec3 axis(int index) const { return axes.at(static_cast<std::size_t>(index % 3)); }
    Vec3 half(int index) const { return axis(index) * (size[index % 3] / 2.0); }
};

Dimension sizeAlong(const Block& block, int axis, BoxId id, const Box& box) {
    const std::array<const char*, 3> names{"width", "height", "depth"};
    Dimension dimension{
        .name = names.at(static_cast<std::size_t>(axis)), .metres = block.size[axis], .direction = block.axis(axis)};
    for (const double u : {1.0, -1.0}) {
        for (const double v : {1.0, -1.0}) {
            const Vec3 middle = block.centre + block.half(axis + 1) * u + block.half(axis + 2) * v;
            dimension.edges.push_back({middle - block.half(axis),
                                       middle + block.half(axis),
                                       {block.axis(axis + 1) * u, block.axis(axis + 2) * v},
                                       true});
        }
    }
    const bool standsOnFloor = axis == 1 && box.position.y == 0.0;
    dimension.movable = standsOnFloor ? std::vector{End::Finish} : std::vector{End::Finish, End::Start};
    dimension.grips = {standsOnFloor ? std::nullopt : std::optional(block.centre - block.half(axis)),
                       block.centre + block.half(axis)};
    dimension.set = [=, direction = dimension.direction](Transaction& transaction, Selection&, double metres,
                                                         End moving) {
        Box changed = box;
        const double growth = (metres - box.size[axis]) * (moving == End::Finish ? 1.0 : -1.0);
        changed.size[axis] = metres;
        // The position is the middle of the plan outline, but the bottom of the height.
        changed.position = withoutNoise(
            box.position + direction * (axis == 1 ? (moving == End::Finish ? 0.0 : growth) : growth / 2.0));
        changeBox(transaction, id, changed);
    };
    return dimension;
}

/// Only to a face that is square on: to a slanting one, the middle of the box is not its nearest point.
std::optional<Dimension> gapToWall(const Building& building, const char* name, Vec3 face, Vec3 outward, BoxId id,
                                   const Box& box) {
    const std::optional<SpanEnd> wall =
        isInMasonry(building, face) ? std::nullopt : masonryAhead(building, {face, outward}, 15.0);
    if (!wall || glm::dot(wall->normal, outward) > -0.99995) {
        return std::nullopt;
    }
    Dimension gap = spanBetween(name, face, outward, std::max(0.0, glm::dot(wall->point - face, outward)));
    gap.movable = {End::Start};
    gap.set = [=, before = gap.metres](Transaction& transaction, Selection&, double metres, End) {
        requireLength(transaction.plan(), "A gap", metres, 0.0);
        const Vec3 back =
            face - outward * (std::abs(glm::dot(onPlan(outward), box.widthAxis())) > 0.5 ? box.size.x : box.size.z);
        const std::optional<SpanEnd> opposite = masonryAhead(transaction.building(), {face, -outward});
        if (const double spare = opposite ? glm::dot(back - opposite->point, outward) : 1e9;
            metres - before > std::max(spare, 0.0) + kTolerance) {
            throw Error("It would go " + formatLength(metres - before - spare, transaction.plan().units()) +
                        " into the wall on the other side.");
        }
        Box changed = box;
        changed.position = withoutNoise(box.position - outward * (metres - before));
        changeBox(transaction, id, changed);
    };
    return gap;
}

Dimension heightAboveFloor(BoxId id, const Box& box) {
    return {.name = "above floor",
            .metres = box.position.y,
            .set =
                [=](Transaction& transaction, Selection&, double metres, End) {
                    Box changed = box;
                    changed.position.y = metres;
                    changeBox(transaction, id, changed);
                },
            .movable = {End::Finish},
            .direction = kUp};
}

}  // namespace

std::vector<Dimension> boxDimensions(const Plan& plan, const Building& building, BoxId id) {
    const Box& box = plan[id];
    const Block block{box.position + kUp * (plan[box.level].elevation + box.size.y / 2.0),
                      {atHeight(box.widthAxis(), 0.0), kUp, atHeight(box.depthAxis(), 0.0)},
                      box.size};
    std::vector<Dimension> result{sizeAlong(block, 0, id, box), sizeAlong(block, 2, id, box),
                                  sizeAlong(block, 1, id, box), heightAboveFloor(id, box)};
    // Gaps are taken low down, under window sills, where the piece would touch the wall.
    const Vec3 foot = block.centre - block.half(1) + kUp * std::min(0.02, box.size.y / 2.0);
    for (const int axis : {0, 2}) {
        std::optional<Dimension> before = gapToWall(building, axis == 0 ? "gap left" : "gap behind",
                                                    foot - block.half(axis), -block.axis(axis), id, box);
        std::optional<Dimension> after = gapToWall(building, axis == 0 ? "gap right" : "gap in front",
                                                   foot + block.half(axis), block.axis(axis), id, box);
        if (before && after) {
            (before->metres <= after->metres ? after : before)->edges.clear();
        }
        for (std::optional<Dimension>* gap : {&before, &after}) {
            if (*gap) {
                result.push_back(std::move(**gap));
            }
        }
    }
    return result;
}

}  // namespace clearspan
