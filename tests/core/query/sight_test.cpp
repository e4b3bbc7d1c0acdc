
#include "core/query/sight.h"
#include "tests/support/grid.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

TEST(Sight, ShutDoorsHideTheRestOfTheBuildingAndAnOpenOneDoesNot) {
    Document document(gridPlan(20));
    const GridMiddle middle = middleOf(document);
    const Camera camera{middle.at({1.0, 1.6, 1.0}), middle.at({1.0, 1.5, 3.0}), 60.0};
    const auto shows = [&](Vec3 offset) {
        return Sight(document.plan(), document.building(), camera, middle.room.level)
            .mayShow(Bounds::around(middle.at(offset), 0.5));
    };
    EXPECT_TRUE(shows({1.0, 1.0, 2.5}));
    EXPECT_FALSE(shows({1.0, 1.0, -2.0}));
    EXPECT_FALSE(shows({1.0, 1.0, 13.5}));
    for (const double south : {3.0, 6.0, 9.0, 12.0}) {
        const std::vector<ElementRef> near =
            document.building().elementsWithin(Bounds::around(middle.at({1.0, 1.0, south}), 0.01));
        document.setDoorSwing(OpeningId{std::ranges::find(near, kKindOf<Opening>, &ElementRef::kind)->id}, 1.0);
    }
    EXPECT_TRUE(shows({1.0, 1.0, 13.5}));
    EXPECT_FALSE(shows({1.0, 1.0, 19.5}));
}

TEST(Sight, NothingThatARayCanReachIsLeftOut) {
    Random random(7);
    Plan plan = gridPlan(14);
    for (const auto& [id, opening] : Table<Opening>(plan.all<Opening>())) {
        plan.modify(id, [&](Opening& data) { data.kind = static_cast<OpeningKind>(random.below(3)); });
    }
    for (const auto& [id, wall] : Table<Wall>(plan.all<Wall>())) {
        plan.modify(id, [&](Wall& data) {
            data.finish.height = random.below(12) == 0 && plan.openingsIn(id).empty() ? 1.0 : data.finish.height;
        });
    }
    const Building building(plan);
    int farHits = 0;
    for (int view = 0; view < 150; ++view) {
        const Vec3 eye(4.0 * std::floor(random.between(0.0, 1.0) * 14.0) + 0.4 + random.between(0.0, 1.0), 1.6,
                       3.0 * std::floor(random.between(0.0, 1.0) * 14.0) + 0.3 + 2.4 * random.between(0.0, 1.0));
        const Camera camera{
            eye, eye + atHeight(rotated({1.0, 0.0}, random.between(0.0, 1.0) * 6.3), random.between(0.0, 1.0) - 0.5),
            70.0};
        const Sight sight(plan, building, camera, plan.levelsUpward().front());
        for (int ray = 0; ray < 200; ++ray) {
            const std::optional<Hit> hit =
                castRay(building,
                        camera.rayThrough(Pixel(random.between(0.0, 1.0), random.between(0.0, 1.0)) * camera.viewport),
                        [](const Solid& solid) { return solid.isSeen() && solid.role != Role::Glass; });
            if (hit && hit->distance > 0.2) {
                farHits += hit->distance > 9.0 ? 1 : 0;
                ASSERT_TRUE(sight.mayShow(Bounds::around(hit->point, 0.01))) << view;
            }
        }
    }
    EXPECT_GT(farHits, 20);
}

}  // namespace
}  // namespace clearspan::test
