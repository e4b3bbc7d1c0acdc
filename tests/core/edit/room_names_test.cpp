// A room keeps its name and finishes, whatever is put over its tag.
#include "core/edit/draw_walls.h"
#include "core/edit/elements.h"
#include "core/edit/move_walls.h"
#include "core/edit/push.h"
#include "core/edit/wall_graph.h"
#include "tests/support/drafter.h"

namespace clearspan::test {
namespace {

using testing::ElementsAre;

/// A tiled kitchen of 4 × 3 with a low ceiling. Its tag is at (2, 1.5).
class RoomNames : public DrafterTest {
protected:
    RoomNames() {
        change([&](Transaction& t) {
            changeRoomTag(t, addRoom(t, level(), {.size = {4.0, 3.0}}, {}, "Kitchen"), [](RoomTag& tag) {
                tag.finish = FloorFinish::Tiles;
                tag.ceilingHeight = 2.2;
            });
        });
    }

    void change(const std::function<void(Transaction&)>& how) { edit(document, "Change", how); }
    const Room& roomAt(Vec2 point) const { return building().rooms().at(building().roomAt(level(), point).value()); }
    void expectKitchenAt(Vec2 point) const {
        const Room& room = roomAt(point);
        EXPECT_EQ(room.name, "Kitchen");
        EXPECT_EQ(plan()[room.tags.at(0)].finish, FloorFinish::Tiles);
        expectEqualsRebuild(document);
    }
    static Plan fragmentWith(const std::function<void(Transaction&, LevelId)>& draw) {
        Sketch sketch;
        edit(sketch.document, "Draw", [&](Transaction& t) { draw(t, sketch.level()); });
        return sketch.plan();
    }
};

TEST_F(RoomNames, AWallOverTheTagLeavesTheNameAndUndoes) {
    const std::string before = saved();
    wall({2.0, -0.1}, {2.0, 1.8});
    expectKitchenAt({1.0, 1.0});
    document.undo();
    EXPECT_EQ(saved(), before);
}

TEST_F(RoomNames, TheLargerPartKeepsTheNameAndBothTheFinishes) {
    const std::vector<std::function<void(Transaction&)>> divisions{
        [&](Transaction& t) {
            addWall(t, level(), {1.0, -0.05}, {4.05, 3.05}, 0.1, 2.5);
        },
        [&](Transaction& t) {
            addWallChain(t, level(), {{{1.0, 0.0}}, {{4.0, 3.0}}}, Side::Left, {});
        },
        [&](Transaction& t) {
            addSeparator(t, level(), {1.0, 0.0}, {4.0, 3.0});
        },
        [&](Transaction& t) {
            addRoom(t, level(), {.corner = {4.0, 0.0}, .size = {-2.2, 1.7}}, {});
        },
        [&](Transaction& t) {
            const Plan copy = fragmentWith([](Transaction& alone, LevelId on) {
                addWallChain(alone, on, {{{1.8, -0.05}}, {{1.8, 1.7}}, {{4.05, 1.7}}}, {}, {});
            });
            insertFragment(t, copy, level(), {});
        }};
    for (const auto& divide : divisions) {
        change(divide);
        expectKitchenAt({0.5, 2.5});
        EXPECT_EQ(roomAt({3.5, 0.5}).name, "");
        EXPECT_NEAR(span({3.5, 1.0, 0.5}, kUp), 2.2, 1e-9);
        document.undo();
    }
}

TEST_F(RoomNames, ANamedRoomThatIsDrawnOrPastedInsideTakesNoOtherName) {
    drawRoom({0.0, 0.0}, "300", "300", "Dining");
    EXPECT_EQ(roomAt({1.0, 1.0}).name, "Dining");
    expectKitchenAt({3.5, 1.0});
    document.undo();
    const Plan larder = fragmentWith([](Transaction& t, LevelId on) {
        addRoom(t, on, {.size = {1.0, 1.0}}, {}, "Larder");
    });
    change([&](Transaction& t) { insertFragment(t, larder, level(), {.shift = {1.5, 1.0}}); });
    EXPECT_EQ(roomAt({2.0, 1.5}).name, "Larder");
    expectKitchenAt({0.5, 0.5});
}

TEST_F(RoomNames, APastedRoomKeepsItsNameWhereItLandsOnAWall) {
    wall({10.0, 0.0}, {10.0, 1.8});
    Group room;
    addRoomTo(room, plan(), building(), building().roomAt(level(), {1.0, 1.0}).value());
    change([&](Transaction& t) { insertFragment(t, extractGroup(plan(), room), level(), {.shift = {8.0, 0.0}}); });
    expectKitchenAt({9.0, 1.0});
}

TEST_F(RoomNames, AWallThatGrowsBowsOrTurnsOverTheTagLeavesTheName) {
    const WallId stub = wall({2.0, -0.05}, {2.0, 1.0});
    const WallId thin = wall({1.7, 1.2}, {1.7, 2.5});
    change([&](Transaction& t) { addWallChain(t, level(), {{{2.5, 1.0}}, {{2.5, 2.0}, 0.1}}, {}, {}); });
    const WallId arc = plan().all<Wall>().rbegin()->first;
    const std::vector<std::function<void(Transaction&)>> edits{
        [&](Transaction& t) { extendWall(t, stub, End::Finish, 1.0); },
        [&](Transaction& t) {
            moveJoint(t, plan()[stub].finish.joint, {0.0, 1.0});
        },
        [&](Transaction& t) {
            thickenWalls(t, {thin}, {-1.0, 0.0}, 0.4);
        },
        [&](Transaction& t) {
            shiftGroup(t, Group(std::set{thin}), {0.3, 0.0}, {});
        },
        [&](Transaction& t) {
            transformGroup(t, Group(std::set{thin}), {.pivot = {1.7, 1.5}, .degrees = 90.0});
        }};
    for (const auto& each : edits) {
        change(each);
        expectKitchenAt({0.5, 0.5});
        document.undo();
    }
    change([&](Transaction& t) { shiftGroup(t, Group(std::set{arc}), {-0.9, 0.0}, {}); });
    change([&](Transaction& t) { bendWall(t, arc, 0.8); });
    expectKitchenAt({0.5, 0.5});
}

TEST_F(RoomNames, TwoRoomsThatWereMergedPartAgainWithTheirOwnNames) {
    drawRoom({4.1, 0.0}, "200", "300", "Larder");
    change([&](Transaction& t) { removeWalls(t, {wallNearest(plan(), level(), {4.05, 1.5}, 0.01).value()}); });
    EXPECT_EQ(roomAt({1.0, 1.0}).name, "Kitchen / Larder");
    wall({2.0, -0.05}, {2.0, 3.05});
    expectKitchenAt({1.0, 1.0});
    EXPECT_EQ(roomAt({3.0, 1.0}).name, "Larder");
}

TEST_F(RoomNames, ARoomThatIsClosedAgainOverItsTagHasItsName) {
    change([&](Transaction& t) { removeWalls(t, {wallNearest(plan(), level(), {4.05, 1.5}, 0.01).value()}); });
    wall({2.0, -0.05}, {2.0, 3.05});
    EXPECT_THAT(roomAreas(), ElementsAre(5.85));
    expectKitchenAt({1.0, 1.0});
}

}  // namespace
}  // namespace clearspan::test
