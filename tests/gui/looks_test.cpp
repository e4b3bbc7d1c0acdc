// What the 3D view draws while it moves and at rest.
#include "render/scene.h"
#include "render/still.h"
#include "render/thinning.h"
#include "tests/gui/window_fixture.h"
#include "tests/support/grid.h"
#include "ui/output/picture.h"
#include "ui/widgets/qt_geometry.h"

#include <QOpenGLWidget>
#include <QScreen>
#include <QSignalSpy>
#include <numbers>

namespace clearspan::test {
namespace {

double meanDifference(const QImage& first, const QImage& second) {
    double sum = 0.0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            sum += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y)));
        }
    }
    return sum / first.width() / first.height();
}

class Looks : public Window {
protected:
    Canvas& canvas() { return window.workspace().canvas(); }
    QImage restingImage() {
        EXPECT_TRUE(QTest::qWaitFor([&] { return canvas().isAtRest(); }, 60000));
        return canvas().grabFramebuffer();
    }
    QColor colourAt(const QImage& image, Vec3 point) {
        return image.pixelColor((toQt(pixelOf(point)) * window.devicePixelRatioF()).toPoint());
    }
};

TEST_F(Looks, AMovingViewDrawsLessAndThenComesToTheFinishedPicture) {
    restingImage();
    const std::size_t resting = canvas().scene().triangleCount();
    std::size_t least = resting;
    QObject::connect(&canvas(), &Viewport::frameSwapped, &window,
                     [&] { least = std::min(least, canvas().scene().triangleCount()); });
    drag({6.0, 6.0}, {46.0, 6.0});
    const QImage finished = restingImage();
    // With a graphics card or many cores, a moving frame keeps all of its pixels, and so loses only a little.
    EXPECT_LT(least, resting * 19 / 20);
    EXPECT_EQ(canvas().scene().triangleCount(), resting);
    EXPECT_LT(meanDifference(finished, stillOf(window.document().building(), shotOf(editor()), finished.size(), false)),
              0.05);
    canvas().disconnect(&window);
}

TEST_F(Looks, TheFinishedPictureIsTheSameAfterTheViewHasBeenAnotherSize) {
    const QImage before = restingImage();
    for (const int width : {-200, 200}) {
        const QSize size = canvas().size();
        window.resize(window.size() + QSize(width, 0));
        ASSERT_TRUE(QTest::qWaitFor([&] { return canvas().size() != size; }));
        canvas().repaint();
    }
    const QImage after = restingImage();
    ASSERT_EQ(after.size(), before.size());
    EXPECT_LT(meanDifference(after, before), 0.05);
}

TEST_F(Looks, ASelectedFloorKeepsItsColourAndGetsABorder) {
    editor().display.dimensions = DimensionMode::None;
    const Vec3 floor(2.6, 0.0, 5.0);
    editor().view().setOrbitCamera({{2.6, 14.0, 5.1}, floor, 35.0, editor().view().camera().viewport});
    window.workspace().refresh();
    const QImage before = restingImage();
    click(floor);
    ASSERT_TRUE(editor().subject() && editor().subject()->is<Room>());
    const QImage after = restingImage();
    EXPECT_EQ(colourAt(after, floor), colourAt(before, floor));
    const QColor border = colourAt(after, {0.06, 0.0, 6.5});
    EXPECT_GT(border.blue(), border.red() + 60);
}

TEST_F(Looks, AFloorIsBrighterByTheWindowThanAtTheBackOfTheRoom) {
    Sketch sketch;
    addRoomR(sketch);
    // To the north, where no sun comes in.
    sketch.opening({2.5, -0.05}, OpeningKind::Window, 2.0, 1.4, 0.8);
    window.workspace().load(sketch.plan());
    window.workspace().act([&] {
        ViewPose pose = editor().view().pose();
        pose.walker = {{2.5, 0.0, 10.0}, -std::numbers::pi / 2.0, 0.3, 1.65};
        editor().view().take(pose);
    });
    const QImage image = restingImage();
    EXPECT_GT(colourAt(image, {2.5, 0.0, 1.2}).lightness(), colourAt(image, {2.5, 0.0, 8.0}).lightness() + 20);
    EXPECT_GT(colourAt(image, {0.0, 1.2, 1.5}).lightness(), colourAt(image, {0.0, 1.2, 6.5}).lightness() + 5)
        << "and so is a wall";
}

TEST_F(Looks, ACeilingThatAlmostTouchesTheEyeStillHidesTheSky) {
    Plan plan = emptyPlan();
    plan.add(Box{plan.levelsUpward()[0], "Low", {0.0, 1.68, 0.0}, {9.0, 0.2, 9.0}, 0.0, "", Colour{0xFF0000}});
    const Building building(plan);
    const Camera camera{{0.0, 1.65, 0.0}, {0.0, 1.65, -1.0}, 65.0, {160.0, 100.0}};
    const QColor top = stillOf(building, {camera, Sight(building, camera)}, {160, 100}, true).pixelColor(80, 1);
    EXPECT_GT(top.red(), top.blue() + 100);
}

TEST_F(Looks, ASectionCutsAPieceAwayAndLeavesTheGroundUnderIt) {
    Plan plan = emptyPlan();
    plan.add(Box{plan.levelsUpward()[0], "Cube", {}, Vec3(1.0), 0.0, "", Colour{0xFF0000}});
    const Building building(plan);
    const Camera camera{{0.0, 6.0, 3.0}, {}, 40.0, {160.0, 100.0}};
    Shot shot{camera, Sight(building, camera)};
    const QImage whole = stillOf(building, shot, {160, 100}, true);
    shot.visibility.cut = {{0.0, -2.0}, {1.0, 0.0}};
    ASSERT_LT(shot.visibility.cut->depthOf({}), 0.0);
    const QImage cut = stillOf(building, shot, {160, 100}, true);
    EXPECT_GT(whole.pixelColor(80, 50).red(), cut.pixelColor(80, 50).green() / 2 + whole.pixelColor(80, 50).green());
    EXPECT_NEAR(cut.pixelColor(80, 50).green(), whole.pixelColor(20, 90).green(), 8);
    EXPECT_EQ(cut.pixelColor(20, 90), whole.pixelColor(20, 90));
}

TEST_F(Looks, AClickOnTheSmallMapMovesTheWalkerAndSelectsNothing) {
    key(Qt::Key_2);
    const QRect map = child<QWidget>("minimap").geometry();
    click(toPixel(QPointF(map.center() + QPoint(30, -45))));
    const std::optional<RoomId> room =
        window.document().building().roomAt(editor().view().level(), onPlan(editor().view().walkthrough()->feet()));
    ASSERT_TRUE(room);
    EXPECT_EQ(window.document().building()[room.value()].name, "Kitchen");
    EXPECT_TRUE(editor().selected().empty());
}

TEST_F(Looks, ACleanPictureHasNoDimensionsAndLeavesThemOnTheScreen) {
    key(Qt::Key_2);
    const QImage marked = pictureOf(editor(), Pane::Model, {.size = {480, 300}, .draft = true});
    const QImage clean = pictureOf(editor(), Pane::Model, {.size = {480, 300}, .draft = true, .isClean = true});
    EXPECT_EQ(editor().display.dimensions, DimensionMode::Selection);
    EXPECT_NE(marked, clean);
    editor().display.dimensions = DimensionMode::None;
    EXPECT_EQ(pictureOf(editor(), Pane::Model, {.size = {480, 300}, .draft = true}), clean);
}

TEST_F(Looks, AnExportedPictureHasItsUprightsUpright) {
    Plan plan = emptyPlan();
    for (const double x : {-4.0, 4.0}) {
        plan.add(Box{plan.levelsUpward()[0], "Post", {x, 0.0, 0.0}, {0.2, 4.0, 0.2}, 0.0, "", Colour{0xFF0000}});
    }
    window.workspace().load(plan);
    const auto widthOfLeftPost = [&](bool isUpright) {
        const QImage image = pictureOf(editor(), Pane::Model, {.size = {640, 400}, .keepsUprightsUpright = isUpright});
        QRect extent;
        for (int i = 0; i < 320 * 400; ++i) {
            const QColor colour = image.pixelColor(i % 320, i / 320);
            extent |= colour.red() > colour.green() + 80 ? QRect(i % 320, i / 320, 1, 1) : QRect();
        }
        return extent.width();
    };
    const Camera before = editor().view().camera();
    EXPECT_THAT(widthOfLeftPost(true), testing::AllOf(testing::Gt(5), testing::Lt(16)));
    EXPECT_GT(widthOfLeftPost(false), 30);
    EXPECT_THAT(editor().view().camera().eye, isNear(before.eye));
    EXPECT_EQ(editor().view().camera().keystone, 0.0);
}

TEST_F(Looks, ALargePlanIsMeshedInSlicesAndEditsMeanwhileAreKept) {
    const std::size_t before = canvas().scene().meshedCount();
    window.workspace().load(gridPlan(45));
    ASSERT_TRUE(canvas().scene().isMeshing());
    EXPECT_EQ(canvas().scene().meshedCount(), before);
    const GridMiddle middle = middleOf(window.document());
    window.workspace().act([&] {
        middle.aim(editor().view());
        edit(window.document(), "Delete", [&](Transaction& t) { t.plan().remove(OpeningId{middle.door.id}); });
        edit(window.document(), "Move",
             [&](Transaction& t) { t.plan().modify(BoxId{middle.box.id}, [](Box& box) { box.position.x += 0.5; }); });
    });
    const QImage finished = restingImage();
    EXPECT_LT(meanDifference(finished, stillOf(window.document().building(), shotOf(editor()), finished.size(), false)),
              0.05);
}

// A graphics card gets the image to the screen in another way than software does.
TEST(Composition, ThroughOpenGLPutsTheSameImageOnTheScreen) {
    if (!canReadScreen()) {
        GTEST_SKIP() << "The screen cannot be read.";
    }
    std::vector<QImage> images;
    for (const char* way : {"raster", "opengl"}) {
        qputenv("CLEARSPAN_COMPOSITION", way);
        MainWindow window;
        qunsetenv("CLEARSPAN_COMPOSITION");
        window.resize(1100, 700);
        window.show();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window, 30000));
        ASSERT_TRUE(window.loader().open(clearspan::kExampleHouse));
        Canvas& canvas = window.workspace().canvas();
        EXPECT_EQ(canvas.findChild<QOpenGLWidget*>() != nullptr, !images.empty());
        // The pane must come back from being put away.
        for (const Arrangement arrangement : {Arrangement::Plan, Arrangement::Model}) {
            window.workspace().act([&] { window.workspace().editor().view().setArrangement(arrangement); });
            QCoreApplication::processEvents();
        }
        ASSERT_TRUE(QTest::qWaitFor([&] { return canvas.isAtRest(); }, 60000));
        const QRect place(canvas.mapTo(&window, QPoint()), canvas.size());
        if (images.empty()) {
            images.push_back(canvas.grab().toImage());
        }
        EXPECT_TRUE(QTest::qWaitFor([&] {
            const QImage shown = window.screen()
                                     ->grabWindow(window.winId(), place.x(), place.y(), place.width(), place.height())
                                     .toImage();
            return shown.size() == images[0].size() && meanDifference(shown, images[0]) < 0.3;
        })) << way;
    }
}

TEST(Thinning, KeepsTheOutlineAndTheColoursOfAFineModel) {
    constexpr std::uint32_t kSide = 101;
    Mesh sheet;
    for (std::uint32_t i = 0; i < kSide * kSide; ++i) {
        const glm::uvec2 at(i % kSide, i / kSide);
        sheet.vertices.push_back({{0.01F * static_cast<float>(at.x), 0.0F, 0.01F * static_cast<float>(at.y)},
                                  {127, 254, 127, 127},
                                  {static_cast<std::uint8_t>(at.x < 43 ? 255 : 0), 0, 0, 0}});
        if (at.x > 0 && at.y > 0) {
            append(sheet.corners, std::array{i, i - 1, i - kSide, i - 1, i - kSide - 1, i - kSide});
        }
    }
    const std::vector<std::uint32_t> kept = clustered(sheet.vertices, sheet.corners, grainWithin(0.08));
    EXPECT_LT(kept.size(), sheet.corners.size() / 40);
    double area = 0.0;
    double red = 0.0;
    for (std::size_t i = 0; i < kept.size(); i += 3) {
        Polygon triangle;
        for (const std::uint32_t corner : std::span(kept).subspan(i, 3)) {
            triangle.emplace_back(sheet.vertices[corner].position[0], sheet.vertices[corner].position[2]);
        }
        area += std::abs(signedArea(triangle));
        red += sheet.vertices[kept[i + 2]].colour[0] > 0 ? std::abs(signedArea(triangle)) : 0.0;
    }
    EXPECT_NEAR(area, 1.0, 0.05);
    EXPECT_NEAR(red, 0.43, 0.08);
}

}  // namespace
}  // namespace clearspan::test
