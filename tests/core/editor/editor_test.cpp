#include "core/editor/editor.h"
#include "core/edit/wall_graph.h"
#include "core/editor/cameras/orbit.h"
#include "core/editor/selection/typing.h"
#include "core/editor/tools/tape_tool.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Editing : public testing::Test {
protected:
    Editing() {
        editor.view().frameAll();
        editor.refresh();
    }

    Pixel pixelOf(Vec3 point) const { return editor.view().camera().project(point).value(); }
    void click(Pixel at) {
        editor.press({at, Button::Left});
        editor.release({at, Button::Left});
        editor.refresh();
    }
    /// Leaves the button down.
    void dragThrough(Vec3 from, const std::vector<Vec3>& stops, int moves = 10) {
        editor.press({pixelOf(from), Button::Left});
        for (const Vec3 to : stops) {
            for (int i = 1; i <= moves; ++i) {
                editor.move({pixelOf(from + (to - from) * (1.0 * i / moves))});
                editor.refresh();
            }
            from = to;
        }
    }
    void letGo() {
        editor.release({editor.pointerAt().value(), Button::Left});
        editor.refresh();
    }

    Sketch sketch;
    RoomWalls walls = addRoomR(sketch);
    Editor editor{sketch.document};
    Vec3 eastTop{5.275, 2.6, 5.0};
};

TEST_F(Editing, ADragOfSixtyMovesIsOneUndoStep) {
    const std::string before = sketch.saved();
    click(pixelOf(eastTop));
    dragThrough(eastTop, {eastTop + Vec3(0.5, 0.0, 0.0)}, 60);
    letGo();
    EXPECT_THAT(sketch.roomAreas(), ElementsAre(59.325));
    sketch.document.undo();
    EXPECT_EQ(sketch.saved(), before);
}

TEST_F(Editing, EscapeMidDragLeavesNoStep) {
    const std::string before = sketch.saved();
    click(pixelOf(eastTop));
    dragThrough(eastTop, {eastTop + Vec3(1.0, 0.0, 0.0)});
    EXPECT_NE(sketch.saved(), before);
    editor.escape();
    editor.move({pixelOf(eastTop + Vec3(2.0, 0.0, 0.0))});
    letGo();
    EXPECT_EQ(sketch.saved(), before);
    EXPECT_EQ(sketch.document.undoName(), "Add wall");
}

TEST_F(Editing, DraggingPastADoorAndBackLosesNothing) {
    editor.moveOptions.scope = WallScope::Run;
    const OpeningId door = sketch.opening({2.0, -0.18}, OpeningKind::Door, 0.9);
    click(pixelOf(eastTop));
    dragThrough(eastTop, {{0.7, 2.6, 5.0}});
    EXPECT_THAT(editor.overlay().refusal.value().text, HasSubstr("door"));
    editor.move({pixelOf(eastTop)});
    letGo();
    EXPECT_THAT(centreOf(sketch.plan(), door), isNear(Vec2(2.0, -0.18)));
    EXPECT_EQ(sketch.document.undoName(), "Add opening");
}

TEST_F(Editing, ADragOnAnUnselectedWallTurnsAboutThatPoint) {
    const std::string before = sketch.saved();
    const Camera start = editor.view().camera();
    const Pixel pivot = pixelOf(eastTop);
    editor.press({pivot, Button::Left});
    editor.move({pivot + Pixel(120.0, -40.0)});
    letGo();
    EXPECT_GT(glm::distance(editor.view().camera().eye, start.eye), 1.0);
    EXPECT_THAT(pixelOf(eastTop), isNear(pivot, 1e-6));
    editor.wheel(pivot, 3.0);
    EXPECT_THAT(pixelOf(eastTop), isNear(pivot, 1e-6));
    editor.press({pivot, Button::Middle});
    editor.move({pivot + Pixel(30.0, 20.0)});
    EXPECT_THAT(pixelOf(eastTop), isNear(pivot + Pixel(30.0, 20.0), 1e-6));
    EXPECT_EQ(sketch.saved(), before);
}

TEST_F(Editing, FrameAllShowsEveryCorner) {
    editor.wheel({100.0, 100.0}, 9.0);
    editor.view().frameAll();
    for (int i = 0; i < 8; ++i) {
        EXPECT_TRUE((Rect{{640.0, 400.0}, {1280.0, 800.0}}.contains(pixelOf(sketch.building().bounds().corner(i)))));
    }
}

TEST_F(Editing, ASelectedRoomMovesWithItsFurniture) {
    const BoxId box = sketch.box({1.0, 0.0, 1.0}, Vec3(0.5));
    const Vec3 floor(1.5, 0.0, 3.0);
    click(pixelOf(floor));
    dragThrough(floor, {floor + Vec3(1.0, 0.0, 0.1)});
    letGo();
    EXPECT_THAT(sketch.roomAreas(), ElementsAre(54.075));
    EXPECT_THAT(sketch.building().rooms().begin()->second.clear.outline[0], isNear(Vec2(1.0, 0.0)));
    EXPECT_THAT(sketch.plan()[box].position, isNear(Vec3(2.0, 0.0, 1.0)));
}

TEST_F(Editing, EnteringAnUntouchedRoundedLabelChangesNothing) {
    sketch.setSpan({2.0, 1.0, 3.0}, {1.0, 0.0, 0.0}, 5.15037);
    const std::string before = sketch.saved();
    click(pixelOf({1.5, 0.0, 3.0}));
    click(editor.overlay().dimensionalOf(0)->label.centre);
    editor.typing()->finish("515.0");
    EXPECT_FALSE(editor.typing());
    EXPECT_EQ(sketch.saved(), before);
}

TEST_F(Editing, TabGoesToALabelThatItsOwnEditBringsIntoView) {
    const BoxId box = sketch.box({1.5, 0.0, 5.0}, Vec3(1.0));
    editor.view().setArrangement(Arrangement::Plan);
    editor.view().frameAll();
    editor.select(Subject{kKindOf<Box>, box.value, sketch.level()});
    editor.refresh();
    const auto indexOf = [&](DimensionName name) {
        const std::vector<Dimension>& all = editor.selection().dimensions();
        return static_cast<std::size_t>(std::ranges::find(all, name, &Dimension::name) - all.begin());
    };
    ASSERT_EQ(editor.overlay().dimensionalOf(indexOf(DimensionName::GapRight)), nullptr);
    startTyping(editor, indexOf(DimensionName::GapLeft));
    ASSERT_TRUE(editor.typing());
    editor.typing()->finish("315", 1);
    ASSERT_TRUE(editor.typing());
    EXPECT_EQ(editor.typing()->dimension().name, DimensionName::GapRight);
}

TEST_F(Editing, AClickOnAnArrowheadChoosesTheSideThatMoves) {
    click(pixelOf({1.5, 0.0, 3.0}));
    click(editor.overlay().dimensionalOf(0)->label.centre);
    click(editor.overlay().dimensionalOf(0)->line[0]);
    editor.typing()->finish("540");
    EXPECT_THAT(sketch.building().rooms().begin()->second.clear.outline[0], isNear(Vec2(-0.25, 0.0)));
}

TEST_F(Editing, TheModifierTurnsSnapAndLockOff) {
    editor.setTool(Tool::Tape);
    for (const Vec3 point : {Vec3(0.05, 0.0, 0.05), Vec3(4.0, 0.0, 0.2)}) {
        editor.press({pixelOf(point), Button::Left, false, true});
        editor.release({pixelOf(point), Button::Left, false, true});
    }
    EXPECT_NEAR(editor.tape()->reading().value().metres, std::hypot(3.95, 0.15), 1e-8);
}

TEST_F(Editing, WalkingIsTheSameAtAnyFrameRate) {
    std::vector<Vec3> ends;
    for (const int frames : {8, 240}) {
        Walkthrough walker({2.0, 0.0, 1.0}, {0.0, 1.0}, 1.65);
        for (int i = 0; i < frames; ++i) {
            walker.advance(sketch.document, {.forward = 1.0, .turn = -0.15}, {}, 2.0 / frames);
        }
        ends.push_back(walker.feet());
    }
    EXPECT_THAT(ends[0], isNear(ends[1], 0.005));
    EXPECT_GT(ends[0].z, 3.9);
}

TEST_F(Editing, DoorsOpenAheadOfTheWalkerAndShutBehind) {
    const OpeningId door = sketch.opening({5.275, 3.0}, OpeningKind::Door, 0.9);
    Walkthrough walker({2.0, 0.0, 3.0}, {1.0, 0.0}, 1.65);
    const auto walkFor = [&](int tenths) {
        for (int i = 0; i < tenths; ++i) {
            walker.advance(sketch.document, {.forward = 1.0}, {}, 0.1);
        }
    };
    walkFor(19);
    EXPECT_EQ(sketch.building().doorSwing(door), 1.0);
    walkFor(30);
    EXPECT_EQ(sketch.building().doorSwing(door), 0.0);
}

}  // namespace
}  // namespace clearspan::test
