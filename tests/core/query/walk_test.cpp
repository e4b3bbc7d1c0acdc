#include "core/query/walk.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

Vec3 stroll(const Sketch& sketch, Vec3 feet, Vec2 stride) {
    return walk(sketch.plan(), sketch.building(), feet, stride);
}

TEST(Walk, StopsAtAWallEvenInOneLongStepAndSlidesAlongIt) {
    Sketch sketch;
    addRoomR(sketch);
    EXPECT_THAT(stroll(sketch, {2.0, 0.0, 3.0}, {-10.0, 0.0}), isNear(Vec3(0.25, 0.0, 3.0)));
    EXPECT_THAT(stroll(sketch, {2.0, 0.0, 3.0}, {-4.0, 4.0}), isNear(Vec3(0.25, 0.0, 7.0)));
    EXPECT_THAT(stroll(sketch, {2.0, 0.0, 3.0}, {-9.0, -9.0}), isNear(Vec3(0.25, 0.0, 0.25)));
}

TEST(Walk, PassesDoorwaysButNotGapsWindowsOrFurniture) {
    Sketch sketch;
    addRoomR(sketch);
    sketch.opening({-0.18, 2.0}, OpeningKind::Door, 0.8);
    sketch.opening({-0.18, 4.0}, OpeningKind::Passage, 0.45);
    sketch.opening({-0.18, 6.0}, OpeningKind::Window, 1.5, 2.2, 0.1);
    sketch.box({1.0, 0.0, 8.0}, {1.0, 0.75, 1.4}, "table");
    EXPECT_THAT(stroll(sketch, {2.0, 0.0, 2.0}, {-4.0, 0.0}), isNear(Vec3(-2.0, 0.0, 2.0)));
    EXPECT_GT(stroll(sketch, {2.0, 0.0, 4.0}, {-4.0, 0.0}).x, 0.0);
    EXPECT_GT(stroll(sketch, {2.0, 0.0, 6.0}, {-4.0, 0.0}).x, 0.0);
    EXPECT_THAT(stroll(sketch, {3.0, 0.0, 8.0}, {-4.0, 0.0}), isNear(Vec3(1.75, 0.0, 8.0)));
}

TEST(Walk, ClimbsAndDescendsTheExampleStair) {
    const Sketch house = exampleHouse();
    const Vec3 upstairs = stroll(house, {9.1, 0.0, 10.0}, {0.0, -4.8});
    EXPECT_THAT(upstairs, isNear(Vec3(9.1, 2.85, 5.2)));
    EXPECT_EQ(house.plan()[levelAt(house.plan(), upstairs.y)].name, "First floor");
    EXPECT_THAT(stroll(house, upstairs, {0.0, 4.8}), isNear(Vec3(9.1, 0.0, 10.0)));
}

TEST(Walk, BoardsAStairThatStartsAgainstAWallFromTheSide) {
    Sketch sketch;
    addRoomR(sketch);
    sketch.box({0.45, 0.0, 9.3}, {0.9, 2.6, 2.4}, "stair");
    EXPECT_GT(stroll(sketch, stroll(sketch, {2.0, 0.0, 10.2}, {-1.55, 0.0}), {0.0, -1.0}).y, 1.2);
}

TEST(Walk, NeverEndsInsideASolidOrOutsideTheRoom) {
    Random random(6);
    for (int round = 0; round < 12; ++round) {
        Sketch sketch;
        const double degrees = random.between(0.0, 360.0);
        addRoomR(sketch, degrees);
        const auto spot = [&] {
            return rotated({random.between(0.5, 4.6), random.between(0.5, 10.0)}, toRadians(degrees));
        };
        for (int i = 0; i < 3; ++i) {
            sketch.box(atHeight(spot(), 0.0),
                       {random.between(0.2, 1.5), random.between(0.4, 2.0), random.between(0.2, 1.5)});
            sketch.wall(spot(), spot(), random.between(0.01, 0.3));
        }
        Vec3 feet =
            standingPlaceNear(sketch.plan(), sketch.building(), atHeight(rotated({2.5, 5.0}, toRadians(degrees)), 0.0));
        for (int step = 0; step < 40; ++step) {
            feet = stroll(sketch, feet, {random.between(-4.0, 4.0), random.between(-4.0, 4.0)});
            ASSERT_TRUE(sketch.building().roomAt(sketch.level(), onPlan(feet))) << round << ": " << feet;
            for (const Solid* solid : sketch.building().solidsWithin(Bounds::around(feet + kUp * 0.85, 0.5))) {
                ASSERT_GT(distanceTo(solid->prism.outline, onPlan(feet)), 0.25 - 1e-6) << round << ": " << feet;
            }
        }
    }
}

}  // namespace
}  // namespace clearspan::test
