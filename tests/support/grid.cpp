#include "tests/support/grid.h"
#include "core/edit/elements.h"
#include "core/edit/wall_graph.h"

#include <algorithm>
#include <vector>

namespace clearspan::test {

Plan gridPlan(int side) {
    Plan plan = emptyPlan();
    const LevelId level = plan.levelsUpward().front();
    std::vector<JointId> joints;
    for (int row = 0; row <= side; ++row) {
        for (int column = 0; column <= side; ++column) {
            const Vec2 corner(4.0 * column, 3.0 * row);
            const JointId here = joints.emplace_back(plan.add(Joint{corner}));
            if (row > 0) {
                plan.add(Wall{level, {joints[joints.size() - 2 - static_cast<std::size_t>(side)]}, {here}});
            }
            const WallId south = column > 0 ? plan.add(Wall{level, {joints[joints.size() - 2]}, {here}}) : WallId{};
            if (row > 0 && column > 0) {
                plan.add(Opening{.wall = south, .position = 1.0, .width = 0.9});
                plan.add(RoomTag{.level = level,
                                 .point = corner - Vec2(2.0, 1.5),
                                 .name = "R" + std::to_string(row - 1) + "-" + std::to_string(column - 1)});
            }
        }
    }
    const int half = side / 2;
    plan.add(Box{.level = level, .position = {4.0 * half + 2.5, 0.0, 3.0 * half + 0.9}, .size = Vec3(0.6)});
    return plan;
}

GridMiddle middleOf(const Document& grid) {
    const Plan& plan = grid.plan();
    const Building& building = grid.building();
    const auto& [boxId, box] = *plan.all<Box>().begin();
    GridMiddle middle{glm::floor(onPlan(box.position) / Vec2(4.0, 3.0)) * Vec2(4.0, 3.0)};
    const auto elementAt = [&](ElementKind kind, Vec3 offset) {
        const std::vector<ElementRef> near = building.elementsWithin(Bounds::around(middle.at(offset), 0.01));
        return subjectOf(plan, building, *std::ranges::find(near, kind, &ElementRef::kind));
    };
    middle.room = elementAt(kKindOf<Room>, {2.0, 0.0, 1.5});
    middle.box = subjectOf(plan, building, ElementRef::of(boxId));
    middle.door = elementAt(kKindOf<Opening>, {1.0, 1.0, 3.0});
    middle.wall = elementAt(kKindOf<Wall>, {4.0, 1.0, 1.5});
    return middle;
}

void GridMiddle::aim(View& view) const {
    view.setOrbitCamera({at({2.6, 14.0, 5.5}), at({2.0, 0.0, 1.5}), 35.0, view.camera().viewport});
    view.setPlanCamera(Camera::overPlan(corner + Vec2(2.0, 1.5), 0.012, view.camera(Pane::Plan).viewport));
}

void addProposalsTo(Document& grid, int count) {
    for (int i = 0; i < count; ++i) {
        grid.addProposal("Option " + std::to_string(i + 1));
        const WallId wall = wallNearest(grid.plan(), grid.plan().levelsUpward()[0], {4.0 * (i + 1), 1.5}, 0.1).value();
        edit(grid, "Delete", [&](Transaction& t) { removeWalls(t, {wall}); });
    }
}

}  // namespace clearspan::test
