// A click reaches both a room and what stands under its label.
#include "core/editor/actions.h"
#include "tests/support/drafter.h"

namespace clearspan::test {
namespace {

// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest gives parameters through a base of its own.
class UnderALabel : public DrafterTest, public testing::WithParamInterface<Pane> {
protected:
    UnderALabel() { drawRoom({0.0, 0.0}, "400", "300", "Bedroom"); }

    void show() {
        editor.view().setArrangement(GetParam() == Pane::Plan ? Arrangement::Plan : Arrangement::Model);
        editor.view().frameAll();
        editor.refresh();
    }
    void clickPixel(Pixel at) {
        const Pointer pointer{.at = at, .button = Button::Left, .pane = GetParam()};
        editor.press(pointer);
        editor.release(pointer);
        editor.refresh();
    }
    Pixel label() const { return editor.overlay(GetParam()).roomLabels.at(0).place.centre; }
    Pixel pixelOf(Vec3 point) const { return editor.view().camera(GetParam()).project(point).value(); }
    bool isRoomSelected() const { return editor.subject() && editor.subject()->is<Room>(); }
};

TEST_P(UnderALabel, AWardrobeIsSelected) {
    const BoxId wardrobe = box({2.0, 0.0, 1.5}, {1.2, 2.0, 0.6}, "wardrobe");
    show();
    clickPixel(label());
    EXPECT_EQ(selectedBox(editor), wardrobe);
}

TEST_P(UnderALabel, ARugLeavesTheLabelToTheRoom) {
    box({2.0, 0.0, 1.5}, {4.0, 0.01, 3.0});
    show();
    clickPixel(label());
    EXPECT_TRUE(isRoomSelected());
}

TEST_P(UnderALabel, ASecondClickGoesThroughWhatCoversTheFloorAndNothingElse) {
    for (const auto& [size, goesThrough] : {std::pair(Vec3(1.8, 0.01, 1.4), true), std::pair(Vec3(3.9, 0.3, 2.9), true),
                                            std::pair(Vec3(1.8, 0.3, 1.4), false)}) {
        const BoxId piece = box({2.0, 0.0, 1.5}, size);
        show();
        const Pixel at = pixelOf({1.4, size.y, 1.1});
        clickPixel(at);
        EXPECT_EQ(selectedBox(editor), piece) << size;
        clickPixel(at);
        EXPECT_EQ(isRoomSelected(), goesThrough) << size;
        editor.select({});
        document.undo();
    }
}

INSTANTIATE_TEST_SUITE_P(BothPanes, UnderALabel, testing::Values(Pane::Plan, Pane::Model));

}  // namespace
}  // namespace clearspan::test
