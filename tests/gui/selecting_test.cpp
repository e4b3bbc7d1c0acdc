// What clicks select in the 3D view of the example house, and what is then shown and deleted.
#include "core/editor/actions.h"
#include "core/query/tape.h"
#include "tests/gui/window_fixture.h"

namespace clearspan::test {
namespace {

using SelectingInTheModel = Window;

TEST_F(SelectingInTheModel, ATableUnderTheKitchensLabelIsSelected) {
    const std::vector<RoomLabel>& rooms = editor().overlay().roomLabels;
    const Rect label = std::ranges::find(rooms, "Kitchen", &RoomLabel::name)->place;
    const Pixel onTable = pixelOf({7.55, 0.75, 2.05});
    ASSERT_TRUE(label.contains(onTable));
    click(onTable);
    EXPECT_EQ(selectedBox(editor()), boxNamed("Breakfast table"));
}

TEST_F(SelectingInTheModel, DeletingTheLivingRoomsFrontLeavesTheHalls) {
    click(Vec3(2.2, 1.5, 10.86));
    key(Qt::Key_Delete);
    EXPECT_FALSE(isInMasonry(window.document().building(), {2.2, 1.5, 10.7}));
    EXPECT_NEAR(areaOf("Hall"), 24.75, 0.005);
}

TEST_F(SelectingInTheModel, ARoomsGripsGoWhenTheStoreyAboveCoversIt) {
    click(Vec3(3.0, 0.0, 6.5));
    EXPECT_FALSE(editor().overlay().grips.empty());
    key(Qt::Key_PageUp);
    EXPECT_TRUE(editor().overlay().grips.empty());
    EXPECT_TRUE(labels().empty());
}

}  // namespace
}  // namespace clearspan::test
