// What the renderer does for a large plan is counted, never timed.
#include "core/editor/actions.h"
#include "render/scene.h"
#include "tests/gui/window_fixture.h"
#include "tests/support/grid.h"
#include "ui/view/canvas.h"
#include "ui/view/workspace.h"

namespace clearspan::test {
namespace {

using LargePlan = Window;

int pixelsApart(const QImage& first, const QImage& second) {
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            count += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 24 ? 1 : 0;
        }
    }
    return count;
}

/// What a new scene draws, with the window's quality.
QImage freshFrameOf(const Building& building, const Shot& shot, QSize pixels) {
    const std::vector<ElementRef> elements = building.elementsWithin(building.bounds());
    Scene scene;
    scene.prepare(pixels);
    scene.update(building, {elements.begin(), elements.end()}, shot.selected);
    scene.updateCut(building, shot.visibility);
    scene.draw(building, shot, {.pixels = pixels});
    return scene.pipeline().image();
}

TEST_F(LargePlan, AMoveRemeshesOnlyWhatItTouchesAndShowsAtOnce) {
    Workspace& workspace = window.workspace();
    workspace.load(gridPlan(22));
    const GridMiddle middle = middleOf(window.document());
    Editor& editor = workspace.editor();
    middle.aim(editor.view());
    editor.display.dimensions = DimensionMode::None;
    workspace.refresh();
    workspace.canvas().grabFramebuffer();

    const std::size_t meshed = workspace.canvas().scene().meshedCount();
    editor.select(middle.box);
    nudgeSelection(editor, {1.0, 0.0}, -500);
    workspace.refresh();
    EXPECT_EQ(workspace.canvas().scene().meshedCount() - meshed, 1U);

    // The very next frame is what a scene that is made anew shows, through more edits than there are loose chunks.
    for (int step = 0; step < 12; ++step) {
        const QImage edited = workspace.canvas().grabFramebuffer().convertToFormat(QImage::Format_RGB32);
        if (step % 11 == 0) {
            EXPECT_LT(pixelsApart(edited, freshFrameOf(window.document().building(), shotOf(editor), edited.size())),
                      50)
                << step;
        }
        workspace.act([&] {
            edit(window.document(), "Add", [&](Transaction& transaction) {
                transaction.plan().add(clearspan::Box{
                    .level = middle.box.level, .position = middle.at({0.4 + 0.3 * step, 0.0, 0.5}), .size = Vec3(0.2)});
            });
        });
    }
}

TEST_F(LargePlan, AFrameInARoomDrawsFewTrianglesOfALargeBuilding) {
    Workspace& workspace = window.workspace();
    workspace.load(gridPlan(40));
    workspace.canvas().grabFramebuffer();
    const std::size_t all = workspace.canvas().scene().triangleCount();
    workspace.act([&] { workspace.editor().view().startWalking(middleOf(window.document()).room); });
    for (int turn = 0; turn < 4; ++turn) {
        workspace.canvas().grabFramebuffer();
        workspace.act([&] { workspace.editor().view().walkthrough()->look({1.5, 0.0}); });
        workspace.canvas().grabFramebuffer();
        EXPECT_THAT(workspace.canvas().scene().triangleCount(),
                    testing::AllOf(testing::Gt(100U), testing::Lt(all / 6)));
    }
}

}  // namespace
}  // namespace clearspan::test
