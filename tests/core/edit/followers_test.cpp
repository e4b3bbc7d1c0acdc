// Other storeys, stairs and furniture follow a wall.
#include "core/edit/boxes.h"
#include "core/edit/elements.h"
#include "core/edit/move_walls.h"
#include "core/edit/wall_graph.h"
#include "tests/support/terrace.h"

namespace clearspan::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Following : public Terrace {
protected:
    Following() { addRooms({4.0, 3.0}); }

    WallId wallAt(Vec2 point, LevelId on = {}) const {
        return wallNearest(plan(), on ? on : level(), point, 0.01).value();
    }
    double xOf(BoxId piece) const { return plan()[piece].position.x; }
    /// A piece with its back to the east, and that far from the west face of the wall between the rooms.
    BoxId backingEast(double gap, double z) {
        const BoxId piece = box({4.0 - gap - 0.2, 0.0, z}, {0.8, 0.8, 0.4});
        edit(document, "Turn", [&](Transaction& t) { t.plan().modify(piece, [](Box& data) { data.angle = 90.0; }); });
        return piece;
    }
};

TEST_F(Following, TheWallsAboveAndBelowMoveWithTheirDoorsInOneStep) {
    opening({4.05, 2.0}, OpeningKind::Door, 0.8);
    const LevelId first = addCopyAbove();
    const LevelId second = addCopyAbove();
    const std::string before = saved();
    for (const WallScope scope : {WallScope::Least, WallScope::Run, WallScope::Segment, WallScope::Beyond}) {
        EXPECT_THAT(setFirstWidth(4.4, {scope}, {1.0, plan()[first].elevation + 1.0, 0.5}),
                    HasSubstr("Walls move on these levels"));
        for (const LevelId each : {level(), first, second}) {
            EXPECT_THAT(widths(0.5, each), ElementsAre(4.4, scope == WallScope::Beyond ? 3.0 : 2.6));
        }
        for (const auto& [id, door] : plan().all<Opening>()) {
            EXPECT_THAT(centreOf(plan(), id), isNear(Vec2(4.45, 2.0)));
        }
        document.undo();
        EXPECT_EQ(saved(), before);
    }
}

TEST_F(Following, AWallThatIsLeftInTheAirIsPointedOut) {
    const LevelId above = addCopyAbove();
    const std::string unsupported = "1 wall on \"" + plan()[above].name + "\" is left unsupported";
    EXPECT_THAT(setFirstWidth(4.4, {.levels = LevelScope::This}), HasSubstr(unsupported));
    EXPECT_THAT(widths(0.5, above), ElementsAre(4.0, 3.0));
    document.undo();
    EXPECT_THAT(setFirstWidth(4.4, {.levels = LevelScope::This}, {1.0, 4.0, 0.5}), HasSubstr(unsupported));
    document.undo();
    EXPECT_THAT(setFirstWidth(4.4), Not(HasSubstr("unsupported")));
}

TEST_F(Following, ADoorUpstairsMakesWayWhateverTheScope) {
    const LevelId above = addCopyAbove();
    edit(document, "Door", [&](Transaction& t) { addOpening(t, above, {4.6, -0.05}, {.width = 0.9}); });
    setFirstWidth(4.5, {WallScope::Run});
    EXPECT_THAT(widths(0.5, above), ElementsAre(4.5, 2.5));
}

TEST_F(Following, AnImportedPieceWithNoThicknessFollowsToo) {
    const BoxId poster = backingEast(0.0, 2.0);
    edit(document, "Flatten", [&](Transaction& t) { t.plan().modify(poster, [](Box& data) { data.size.y = 1e-4; }); });
    setFirstWidth(4.4);
    EXPECT_EQ(xOf(poster), 4.2);
}

TEST_F(Following, ALowWallCarriesNothing) {
    const LevelId above = addCopyAbove();
    edit(document, "Lower", [&](Transaction& t) { setWallHeight(t, {wallAt({4.05, 2.0})}, {}, 1.1); });
    setFirstWidth(4.4, {}, {1.0, 0.5, 0.5});
    EXPECT_THAT(widths(0.5, above), ElementsAre(4.0, 3.0));
}

TEST_F(Following, OnlyThePartOfALongerWallThatStandsOnTheSegmentGoes) {
    const LevelId above = addCopyAbove();
    wall({-0.05, 2.0}, {4.05, 2.0}, 0.1, 2.5);
    setFirstWidth(4.4, {WallScope::Segment});
    EXPECT_THAT(widths(0.5, above), ElementsAre(4.4, 2.6));
    EXPECT_THAT(widths(3.0, above), ElementsAre(4.0, 3.0));
}

TEST_F(Following, ACornerThatIsMovedOrTurnedTakesTheOneAboveAlong) {
    const LevelId above = addCopyAbove();
    const WallId middle = wallAt({4.05, 2.0});
    edit(document, "Turn", [&](Transaction& t) { turnWall(t, middle, {4.0, 0.0}, toRadians(5.0), {}); });
    edit(document, "Corner", [&](Transaction& t) { moveJoint(t, plan()[middle].start.joint, {0.3, 0.0}); });
    EXPECT_NE(widths(3.0).at(0), 4.0);
    EXPECT_EQ(widths(3.0, above), widths(3.0));
}

TEST_F(Following, AStairItsWellAndTheWallThatGuardsItStayTogether) {
    const LevelId above = addCopyAbove();
    const BoxId stair = box({6.6, 0.0, 2.0}, {1.0, plan()[above].elevation, 3.0}, "stair");
    edit(document, "Guard", [&](Transaction& t) { addWall(t, above, {6.05, 1.0}, {6.05, 3.5}, 0.1, 1.0); });
    const double landing = roomHolding(*this, above, {5.0, 2.0}).floorArea;
    for (const double by : {0.4, -0.4}) {
        setFirstWidth(3.0 + by, {}, {5.0, 1.0, 0.2});
        EXPECT_NEAR(xOf(stair), 6.6 + by, 1e-9);
        EXPECT_TRUE(wallNearest(plan(), above, {6.05 + by, 2.0}, 0.001));
        EXPECT_NEAR(roomHolding(*this, above, {5.0, 2.0}).floorArea, landing + 4.0 * by, 1e-6);
    }
    setFirstWidth(3.0, {.levels = LevelScope::This}, {5.0, 1.0, 0.2});
    EXPECT_NEAR(xOf(stair), 6.2, 1e-9);
}

TEST_F(Following, AStairThatIsPushedEndOnTakesTheEndOfItsGuardAndTheFlightAbove) {
    const LevelId above = addCopyAbove();
    const double storey = plan()[above].elevation;
    const BoxId stair = box({6.6, 0.0, 1.25}, {1.0, storey, 2.5}, "stair");
    BoxId next;
    WallId guard;
    edit(document, "Upstairs", [&](Transaction& t) {
        next = addBox(t, {.level = above, .position = {6.6, 0.0, 1.55}, .size = {1.0, storey, 2.5}, .shape = "stair"});
        guard = addWall(t, above, {6.05, -0.05}, {6.05, 2.5}, 0.1, 1.0);
    });
    setSpan({5.0, 1.0, 3.0}, -kSouth, 4.4);
    EXPECT_NEAR(plan()[stair].position.z, 0.85, 1e-9);
    EXPECT_NEAR(plan()[next].position.z, 1.15, 1e-9);
    EXPECT_NEAR(plan().centreLine(guard).end().y, 2.1, 1e-9);
}

TEST_F(Following, AWallMayScrapeAStairButNotGoThroughIt) {
    addCopyAbove();
    box({6.6, 0.0, 2.0}, {1.0, 2.62, 3.0}, "stair");
    const Vec3 beside{4.2, 1.0, 0.2};
    EXPECT_THAT(setFirstWidth(0.9, {}, beside), HasSubstr("runs into 1 piece"));
    document.undo();
    EXPECT_THAT(refusalOf([&] { setFirstWidth(0.7, {}, beside); }), HasSubstr("no room for the stair"));
}

TEST_F(Following, AWellThatIsAVoidKeepsItsSizeAndItsStair) {
    const LevelId above = addCopyAbove();
    const BoxId stair = box({6.4, 0.0, 2.0}, {1.0, plan()[above].elevation, 2.0}, "stair");
    edit(document, "Well", [&](Transaction& t) {
        addSeparator(t, above, {7.1, 1.0}, {5.9, 1.0});
        addSeparator(t, above, {5.9, 1.0}, {5.9, 3.0});
        addSeparator(t, above, {5.9, 3.0}, {7.1, 3.0});
        changeRoomTag(t, t.building().roomAt(above, {6.4, 2.0}).value(), [](RoomTag& tag) { tag.hasFloor = false; });
    });
    setFirstWidth(3.4, {}, {5.0, 1.0, 0.2});
    EXPECT_NEAR(xOf(stair), 6.8, 1e-9);
    EXPECT_NEAR(roomHolding(*this, above, {6.8, 2.0}).clear.area(), 2.4, 1e-5);
}

TEST_F(Following, AWalledInStairwellIsNotWidenedIntoTheNextRoom) {
    wall({5.15, -0.05}, {5.15, 4.05}, 0.1, 2.5);
    const LevelId above = addCopyAbove();
    const BoxId stair = box({4.6, 0.0, 2.0}, {1.0, plan()[above].elevation, 3.0}, "stair");
    edit(document, "Void", [&](Transaction& t) {
        changeRoomTag(t, t.building().roomAt(above, {4.6, 2.0}).value(), [](RoomTag& tag) { tag.hasFloor = false; });
    });
    setFirstWidth(3.6);
    EXPECT_NEAR(xOf(stair), 4.2, 1e-9);
    EXPECT_THAT(widths(0.2, above), ElementsAre(3.6, 1.0, 2.3));
}

TEST_F(Following, ASetBackStoreyThatIsLeftOverhangingIsPointedOut) {
    addClearRoom(*this, addStorey(*this, 2.7), {.corner = {0.0, 0.0}, .size = {6.5, 4.0}});
    EXPECT_THAT(setFirstWidth(2.7, {}, {5.0, 1.0, 0.2}), Not(HasSubstr("unsupported")));
    EXPECT_THAT(setFirstWidth(1.8, {}, {5.0, 1.0, 0.2}), HasSubstr("left unsupported"));
}

TEST_F(Following, WhatBacksOntoAFaceOrHangsOnItTravelsWithWhatStandsOnIt) {
    const BoxId sofa = backingEast(0.15, 1.0);
    const BoxId lamp = box({3.5, 0.8, 1.0}, {0.1, 0.3, 0.1});
    const BoxId shelf = box({4.2, 1.5, 2.0}, {0.2, 0.05, 1.0});
    const BoxId table = box({3.2, 0.0, 3.0}, {1.0, 0.7, 1.0});
    const BoxId opposite = box({0.3, 0.0, 2.0}, {0.6, 2.0, 1.0});
    const auto places = [&] {
        return mapped<double>(std::array{sofa, lamp, shelf, table, opposite}, [&](BoxId id) { return xOf(id); });
    };
    const std::vector<double> before = places();
    setFirstWidth(4.4);
    EXPECT_THAT(places(), ElementsAre(4.05, 3.9, 4.6, 3.2, 0.3));
    document.undo();
    EXPECT_THAT(setFirstWidth(4.4, {.carriesFurniture = false}), Not(HasSubstr("moved")));
    EXPECT_EQ(places(), before);
    document.undo();
    setFirstWidth(4.4, {.scope = WallScope::Beyond, .carriesFurniture = false});
    EXPECT_EQ(places(), before);
}

TEST_F(Following, APieceThatIsFittedFromWallToWallStays) {
    const BoxId worktop = box({2.0, 0.0, 3.7}, {4.0, 0.9, 0.6});
    const BoxId ceiling = box({2.1, 2.3, 2.0}, {3.8, 0.05, 3.0});
    setFirstWidth(4.4);
    EXPECT_EQ(xOf(worktop), 2.0);
    EXPECT_EQ(xOf(ceiling), 2.1);
}

TEST_F(Following, APieceThatRanIntoTheWallIsFreedBeforeItFollows) {
    const BoxId wardrobe = box({3.54, 0.0, 0.3}, {1.0, 2.0, 0.6});
    setFirstWidth(4.1);
    EXPECT_NEAR(xOf(wardrobe), 3.6, 1e-9);
}

TEST_F(Following, APieceThatIsCarriedIntoAnotherIsReported) {
    backingEast(0.0, 2.0);
    box({3.0, 0.0, 2.0}, {0.6, 0.7, 0.6});
    EXPECT_THAT(setFirstWidth(3.8), Not(HasSubstr("carried into")));
    EXPECT_THAT(setFirstWidth(3.5), HasSubstr("1 piece is carried into another"));
}

TEST_F(Following, ALockedGapHoldsAPieceToItsFace) {
    const BoxId table = box({2.5, 0.0, 2.0}, {1.0, 0.7, 1.0});
    lock(subjectOf(plan(), building(), ElementRef::of(table)), "gap right");
    setFirstWidth(4.4);
    EXPECT_EQ(xOf(table), 2.9);
}

TEST_F(Following, APieceKeepsToAFaceThatIsThickenedOrTurned) {
    const BoxId piece = backingEast(0.0, 2.0);
    const WallId middle = wallAt({4.05, 2.0});
    edit(document, "Thicken", [&](Transaction& t) { thickenWalls(t, {middle}, {1.0, 0.0}, 0.05); });
    EXPECT_NEAR(xOf(piece), 3.75, 1e-9);
    edit(document, "Turn", [&](Transaction& t) { turnWall(t, middle, {3.95, 0.0}, toRadians(4.0), {}); });
    EXPECT_THAT(plan()[piece].angle, DoubleNear(94.0, 1e-6));
    EXPECT_NEAR(dimensionCalled(*this, subjectOf(plan(), building(), ElementRef::of(piece)), "gap behind").value, 0.0,
                1e-6);
}

}  // namespace
}  // namespace clearspan::test
