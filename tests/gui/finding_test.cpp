// Where a newcomer finds things, and what the window remembers.
#include <QMenuBar>
#include <QPushButton>
#include <QRadioButton>
#include <QToolButton>
#include "tests/gui/window_fixture.h"
#include "tests/support/files.h"

namespace clearspan::test {
namespace {

using Finding = Window;

TEST_F(Finding, EveryToolIsInAMenuAndOnThePalette) {
    key(Qt::Key_3);
    for (const ToolInfo& tool : toolTable()) {
        if (tool.tool >= Tool::Place) {
            continue;
        }
        const QString title = QString(tool.title).remove('&');
        SCOPED_TRACE(title.toStdString());
        auto* button = child<QWidget>("palette").findChild<QToolButton*>(infoOf(tool.family.value_or(tool.tool)).name);
        ASSERT_NE(button, nullptr);
        QTest::mouseClick(button, Qt::LeftButton);
        if (tool.family) {
            QTest::mouseClick(window.findChild<QRadioButton*>(title), Qt::LeftButton, {}, {8, 8});
        }
        EXPECT_EQ(editor().tool(), tool.tool);
        EXPECT_TRUE(button->isChecked());

        choose("Select");
        EXPECT_EQ(button->isChecked(), tool.tool == Tool::Select);
        const QList<QAction*> actions = window.menuBar()->findChildren<QAction*>();
        const auto item = std::ranges::find_if(actions, [&](const QAction* each) {
            return each->text() == tool.title && each->menu() == nullptr &&
                   (tool.key == 0 || !each->shortcut().isEmpty());
        });
        ASSERT_NE(item, actions.end());
        (*item)->trigger();
        EXPECT_EQ(editor().tool(), tool.tool);
    }
}

TEST_F(Finding, RareSettingsAreFoldedAwayUntilTheyHaveBeenAskedFor) {
    click(Vec3(2.5, 0.0, 6.5));
    EXPECT_FALSE(child<QWidget>("Area rule").isVisible());
    QTest::mouseClick(&child<QPushButton>("more"), Qt::LeftButton);
    EXPECT_TRUE(child<QWidget>("Area rule").isVisible());

    MainWindow next;
    next.workspace().act([&] { next.workspace().editor().setTool(Tool::Wall); });
    EXPECT_TRUE(next.findChild<QPushButton*>("more")->isChecked());
    EXPECT_FALSE(next.findChild<QPushButton*>("finishes")->isChecked());
}

TEST_F(Finding, TheWheelScrollsPastAChoiceAndLeavesItAlone) {
    click(Vec3(2.5, 0.0, 6.5));
    QTest::mouseClick(&child<QPushButton>("finishes"), Qt::LeftButton);
    auto& choice = child<QWidget>("Floor type");
    QWheelEvent wheel({5, 5}, choice.mapToGlobal(QPointF(5, 5)), {}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(&choice, &wheel);
    EXPECT_EQ(window.document().undoName(), "");
    EXPECT_FALSE(wheel.isAccepted());
}

TEST_F(Finding, AnUnusualWayOfMovingWallsShowsInTheStatusBar) {
    EXPECT_FALSE(child<QToolButton>("scope").isVisible());
    key(Qt::Key_F3);
    EXPECT_TRUE(child<QToolButton>("scope").isVisible());
    EXPECT_EQ(child<QToolButton>("scope").text(), "Move the whole wall");
}

TEST_F(Finding, ANewPlanHasTheUnitThatWasLastChosenAndNotThatOfAFile) {
    const auto unitsOfNewPlan = [](MainWindow& in) {
        in.document().markSaved();
        in.loader().startNew();
        return in.document().plan().units();
    };
    window.workspace().load(emptyPlan(usualPrecision(Unit::Foot)));
    EXPECT_EQ(unitsOfNewPlan(window), DisplayUnits());

    choose("Metres");
    choose("To 0.01 m");
    window.document().markSaved();
    const Folder folder;
    ASSERT_TRUE(window.loader().open(
        QString::fromStdString(folder.write("home.sh3d", zipped({{"Home.xml", homeXml(fourWallsXml())}})))));
    ASSERT_NE(window.document().plan().units().unit, Unit::Metre);
    EXPECT_EQ(unitsOfNewPlan(window), DisplayUnits(Unit::Metre, 2));
    MainWindow next;
    EXPECT_EQ(unitsOfNewPlan(next), DisplayUnits(Unit::Metre, 2));
}

TEST_F(Finding, UndoNamesWhatAPanelChanged) {
    click(Vec3(2.5, 0.0, 6.5));
    QTest::mouseClick(&child<QPushButton>("finishes"), Qt::LeftButton);
    child<QLineEdit>("Floor finish").setFocus();
    type("Oak");
    key(Qt::Key_Return);
    EXPECT_EQ(child<QAction>("undo").text(), "&Undo Change a finish of Living room");
}

}  // namespace
}  // namespace clearspan::test
