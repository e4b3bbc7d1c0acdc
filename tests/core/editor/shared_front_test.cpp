// Deleting the wall of one room leaves that of the room beside it.
#include "core/edit/draw_walls.h"
#include "core/edit/wall_graph.h"
#include "core/editor/actions.h"
#include "core/query/tape.h"
#include "tests/support/drafter.h"

namespace clearspan::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;

enum class DividedBy { RoomTool, WallTool, Separator, LooseWall };

/// The rooms are 3 m deep. The left one is 4 m wide, the right one 2.5 m, and their front is at the bottom of the page.
// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest gives parameters through a base of its own.
class SharedFront : public DrafterTest, public testing::WithParamInterface<DividedBy> {
protected:
    SharedFront() {
        if (GetParam() == DividedBy::RoomTool) {
            drawRoom({0.0, 0.0}, "400", "300");
            drawRoom({4.0, 0.0}, "250", "300");
            return;
        }
        drawRoom({0.0, 0.0}, GetParam() == DividedBy::Separator ? "650" : "660", "300");
        if (GetParam() == DividedBy::LooseWall) {
            edit(document, "Import", [&](Transaction& t) {
                const Savepoint start = t.savepoint();
                addLooseWall(t.plan(),
                             {.level = level(), .start = {.height = 2.5}, .finish = {.height = 2.5}, .thickness = 0.1},
                             {4.05, 0.0}, {4.05, 3.0});
                t.acceptRoomsSince(start);
            });
            return;
        }
        editor.setTool(GetParam() == DividedBy::Separator ? Tool::Separator : Tool::Wall);
        const double x = GetParam() == DividedBy::Separator ? 4.0 : 4.1;
        click({x, 0.0});
        click({x, 3.0});
        editor.setTool(Tool::Select);
    }

    bool hasFrontAt(double x) const { return isInMasonry(building(), {x, 1.0, 3.05}); }
    bool isHighlightedAt(double x) const {
        return std::ranges::any_of(editor.overlay(Pane::Plan).highlights, [&](const std::vector<Polygon>& rings) {
            return contains(rings.at(0), pointerAt({x, 3.05}).at);
        });
    }
};

TEST_P(SharedFront, WhatIsHighlightedIsDeletedAndNoMore) {
    const std::string before = saved();
    for (const Vec2 at : {Vec2(1.0, 3.02), Vec2(1.0, 3.08), Vec2(6.0, 3.02), Vec2(6.0, 3.08)}) {
        SCOPED_TRACE(testing::Message() << at);
        const bool isLeft = at.x < 4.0;
        click(at);
        for (const double x : {0.1, 3.9, 4.2, 6.4}) {
            EXPECT_EQ(isHighlightedAt(x), (x < 4.0) == isLeft) << x;
        }
        deleteSelection(editor);
        for (const double x : {0.1, 3.9, 4.2, 6.4}) {
            EXPECT_EQ(hasFrontAt(x), (x < 4.0) != isLeft) << x;
        }
        EXPECT_THAT(roomAreas(), ElementsAre(DoubleNear(isLeft ? 7.5 : 12.0, 1e-6)));
        expectEqualsRebuild(document);
        document.undo();
        editor.refresh();
        EXPECT_EQ(saved(), before);
    }
}

TEST_P(SharedFront, DeletingARoomLeavesItsNeighbourWhole) {
    click({1.0, 1.0});
    deleteSelection(editor);
    EXPECT_FALSE(hasFrontAt(3.9));
    EXPECT_THAT(roomAreas(), ElementsAre(DoubleNear(7.5, 1e-6)));
}

TEST_P(SharedFront, PaintCoversTheWholeFace) {
    click({1.0, 3.08});
    paintSelectedFace(editor, Colour{0x112233});
    const Wall& other = plan()[wallNearest(plan(), level(), {6.0, 3.05}, 0.01).value()];
    EXPECT_TRUE(other.face(Side::Left).colour || other.face(Side::Right).colour);
}

INSTANTIATE_TEST_SUITE_P(Divisions, SharedFront,
                         testing::Values(DividedBy::RoomTool, DividedBy::WallTool, DividedBy::Separator,
                                         DividedBy::LooseWall));

using WallStretch = DrafterTest;

TEST_F(WallStretch, ItGoesOnPastAStubInTheSameRoom) {
    drawRoom({0.0, 0.0}, "400", "300");
    wall({2.0, 3.05}, {2.0, 2.0});
    click({1.0, 3.08});
    deleteSelection(editor);
    EXPECT_FALSE(isInMasonry(building(), {3.5, 1.0, 3.05}));
}

TEST_F(WallStretch, ItLeavesAScrapThatIsTheNeighboursCorner) {
    drawRoom({0.0, 0.0}, "400", "300");
    wall({4.05, -0.05}, {7.0, -0.05});
    wall({7.0, -0.05}, {7.0, 3.05});
    wall({4.05, 3.05}, {7.0, 3.05});
    edit(document, "Split", [&](Transaction& t) {
        splitWallAt(t, wallNearest(plan(), level(), {6.0, 3.05}, 0.01).value(), {4.09, 3.05});
    });
    click({1.0, 3.08});
    deleteSelection(editor);
    EXPECT_EQ(building().rooms().size(), 1U);
}

TEST_F(WallStretch, ANeighboursWindowThatCrossesTheSeparatorKeepsItsWall) {
    drawRoom({0.0, 0.0}, "650", "300");
    const OpeningId window = opening({4.2, 3.05}, OpeningKind::Window, 1.0, 1.0, 1.0);
    edit(document, "Divide", [&](Transaction& t) { addSeparator(t, level(), {4.0, 0.0}, {4.0, 3.0}); });
    click({1.0, 3.08});
    deleteSelection(editor);
    EXPECT_THAT(centreOf(plan(), window), isNear(Vec2(4.2, 3.05)));
    EXPECT_FALSE(isInMasonry(building(), {3.69, 0.5, 3.05}));
    EXPECT_TRUE(isInMasonry(building(), {3.71, 0.5, 3.05}));
}

TEST(WallStretchAtAnyAngle, TheRoomBeyondASlantingSeparatorStaysClosed) {
    for (const double degrees : {0.0, 7.0, 33.0, 61.0}) {
        for (const double slant : {-1.5, 0.0, 0.7}) {
            SCOPED_TRACE(testing::Message() << degrees << " " << slant);
            Drafter drafter;
            const ClearRectangle room{{}, rotated({1.0, 0.0}, toRadians(degrees)), {6.0, 3.0}};
            edit(drafter.document, "Draw", [&](Transaction& t) {
                addRoom(t, drafter.level(), room, {});
                addSeparator(t, drafter.level(), room.at({0.5 + slant / 6.0, 0.0}), room.at({0.5, 1.0}));
            });
            drafter.click(room.at({0.2, 1.02}));
            deleteSelection(drafter.editor);
            EXPECT_THAT(drafter.roomAreas(), ElementsAre(DoubleNear(9.0 - 1.5 * slant, 1e-5)));
        }
    }
}

}  // namespace
}  // namespace clearspan::test
