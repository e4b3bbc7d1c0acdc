// With no scope chosen, what is in the way of a wall gives, and no more.
#include "core/edit/wall_graph.h"
#include "tests/support/awkward_plans.h"
#include "tests/support/crooked_plans.h"
#include "tests/support/terrace.h"

namespace clearspan::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

using LeastChange = Terrace;

TEST_F(LeastChange, TheNextRoomAbsorbsThePush) {
    addRooms({4.0, 3.0, 3.0});
    EXPECT_EQ(setFirstWidth(4.4), "");
    EXPECT_THAT(widths(), ElementsAre(4.4, 2.6, 3.0));
}

TEST_F(LeastChange, ACupboardKeepsItsDepthAndTheRoomBehindItAbsorbs) {
    addRooms({4.0, 0.6, 3.0, 3.0});
    EXPECT_THAT(setFirstWidth(4.4), HasSubstr("gives way by 40.0 cm"));
    EXPECT_THAT(widths(), ElementsAre(4.4, 0.6, 2.6, 3.0));
    setFirstWidth(3.5);
    EXPECT_THAT(widths(), ElementsAre(3.5, 0.6, 3.5, 3.0));
}

TEST_F(LeastChange, ARoomGivesWhatItCanAndPassesOnTheRest) {
    addRooms({4.0, 1.0, 3.0});
    setFirstWidth(5.5);
    EXPECT_THAT(widths(), ElementsAre(5.5, 0.6, 1.9));
}

TEST_F(LeastChange, BothLeavesOfADoubledWallGoTogether) {
    addRooms({4.0, 3.0});
    wall({4.2, -0.05}, {4.2, 4.05}, 0.1, 2.5);
    for (const double width : {4.4, 3.3}) {
        setFirstWidth(width);
        EXPECT_THAT(widths(), ElementsAre(width, 0.05, withoutNoise(6.85 - width)));
    }
}

TEST_F(LeastChange, NibsAndBoxingsOnEitherFaceTravelAlong) {
    addRooms({4.0, 3.0});
    wall({4.05, 1.0}, {4.4, 1.0}, 0.1, 2.5);
    wall({4.05, 2.0}, {3.7, 2.0}, 0.1, 2.5);
    wall({3.7, 4.05}, {3.7, 3.7}, 0.05, 2.5);
    wall({3.7, 3.7}, {4.05, 3.7}, 0.05, 2.5);
    const double masonry = footprint();
    for (const double by : {0.8, -0.8}) {
        setFirstWidth(4.0 + by);
        EXPECT_THAT(widths(1.0), ElementsAre(withoutNoise(4.0 + by), withoutNoise(2.7 - by)));
        EXPECT_THAT(widths(2.0), ElementsAre(withoutNoise(3.7 + by), withoutNoise(3.0 - by)));
        EXPECT_THAT(widths(3.9), ElementsAre(withoutNoise(3.675 + by), 0.275, withoutNoise(3.0 - by)));
        EXPECT_NEAR(footprint(), masonry, 1e-6);
    }
}

TEST_F(LeastChange, APillarIsPushedOnlyWhenItIsReached) {
    addRooms({4.0, 4.0});
    wall({4.7, 2.0}, {4.7, 2.2}, 0.2, 2.5);
    setFirstWidth(4.3);
    EXPECT_THAT(widths(2.1), ElementsAre(4.3, 0.2, 3.3));
    setFirstWidth(5.0);
    EXPECT_THAT(widths(2.1), ElementsAre(5.0, 0.02, 2.78));
    for (const double metres : {2.5, 1.5}) {
        setSpan({5.2, 1.0, 0.5}, kSouth, metres);
        EXPECT_NEAR(span({5.2, 1.0, 3.5}, kSouth), 3.8 - metres, 1e-6) << "it keeps its size when its end is typed";
    }
}

TEST_F(LeastChange, ADoorSlidesAsFarAsItMustAndThenPushesTheNextWall) {
    addRooms({4.0, 1.2, 3.0});
    const OpeningId door = opening({4.6, -0.05}, OpeningKind::Door, 0.9);
    EXPECT_THAT(setFirstWidth(4.3), HasSubstr("door slides 25.0 cm"));
    EXPECT_THAT(widths(), ElementsAre(4.3, 0.9, 3.0));
    setFirstWidth(4.7);
    EXPECT_THAT(widths(), ElementsAre(4.7, 0.9, 2.6));
    EXPECT_THAT(centreOf(plan(), door), isNear(Vec2(5.25, -0.05)));
    EXPECT_EQ(plan()[door].width, 0.9);
}

TEST_F(LeastChange, ADoorThatTrulyHasNoRoomIsTheObstacle) {
    addRooms({1.0, 3.0});
    const OpeningId door = opening({0.5, -0.05}, OpeningKind::Door, 0.9);
    const std::string before = saved();
    try {
        setFirstWidth(0.8);
        FAIL();
    } catch (const Obstructed& refusal) {
        EXPECT_THAT(refusal.what(), HasSubstr("needs 10.0 cm more"));
        EXPECT_EQ(refusal.obstacle().id, door.value);
    }
    EXPECT_EQ(saved(), before);
}

TEST_F(LeastChange, AJogComesOnlyWhenTheRestOfTheWallCannotGo) {
    addRooms({1.5, 3.0});
    wall({-0.05, 2.0}, {4.65, 2.0}, 0.1, 2.5);
    opening({0.75, 4.05}, OpeningKind::Door, 1.3);
    setFirstWidth(1.35);
    EXPECT_THAT(widths(3.0), ElementsAre(1.35, 3.15));
    setFirstWidth(1.0);
    EXPECT_THAT(widths(), ElementsAre(1.0, 3.5));
    EXPECT_THAT(widths(3.0), ElementsAre(1.35, 3.15));
}

TEST_F(LeastChange, ALockedRoomIsPushedWhole) {
    addRooms({4.0, 3.0, 3.0});
    lock(roomAt({5.0, 1.0}), "width");
    for (const double width : {4.4, 3.0}) {
        setFirstWidth(width);
        EXPECT_THAT(widths(), ElementsAre(width, 3.0, withoutNoise(7.0 - width)));
    }
    lock(roomAt({1.0, 1.0}), "width");
    EXPECT_THAT(refusalOf([&] { setFirstWidth(3.2); }), AllOf(HasSubstr("locked"), HasSubstr("300.0")));
}

TEST_F(LeastChange, AWallPassesAJunctionOnTheOtherSideOfItsCorner) {
    addClearRoom(*this, level(), {.corner = {0.0, 0.0}, .size = {4.0, 4.0}});
    addClearRoom(*this, level(), {.corner = {4.3, -3.1}, .size = {3.0, 3.0}});
    wall({4.05, -0.05}, {4.25, -0.05}, 0.1, 2.5);
    setFirstWidth(5.0);
    EXPECT_THAT(roomAreas(),
                testing::UnorderedElementsAre(testing::DoubleNear(20.0, 1e-6), testing::DoubleNear(9.0, 1e-6)));
}

TEST_F(LeastChange, ATapeThatEndsOnAWallsEndMovesThatEnd) {
    addRooms({6.0});
    wall({6.05, 2.0}, {4.0, 2.0}, 0.1, 2.5);
    setFirstWidth(4.5, {}, {1.0, 1.0, 2.0});
    EXPECT_THAT(widths(2.0), ElementsAre(4.5));
    EXPECT_THAT(widths(), ElementsAre(6.0));
}

TEST_F(LeastChange, MovingAWallsEndLosesNoRoom) {
    addRooms({6.0});
    wall({6.05, 2.0}, {4.0, 2.0}, 1.0, 2.5);
    wall({4.05, -0.05}, {4.05, 1.5}, 0.1, 2.5);
    wall({4.05, 4.05}, {4.05, 2.5}, 0.1, 2.5);
    const std::size_t rooms = building().rooms().size();
    for (const WallScope scope : {WallScope::Least, WallScope::Run, WallScope::Beyond}) {
        refusalOf([&] { setFirstWidth(4.5, {scope}, {1.0, 1.0, 2.0}); });
        EXPECT_EQ(building().rooms().size(), rooms);
    }
}

struct Tally {
    int made = 0;
    int tried = 0;
};

/// Retypes a span of each room. Whatever is not refused must be right.
void retypeEveryRoom(const Plan& plan, double by, Tally& tally) {
    Sketch sketch{Document(plan)};
    const std::string before = sketch.saved();
    const std::map<RoomId, Room> rooms = sketch.building().rooms();
    int turn = 0;
    for (const auto& [id, room] : rooms) {
        const Vec3 point = atHeight(room.middle, room.floor + 2.3);
        const Vec3 way = atHeight(rotated(mainDirection(room.clear), toRadians(90.0 * turn++)), 0.0);
        const std::optional<SpanEnd> held = masonryAhead(sketch.building(), {point, -way});
        const double wanted = sketch.span(point, way) + by;
        if (!held || !masonryAhead(sketch.building(), {point, way}) || wanted < 1.0) {
            continue;
        }
        SCOPED_TRACE(testing::Message() << "from " << point << " along " << way << " by " << by);
        ++tally.tried;
        const std::string refusal = refusalOf([&] { sketch.setSpan(point, way, wanted); });
        if (refusal.empty()) {
            ++tally.made;
            EXPECT_NEAR(sketch.span(held->point + way * 0.01, way), wanted, 1e-5);
            EXPECT_THAT(masonryAhead(sketch.building(), {held->point + way * 0.01, -way}).value().point,
                        isNear(held->point, 1e-5));
            EXPECT_EQ(sketch.building().rooms().size(), rooms.size());
            EXPECT_EQ(sketch.plan().all<Opening>().size(), plan.all<Opening>().size());
            expectEqualsRebuild(sketch.document);
            sketch.document.undo();
        }
        ASSERT_EQ(sketch.saved(), before);
    }
}

Tally retypeAtRandom(Plan (*make)(unsigned)) {
    Tally tally;
    for (unsigned seed = 0; seed < randomRuns(6); ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        const Plan plan = make(seed);
        for (const double by : {0.1, -0.1, 0.4}) {
            retypeEveryRoom(plan, by, tally);
        }
    }
    return tally;
}

TEST(LeastChangeAtRandom, NearlyEverySpanOfAnAwkwardPlanCanBeRetyped) {
    const Tally tally = retypeAtRandom(awkwardPlan);
    EXPECT_GE(tally.made * 100, tally.tried * 98);
}

TEST(LeastChangeAtRandom, MostSpansOfACrookedPlanCanBeRetyped) {
    const Tally tally = retypeAtRandom(crookedPlan);
    EXPECT_GE(tally.made * 100, tally.tried * 80);
}

}  // namespace
}  // namespace clearspan::test
