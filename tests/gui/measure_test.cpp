#include "app/console_session.h"
#include "core/editor/tools/tape_tool.h"
#include "tests/gui/window_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace clearspan::test {
namespace {

using testing::HasSubstr;

class Measuring : public Window {
protected:
    std::string reading() { return editor().overlay().tapes.at(0).text; }
    /// From corner to corner along the top of the north wall, aiming a little off each.
    void measureAlongTheTop() {
        key(Qt::Key_M);
        click(Vec3(0.08, 2.5, 0.0));
        click(Vec3(5.07, 2.52, 0.0));
    }
};

TEST_F(Measuring, TwoClicksSnapToCornersAndReadFaceToFace) {
    key(Qt::Key_M);
    moveTo(pixelOf({0.08, 2.5, 0.0}));
    EXPECT_TRUE(editor().overlay().aim.value().snapped);
    measureAlongTheTop();
    EXPECT_EQ(reading(), "515.0 cm");
    EXPECT_EQ(editor().tape()->reading().value().from, Vec3(0.0, 2.6, 0.0));
    const Pixel onLine = pixelOf({1.0, 2.6, 0.0});
    EXPECT_TRUE(QTest::qWaitFor(
        [&] {
            const QColor colour = screenImage().pixelColor(static_cast<int>(onLine.x), static_cast<int>(onLine.y));
            return colour.red() > colour.blue() + 100;
        },
        30000))
        << "the tape is on the screen";
}

TEST_F(Measuring, ClicksOnTheMiddlesOfTheWallTopsNeverReadCentreToCentre) {
    key(Qt::Key_M);
    click(Vec3(-0.18, 2.6, 5.0));
    click(Vec3(5.275, 2.6, 5.05));
    EXPECT_EQ(reading(), "515.0 cm");
}

TEST_F(Measuring, AKeptMeasurementFollowsAndCanBeCopiedAndDeleted) {
    measureAlongTheTop();
    key(Qt::Key_K);
    key(Qt::Key_V);
    click(Vec3(2.5, 0.0, 6.5));
    click(labelAt("515.0"));
    type("540");
    key(Qt::Key_Return);
    EXPECT_EQ(reading(), "540.0 cm");
    QTest::mouseClick(&child<QPushButton>("copyMeasurements"), Qt::LeftButton);
    EXPECT_EQ(QApplication::clipboard()->text().toStdString(), "540.0 cm · Living room");
    auto& list = child<QTreeWidget>("measurements");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.topLevelItem(0)).center());
    QTest::mouseClick(&child<QPushButton>("deleteMeasurements"), Qt::LeftButton);
    EXPECT_TRUE(editor().overlay().tapes.empty());
}

TEST_F(Measuring, TheConsoleUsesTheSameTapeAndSurvivesAnEndlessLoop) {
    const ConsoleSession session(window, std::chrono::seconds(2));
    key(Qt::Key_F12);
    for (const char* line : {"while (true) {}", "clearspan.measure([0.05, 1.2, 3], [5.1, 1.2, 3])",
                             "clearspan.setClearSpan([2, 1.2, 3], [1, 0, 0], 5.4)"}) {
        type(line);
        key(Qt::Key_Return);
    }
    const std::string transcript = child<QPlainTextEdit>("transcript").toPlainText().toStdString();
    EXPECT_THAT(transcript, testing::AllOf(HasSubstr("was stopped"), HasSubstr("{\"metres\":5.05,\"clipped\":false}")));
    EXPECT_EQ(areaOf("Living room"), 56.7);
}

}  // namespace
}  // namespace clearspan::test
