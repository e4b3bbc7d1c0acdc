#include "core/document/locking.h"
#include "core/edit/levels.h"
#include "core/edit/wall_graph.h"
#include "core/editor/actions.h"
#include "core/editor/selection/typing.h"
#include "tests/support/drafter.h"

namespace clearspan::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

/// A above C on the left, 4 m wide, and B above D on the right, 3 m wide. All are 3 m long.
class Reworking : public DrafterTest {
protected:
    Reworking() {
        drawRoom({0.0, 0.0}, "400", "300", "A");
        drawRoom({4.1, 0.0}, "300", "300", "B");
        drawRoom({0.0, 3.1}, "400", "300", "C");
        drawRoom({4.1, 3.1}, "300", "300", "D");
    }
    std::vector<double> widths() const {
        std::vector<double> found;
        for (const Vec3 point : {Vec3(1.0, 2.3, 1.0), Vec3(6.5, 2.3, 1.0), Vec3(1.0, 2.3, 5.0), Vec3(6.5, 2.3, 5.0)}) {
            found.push_back(withoutNoise(span(point, {1.0, 0.0, 0.0})));
        }
        return found;
    }
    void selectRoomAt(Vec2 point) { editor.select(Subject{kKindOf<Room>, 0, level(), atHeight(point, 0.0)}); }
    void widenA(const std::string& text) {
        selectRoomAt({1.0, 1.0});
        retype("width", text, End::Finish);
    }
};

TEST_F(Reworking, EachScopeMovesTheSameTypedOrDragged) {
    const std::vector<std::pair<WallScope, std::vector<double>>> cases{{WallScope::Least, {4.5, 2.5, 4.5, 2.5}},
                                                                       {WallScope::Run, {4.5, 2.5, 4.5, 2.5}},
                                                                       {WallScope::Segment, {4.5, 2.5, 4.0, 3.0}},
                                                                       {WallScope::Beyond, {4.5, 3.0, 4.5, 3.0}}};
    for (const auto& [scope, expected] : cases) {
        editor.moveOptions.scope = scope;
        widenA("450");
        EXPECT_EQ(widths(), expected);
        const std::vector<double> areas = roomAreas();
        document.undo();
        editor.select({});
        drag({4.02, 2.5}, {4.52, 2.5});
        EXPECT_EQ(widths(), expected);
        EXPECT_EQ(roomAreas(), areas);
        expectEqualsRebuild(document);
        document.undo();
    }
}

TEST_F(Reworking, TypingPreviewsTheOtherRoomsAndChangesNothing) {
    const std::string before = saved();
    selectRoomAt({1.0, 1.0});
    editor.refresh();
    startTyping(editor, 0);
    EXPECT_EQ(editor.typing()->forecast("450"), "");
    editor.refresh();
    std::vector<std::string> texts;
    std::ranges::transform(editor.overlay().changes, std::back_inserter(texts), &ChangedRoom::text);
    EXPECT_THAT(texts, AllOf(Contains("B 9.00 m² → 7.50 m²"), Contains("C 12.00 m² → 13.50 m²")));
    EXPECT_NE(editor.typing()->forecast("710"), "");
    EXPECT_EQ(saved(), before);
}

TEST_F(Reworking, ALockRefusesEveryEditThatWouldBreakItByName) {
    editor.moveOptions.scope = WallScope::Run;
    selectRoomAt({6.0, 5.0});
    toggleLock(document, dimension("width"));
    const std::string locked = saved();
    EXPECT_THAT(refusalOf([&] { widenA("450"); }), AllOf(HasSubstr("width"), HasSubstr("D"), HasSubstr("300.0")));
    editor.select({});
    drag({4.02, 2.5}, {4.52, 2.5});
    EXPECT_EQ(saved(), locked);

    editor.moveOptions.scope = WallScope::Beyond;
    widenA("450");
    EXPECT_THAT(widths(), ElementsAre(4.5, 3.0, 4.5, 3.0));
    editor.moveOptions.scope = WallScope::Run;
    unlockAll(document);
    widenA("400");
    EXPECT_THAT(widths(), ElementsAre(4.0, 3.5, 4.0, 3.5));
}

TEST_F(Reworking, AWidenedDoorIsNotSaidToSlide) {
    const OpeningId door = opening({6.0, 3.05}, OpeningKind::Door, 0.8);
    editor.select(Subject{kKindOf<Opening>, door.value, level(), {6.0, 1.0, 3.0}});
    retype("width", "90");
    EXPECT_DOUBLE_EQ(plan()[door].width, 0.9);
    EXPECT_EQ(editor.takeReport(), "");
}

TEST_F(Reworking, AClippedDoorSlidesALittleAndSaysSo) {
    editor.moveOptions.scope = WallScope::Run;
    const OpeningId door = opening({4.6, 3.05}, OpeningKind::Door, 0.9);
    widenA("410");
    EXPECT_THAT(centreOf(plan(), door), isNear(Vec2(4.65, 3.05)));
    EXPECT_EQ(editor.takeReport(), "The door slides 5.0 cm along its wall.");
    EXPECT_THAT(refusalOf([&] { widenA("440"); }), HasSubstr("the door"));
}

TEST_F(Reworking, TheNextWallGivesWayToADoorThatFillsItsWallUnlessItIsHeld) {
    editor.moveOptions.scope = WallScope::Run;
    wall({5.15, -0.05}, {5.15, 3.05}, 0.1, 2.5);
    const OpeningId door = opening({4.6, 3.05}, OpeningKind::Door, 0.96);
    selectRoomAt({4.6, 1.0});
    EXPECT_THAT(refusalOf([&] { retype("width", "90", End::Start); }),
                AllOf(HasSubstr("the door"), HasSubstr("6.0 cm more")));
    widenA("410");
    EXPECT_NEAR(span({4.6, 1.0, 1.0}, {1.0, 0.0, 0.0}), 0.96, 1e-9);
    EXPECT_EQ(plan()[door].width, 0.96);
    EXPECT_THAT(editor.takeReport(), HasSubstr("gives way by 6.0 cm"));
    EXPECT_THAT(refusalOf([&] { widenA("430"); }), HasSubstr("the door"));
}

TEST_F(Reworking, ACornerDoesNotSnapToItsOwnOldPlace) {
    zoomTo(0.05 / kSnapPixels);
    click({2.0, -0.02});
    const Handle corner = editor.overlay().handles.at(0);
    const Vec2 before = plan()[corner.joint].position;
    drag(onPlan(corner.point), onPlan(corner.point) + Vec2(0.0, -0.03));
    EXPECT_THAT(plan()[corner.joint].position - before, isNear(Vec2(0.0, -0.03)));
}

TEST_F(Reworking, ABoxedGroupTurnsAndMirrorsWithItsDoorsAndNames) {
    const OpeningId door = opening({1.0, -0.05}, OpeningKind::Door, 0.9);
    const std::vector<double> areas = roomAreas();
    drag({-2.0, -2.0}, {9.0, 9.0});
    mirrorSelection(editor, false);
    EXPECT_THAT(centreOf(plan(), door), isNear(Vec2(6.1, -0.05)));
    EXPECT_EQ(building().rooms().at(building().roomAt(level(), {6.0, 1.0}).value()).name, "A");
    turnSelection(editor, 90.0);
    EXPECT_THAT(centreOf(plan(), door), isNear(Vec2(6.65, 5.6)));
    EXPECT_EQ(roomAreas(), areas);
    expectEqualsRebuild(document);
}

TEST_F(Reworking, APastedRoomBringsItsFurnitureAndSharesTheWallThatItLandsOn) {
    place("Double bed", {5.6, 1.5});
    selectRoomAt({4.3, 2.8});
    copySelection(editor);
    paste(editor);
    click({8.73, 1.52});
    EXPECT_THAT(roomAreas(), UnorderedElementsAre(12.0, 12.0, 9.0, 9.0, 9.0));
    EXPECT_EQ(plan().all<Box>().size(), 2U);
    EXPECT_EQ(plan().all<Wall>().size(), 15U);
}

TEST_F(Reworking, DeletingARoomKeepsItsNeighboursWhole) {
    selectRoomAt({6.0, 5.0});
    deleteSelection(editor);
    EXPECT_THAT(roomAreas(), UnorderedElementsAre(12.0, 12.0, 9.0));
}

TEST_F(Reworking, ShiftClickAddsAndRemoves) {
    const BoxId table = place("Coffee table", {1.0, 2.5});
    const BoxId chair = place("Chair", {3.0, 5.5});
    click({1.0, 2.5}, true);
    const Vec3 apart = plan()[chair].position - plan()[table].position;
    drag({1.0, 2.5}, {1.5, 2.0});
    EXPECT_THAT(plan()[table].position, isNear(Vec3(1.5, 0.0, 2.0)));
    EXPECT_THAT(plan()[chair].position - plan()[table].position, isNear(apart));
    click({1.5, 2.0}, true);
    EXPECT_EQ(selectedBox(editor), chair);
}

TEST_F(Reworking, ACopiedLevelStandsOnTheFirstAndRisesWithItsCeiling) {
    opening({1.0, -0.05}, OpeningKind::Door, 0.9);
    opening({1.0, 3.05}, OpeningKind::Door, 0.9);
    LevelId upper;
    edit(document, "Copy", [&](Transaction& t) { upper = copyLevel(t, level(), LevelCopy::Walls); });
    EXPECT_EQ(plan().all<Opening>().size(), 3U) << "the outside door stays downstairs";
    EXPECT_EQ(building().rooms().size(), 8U);
    edit(document, "Raise", [&](Transaction& t) { raiseCeiling(t, level(), 2.5, 0.2); });
    EXPECT_NEAR(plan()[upper].elevation, 2.82, 1e-9);
    EXPECT_NEAR(span({1.0, 1.0, 1.0}, kUp), 2.7, 1e-9);
    EXPECT_NEAR(span({1.0, 4.0, 1.0}, kUp), 2.5, 1e-9);
}

TEST_F(Reworking, LocksTurnAndMirrorWithWhatTheyHold) {
    opening({1.0, -0.05}, OpeningKind::Door, 0.9);
    selectRoomAt({3.0, 1.0});
    toggleLock(document, dimension("width"));
    click({1.0, -0.02});
    toggleLock(document, dimension("gap left"));
    click({5.0, -0.02});
    toggleLock(document, dimension("length"));
    selectAll(editor);
    turnSelection(editor, 90.0);
    mirrorSelection(editor, false);
    std::vector<double> held;
    for (const auto& [id, lock] : plan().all<Lock>()) {
        held.push_back(dimensionOf(plan(), building(), lock).value().value);
    }
    EXPECT_THAT(held, ElementsAre(4.0, 0.55, 3.0));
}

TEST_F(Reworking, AWallThatMovesIntoFurnitureSaysSo) {
    editor.moveOptions.carriesFurniture = false;
    box({4.4, 0.0, 1.0}, {0.6, 0.9, 0.6});
    box({6.0, 0.0, 1.0}, {0.6, 0.9, 0.6});
    click({1.0, 1.0});
    retype("width", "430", End::Finish);
    EXPECT_EQ(editor.takeReport(), "A wall runs into 1 piece of furniture.");
    retype("width", "400", End::Finish);
    EXPECT_EQ(editor.takeReport(), "");
}

TEST_F(Reworking, AWallThatWouldEndInADoorNamesItsRoomAndNoAmount) {
    editor.moveOptions.scope = WallScope::Run;
    opening({5.0, -0.05}, OpeningKind::Door, 0.9);
    click({1.0, 1.0});
    EXPECT_THAT(refusalOf([&] { retype("width", "480", End::Finish); }),
                HasSubstr("the door of B: a wall would end in it"));
}

}  // namespace
}  // namespace clearspan::test
