#include "core/derive/box_place.h"
#include "core/editor/actions.h"
#include "core/editor/cameras/orbit.h"
#include "render/still.h"
#include "tests/gui/window_fixture.h"
#include "ui/view/overlay_widget.h"
#include "ui/widgets/qt_geometry.h"

#include <QAction>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace clearspan::test {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::IsSupersetOf;

class Dimensionals : public Window {
protected:
    const Plan& plan() { return window.document().plan(); }
    QImage image() {
        return stillOf(window.document().building(), shotOf(editor()), window.workspace().canvas().size(), true);
    }
};

const Vec3 kTableTop(2.0, 0.75, 1.7);

TEST_F(Dimensionals, TheWalkerOnThePlanHidesNoDigit) {
    key(Qt::Key_4);
    key(Qt::Key_N);
    key(Qt::Key_2);
    const Camera camera = editor().view().camera(Pane::Plan);
    const Rect label = editor().overlay(Pane::Plan).dimensionals.at(0).label;
    const auto darkPixelsWithWalkerAt = [&](Pixel place) {
        WalkerPose pose = editor().view().walkthrough()->pose();
        pose.feet = atHeight(camera.planPointAt(place), pose.feet.y);
        editor().view().walkthrough()->take(pose);
        QImage picture(toQt(Rect{camera.viewport / 2.0, camera.viewport}).size().toSize(), QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        paintOverlay(painter, kInksOnLight, editor(), Pane::Plan, false);
        const QImage digits = picture.copy(toQt(Rect{label.centre, Pixel(10.0)}).toRect());
        return std::ranges::count_if(std::views::iota(0, 100),
                                     [&](int i) { return qRed(digits.pixel(i % 10, i / 10)) < 128; });
    };
    const auto alone = darkPixelsWithWalkerAt(label.centre + 200.0);
    EXPECT_GT(alone, 5);
    EXPECT_GE(darkPixelsWithWalkerAt(label.centre), alone - 2);
}

TEST_F(Dimensionals, AKeySwitchesBetweenSelectionAllAndNone) {
    EXPECT_THAT(labels(), IsEmpty());
    key(Qt::Key_N);
    EXPECT_THAT(labels(), IsSupersetOf({"515.0", "1050.0"}));
    const QImage withDimensions = image();
    key(Qt::Key_N);
    const QImage without = image();
    int firmer = 0;
    int blackened = 0;
    for (int i = 0; i < without.width() * without.height(); ++i) {
        const QPoint at(i % without.width(), i / without.width());
        firmer += qGray(withDimensions.pixel(at)) < qGray(without.pixel(at)) - 20 ? 1 : 0;
        blackened += qGray(withDimensions.pixel(at)) < qGray(without.pixel(at)) / 2 ? 1 : 0;
    }
    EXPECT_GT(firmer, 1000) << "edges are firmer while dimensions show";
    EXPECT_EQ(blackened, 0);
    click(kTableTop);
    EXPECT_THAT(labels(), IsEmpty());
    key(Qt::Key_N);
    EXPECT_THAT(labels(), Contains("190.0"));
}

TEST_F(Dimensionals, OneOfSomethingUnselectedCanBeTypedIn) {
    key(Qt::Key_N);
    click(labelAt("515.0"));
    type("540");
    key(Qt::Key_Return);
    EXPECT_EQ(areaOf("Living room"), 56.7);
}

TEST_F(Dimensionals, ARunOfNudgesIsOneStepAndTheFieldStaysPut) {
    const std::string before = saved();
    click(kTableTop);
    click(labelAt("190.0"));
    const auto& field = child<QLineEdit>("dimensionField");
    const QRect place = field.geometry();
    key(Qt::Key_Up);
    key(Qt::Key_Up, Qt::ShiftModifier);
    key(Qt::Key_Up, Qt::ShiftModifier);
    key(Qt::Key_Down);
    EXPECT_EQ(field.text(), "192.0");
    EXPECT_EQ(field.geometry(), place);
    key(Qt::Key_Return);
    EXPECT_NEAR(plan()[boxNamed("Dining table")].size.x, 1.92, 1e-12);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(saved(), before);
}

TEST_F(Dimensionals, ArrowKeysMoveTheSelectionByThePrecision) {
    const BoxId table = boxNamed("Dining table");
    const Vec3 before = plan()[table].position;
    choose("To 1 cm");
    click(kTableTop);
    key(Qt::Key_Right);
    key(Qt::Key_Right, Qt::ShiftModifier);
    EXPECT_THAT(plan()[table].position, isNear(before + Vec3(0.11, 0.0, 0.0)));
    EXPECT_THAT(labels(), Contains("190"));
}

TEST_F(Dimensionals, AnAngularTurnsABox) {
    click(kTableTop);
    click(labelAt("0°"));
    type("45/2");
    key(Qt::Key_Return);
    EXPECT_THAT(labels(), Contains("22.5°"));
    EXPECT_EQ(std::remainder(plan()[boxNamed("Dining table")].angle, 90.0), 22.5);
}

TEST_F(Dimensionals, AnAngularTurnsAWall) {
    Sketch sketch;
    addRoomR(sketch);
    window.workspace().load(sketch.plan());
    click(Vec3(2.0, 1.5, 0.0));
    click(labelAt("90°"));
    type("80");
    key(Qt::Key_Return);
    EXPECT_THAT(labels(), IsSupersetOf({"80°", "100°"}));
}

TEST_F(Dimensionals, AStudWallFollowsItsWidth) {
    window.workspace().load(emptyPlan());
    choose("Stud Wall");
    key(Qt::Key_F);
    EXPECT_THAT(labels(), IsSupersetOf({"250.0", "36.2"}));
    const BoxId wall = selectedBox(editor()).value();
    EXPECT_EQ(rhythmOf(plan(), wall).count, 8U);
    click(labelAt("36.2"));
    type("56.2");
    key(Qt::Key_Return);
    EXPECT_EQ(rhythmOf(plan(), wall).spacing, 0.6);
}

TEST_F(Dimensionals, AButtonFramesTheSelectedWall) {
    click(Vec3(5.275, 2.6, 7.5));
    QTest::mouseClick(&child<QPushButton>("framing"), Qt::LeftButton);
    const Body& body = *window.document().building().bodyOf(selectedWall(editor()).value());
    EXPECT_GT(std::ranges::count(body.solids, Role::Timber, &Solid::role), 10);
    EXPECT_EQ(areaOf("Living room"), 54.075);
}

TEST_F(Dimensionals, EachClickGoesOneBoxFurtherIn) {
    ASSERT_TRUE(window.loader().open(kExampleWorkshop));
    const Vec3 onJig = blockOf(plan(), boxNamed("Jig")).at({0.5, 1.0, 0.5});
    click(onJig);
    EXPECT_EQ(selectedBox(editor()), boxNamed("Saw table"));
    editor().display.dimensions = DimensionMode::None;
    editor().view().setOrbitCamera(zoomed(editor().view().camera(), onJig, 8.0));
    window.workspace().refresh();
    click(onJig);
    EXPECT_EQ(selectedBox(editor()), boxNamed("Jig"));
}

}  // namespace
}  // namespace clearspan::test
