#include "core/edit/wall_graph.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Vec3 kInside(2.0, 1.2, 3.0);
const Vec3 kEast(1.0, 0.0, 0.0);
const Vec3 kSouth(0.0, 0.0, 1.0);

class ClearSpan : public testing::Test {
protected:
    /// Also checks that the refusal changed nothing.
    std::string refusal(Vec3 point, Vec3 direction, double metres) {
        const std::string before = sketch.saved();
        const std::string step = sketch.document.undoName();
        std::string message = refusalOf([&] { sketch.setSpan(point, direction, metres, {WallScope::Run}); });
        EXPECT_EQ(sketch.saved(), before);
        EXPECT_EQ(sketch.document.undoName(), step);
        expectEqualsRebuild(sketch.document);
        return message;
    }
    Bounds inside() const { return Bounds::of(sketch.building().rooms().begin()->second.clear.outline, 0.0, 0.0); }

    Sketch sketch;
    RoomWalls walls = addRoomR(sketch);
};

TEST_F(ClearSpan, MovesTheWallThatIsPointedAt) {
    const std::string before = sketch.saved();
    sketch.setSpan(kInside, kEast, 5.4);
    EXPECT_THAT(inside().high, isNear(Vec3(5.4, 0.0, 10.5)));
    EXPECT_THAT(sketch.roomAreas(), ElementsAre(56.7));
    sketch.document.undo();
    EXPECT_EQ(sketch.saved(), before);
    sketch.setSpan(kInside, -kEast, 5.4);
    EXPECT_THAT(inside().low, isNear(Vec3(-0.25, 0.0, 0.0)));
}

TEST_F(ClearSpan, DoorsTravelWithTheRunAndStayInStretchedWalls) {
    sketch.wall({5.275, 6.0}, {9.0, 6.0});
    const OpeningId travelling = sketch.opening({5.275, 8.0}, OpeningKind::Door, 0.9);
    const OpeningId staying = sketch.opening({3.0, 10.68}, OpeningKind::Door, 0.9);
    const OpeningId beyond = sketch.opening({7.0, 6.0}, OpeningKind::Door, 0.9);
    sketch.setSpan(kInside, kEast, 5.4);
    EXPECT_THAT(centreOf(sketch.plan(), travelling), isNear(Vec2(5.525, 8.0)));
    EXPECT_THAT(centreOf(sketch.plan(), staying), isNear(Vec2(3.0, 10.68)));
    EXPECT_THAT(centreOf(sketch.plan(), beyond), isNear(Vec2(7.0, 6.0)));
    EXPECT_NEAR(sketch.span({2.0, 1.2, 9.5}, kEast), 5.4, 1e-9) << "the whole run moved";
}

TEST_F(ClearSpan, AThinWallMovesWholeThroughAThickOneThatCrossesIt) {
    sketch.wall({-0.18, 4.05}, {5.275, 4.05}, 0.1);
    sketch.wall({3.0, -0.18}, {3.0, 10.68}, 0.5);
    sketch.setSpan(kInside, kSouth, 3.5);
    EXPECT_NEAR(sketch.span({4.5, 1.2, 3.0}, kSouth), 3.5, 1e-9);
}

TEST_F(ClearSpan, ShrinksPastThePointItself) {
    sketch.setSpan({4.0, 1.2, 3.0}, kEast, 1.0);
    EXPECT_THAT(sketch.roomAreas(), ElementsAre(10.5));
}

TEST_F(ClearSpan, AJointThatPassesAnotherIsRenoded) {
    sketch.wall({-0.18, 4.05}, {5.275, 4.05});
    sketch.wall({5.275, 5.0}, {8.0, 5.0});
    const OpeningId window = sketch.opening({5.275, 5.8}, OpeningKind::Window, 0.8, 1.0, 1.0);
    sketch.setSpan(kInside, kSouth, 7.0);
    EXPECT_THAT(sketch.roomAreas(), ElementsAre(17.51, 36.05));
    EXPECT_THAT(centreOf(sketch.plan(), window), isNear(Vec2(5.275, 5.8)));
    sketch.setSpan(kInside, kEast, 6.0);
    EXPECT_NEAR(sketch.footprint(), 6.61 * 11.22 - 6.0 * 10.4 + 0.1 * 1.75, 1e-7)
        << "the wall outside is still attached";
    expectEqualsRebuild(sketch.document);
}

TEST_F(ClearSpan, SlantedNeighboursKeepTheirAngles) {
    const WallId slanted = sketch.wall({5.275, 2.0}, {8.275, 5.0});
    sketch.setSpan(kInside, kEast, 5.65);
    EXPECT_THAT(sketch.plan().centreLine(slanted).start(), isNear(Vec2(5.775, 2.5)));
    EXPECT_THAT(sketch.plan().centreLine(slanted).end(), isNear(Vec2(8.275, 5.0)));
}

TEST_F(ClearSpan, TheRoomKeepsItsNameWhenTheWallPassesItsTag) {
    edit(sketch.document, "Name", [&](Transaction& t) { t.plan().add(RoomTag{sketch.level(), {4.0, 5.0}, "Study"}); });
    sketch.setSpan(kInside, kEast, 2.5);
    EXPECT_EQ(sketch.building().rooms().begin()->second.name, "Study");
}

TEST_F(ClearSpan, RefusesWithTheObstacle) {
    sketch.opening({4.0, -0.18}, OpeningKind::Door, 0.9);
    EXPECT_THAT(refusal(kInside, kEast, 0.8), HasSubstr("door"));
    sketch.wall({-0.18, 4.05}, {5.275, 4.05});
    sketch.wall({1.0, 6.0}, {2.0, 6.0});
    EXPECT_THAT(refusal(kInside, kSouth, 7.0), HasSubstr("run into"));
    EXPECT_THAT(refusal({4.0, 1.2, 3.0}, kSouth, 12.0), HasSubstr("no wall behind"));
    EXPECT_THAT(refusal(kInside, kEast, -1.0), HasSubstr("at least"));
    EXPECT_THAT(refusal({-0.1, 1.0, 3.0}, kEast, 5.0), HasSubstr("inside a wall"));
}

TEST_F(ClearSpan, APartitionCannotLeaveTheBuilding) {
    sketch.wall({-0.18, 4.05}, {5.275, 4.05});
    for (const double metres : {10.39, 10.45, 10.68, 11.0, 14.0}) {
        EXPECT_NE(refusal(kInside, kSouth, metres), "") << metres;
    }
}

TEST(ExampleHouse, LivingRoomWidensAndCeilingRises) {
    Sketch house = exampleHouse();
    EXPECT_EQ(house.span(kInside, kEast), 5.15);
    house.setSpan(kInside, kEast, 5.4);
    house.setSpan(kInside, kUp, 2.8);
    EXPECT_THAT(house.roomAreas(), testing::Contains(56.7));
    EXPECT_NEAR(house.span(kInside, kUp), 2.8, 1e-9);
    EXPECT_NEAR(house.span({2.0, 4.0, 3.0}, kUp), 2.5, 1e-9);
}

}  // namespace
}  // namespace clearspan::test
