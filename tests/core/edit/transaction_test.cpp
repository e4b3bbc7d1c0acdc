#include <gmock/gmock.h>

#include "core/document/locking.h"
#include "core/edit/clear_span.h"
#include "core/edit/levels.h"
#include "core/edit/move_walls.h"
#include "core/edit/push.h"
#include "core/edit/wall_graph.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::HasSubstr;

/// It moves one wall, and leaves all checks to the commit.
constexpr MoveOptions kAlone{WallScope::Run, LevelScope::This};

/// Two storeys of one room, 5.15 wide, with a door in the lower one's north wall.
class TwoStoreys : public testing::Test {
protected:
    TwoStoreys() {
        edit(sketch.document, "Copy", [&](Transaction& t) { upper = copyLevel(t, sketch.level(), LevelCopy::Walls); });
        door = sketch.opening({2.0, -0.1}, OpeningKind::Door, 0.9);
        upstairs.y += sketch.plan()[upper].elevation;
        before = sketch.saved();
    }

    std::string refusalAtCommit(const std::function<void(Plan&)>& change) {
        return refusalOf([&] { edit(sketch.document, "Raw", [&](Transaction& t) { change(t.plan()); }); });
    }

    Sketch sketch;
    RoomWalls walls = addRoomR(sketch);
    LevelId upper;
    OpeningId door;
    std::string before;
    const Vec3 east{1.0, 0.0, 0.0};
    const Vec3 south{0.0, 0.0, 1.0};
    Vec3 downstairs{4.0, 1.0, 3.0};
    Vec3 upstairs = downstairs;
};

TEST_F(TwoStoreys, EditsOnBothLevelsComposeIntoOneStep) {
    const std::size_t steps = sketch.document.stepsDone();
    edit(sketch.document, "Three", [&](Transaction& t) {
        setClearSpan(t, downstairs, east, 5.4, kAlone);
        setClearSpan(t, upstairs, east, 5.6, {WallScope::Beyond, LevelScope::This});
        setClearSpan(t, downstairs, south, 9.0, kAlone);
    });
    EXPECT_EQ(sketch.span(downstairs, east), 5.4);
    EXPECT_EQ(sketch.span(upstairs, east), 5.6);
    EXPECT_EQ(sketch.span(downstairs, south), 9.0);
    EXPECT_EQ(sketch.document.stepsDone(), steps + 1);
    expectEqualsRebuild(sketch.document);
    sketch.document.undo();
    EXPECT_EQ(sketch.saved(), before);
}

TEST_F(TwoStoreys, OneShiftMovesWallsOnBothLevels) {
    const WallId above = wallNearest(sketch.plan(), upper, {5.2, 3.0}, 0.01).value();
    edit(sketch.document, "Shift", [&](Transaction& t) {
        shiftGroup(t, Group(std::set{walls.east, above}), {0.25, 0.0}, kAlone);
    });
    EXPECT_EQ(sketch.span(downstairs, east), 5.4);
    EXPECT_EQ(sketch.span(upstairs, east), 5.4);
}

TEST_F(TwoStoreys, ASavepointTakesBackOnlyWhatCameAfterIt) {
    edit(sketch.document, "Try", [&](Transaction& t) {
        setClearSpan(t, downstairs, east, 5.4, kAlone);
        t.remark("kept");
        const Plan kept = t.plan();
        const Savepoint outer = t.savepoint();
        removeLevel(t, upper);
        t.remark("dropped");
        const Savepoint inner = t.savepoint();
        addLooseWall(t.plan(), {.level = sketch.level()}, {1.0, 1.0}, {2.0, 1.0});
        t.rollBackTo(inner);
        EXPECT_FALSE(t.plan().has(upper));
        EXPECT_EQ(t.plan().all<Wall>().size(), 4U);
        t.rollBackTo(outer);
        EXPECT_TRUE(t.plan() == kept);
        EXPECT_EQ(t.plan().nextId(), kept.nextId());
        EXPECT_THAT(t.ledger().remarks, testing::ElementsAre("kept"));
        setClearSpan(t, upstairs, east, 5.0, kAlone);
    });
    EXPECT_EQ(sketch.span(downstairs, east), 5.4);
    EXPECT_EQ(sketch.span(upstairs, east), 5.0);
    expectEqualsRebuild(sketch.document);
}

TEST_F(TwoStoreys, ThePlanMayBeUnsoundBetweenEdits) {
    edit(sketch.document, "Narrow", [&](Transaction& t) {
        setClearSpan(t, {1.0, 1.0, 3.0}, east, 1.8, kAlone);
        EXPECT_THAT(refusalOf([&] { requireInvariants(t); }), HasSubstr("no room for the door"));
        t.plan().modify(door, [](Opening& data) { data.position -= 1.2; });
    });
    EXPECT_EQ(sketch.span({1.0, 1.0, 3.0}, east), 1.8);
}

TEST_F(TwoStoreys, AnEditThatChecksNothingItselfIsStillChecked) {
    EXPECT_THAT(refusalAtCommit([&](Plan& plan) { plan.modify(door, [](Opening& data) { data.position = 0.1; }); }),
                HasSubstr("no room for the door"));
    EXPECT_THAT(refusalAtCommit([&](Plan& plan) {
                    plan.modify(walls.north, [](Wall& wall) { wall.start.height = wall.finish.height = 1.5; });
                }),
                HasSubstr("no room for the door"));
    EXPECT_THAT(refusalAtCommit([&](Plan& plan) { plan.remove(walls.east); }), HasSubstr("close up a room"));
    EXPECT_THAT(refusalAtCommit([&](Plan& plan) {
                    plan.add(Separator{upper, {0.0, 4.0}, {5.15, 4.0}});
                }),
                HasSubstr("cut a room in two"));
    EXPECT_EQ(sketch.saved(), before);
}

TEST_F(TwoStoreys, AFaultThatThePlanCameWithBlocksNothingUntilItGrows) {
    Plan faulty = sketch.plan();
    faulty.modify(door, [](Opening& data) { data.sill = 0.7; });
    sketch.document.reset(faulty);
    sketch.setSpan(downstairs, east, 5.4);
    EXPECT_EQ(sketch.span(downstairs, east), 5.4);
    expectEqualsRebuild(sketch.document);
    EXPECT_THAT(refusalAtCommit([&](Plan& plan) { plan.modify(door, [](Opening& data) { data.sill = 0.8; }); }),
                HasSubstr("no room for the door"));
}

TEST_F(TwoStoreys, ALockHoldsInAnyDocumentAndOnlyAtTheEnd) {
    const Subject room{kKindOf<Room>, 0, upper, upstairs};
    toggleLock(sketch.document, dimensionOf(sketch.plan(), sketch.building(), room, DimensionName::Width).value());
    sketch = {Document(sketch.plan())};
    EXPECT_THAT(refusalOf([&] { sketch.setSpan(upstairs, east, 5.4); }), HasSubstr("locked"));
    edit(sketch.document, "Slide the room", [&](Transaction& t) {
        setClearSpan(t, upstairs, east, 5.4, kAlone);
        setClearSpan(t, upstairs, -east, 5.15, kAlone);
    });
    EXPECT_NEAR(sketch.building().rooms().at(sketch.building().roomAt(upper, {3.0, 3.0}).value()).middle.x, 2.825,
                1e-6);
}

}  // namespace
}  // namespace clearspan::test
