#include <QLineEdit>
#include <QSignalSpy>

#include "tests/gui/window_fixture.h"

namespace clearspan::test {
namespace {

class Refreshing : public Window {
protected:
    /// Only Workspace::refresh refreshes the editor, and it sends this signal each time.
    qsizetype refreshesOf(const std::function<void()>& input) {
        QCoreApplication::processEvents();
        const QSignalSpy refreshed(&window.workspace(), &Workspace::refreshed);
        input();
        return refreshed.count();
    }
    qsizetype refreshesOf(Qt::Key pressed, Qt::KeyboardModifiers modifiers = {}) {
        return refreshesOf([&] { key(pressed, modifiers); });
    }
    qsizetype refreshesOfClick(Pixel at) {
        moveTo(at);
        return refreshesOf([&] {
            press(at);
            release(at);
        });
    }
};

TEST_F(Refreshing, HappensOnceForEachInputWhileRetyping) {
    EXPECT_EQ(refreshesOfClick(pixelOf({2.5, 0.0, 6.5})), 1);
    EXPECT_EQ(refreshesOfClick(labelAt("515.0")), 1);
    type("54");
    EXPECT_EQ(refreshesOf(Qt::Key_0), 1);
    EXPECT_EQ(refreshesOf(Qt::Key_Tab), 1);
    EXPECT_EQ(refreshesOf(Qt::Key_Up), 1);
    EXPECT_EQ(refreshesOf(Qt::Key_Return), 1);
    EXPECT_EQ(editor().document().stepsDone(), 2U);
    EXPECT_EQ(refreshesOf(Qt::Key_Z, Qt::ControlModifier), 1);

    QTest::mouseClick(&child<QLineEdit>("length"), Qt::LeftButton);
    key(Qt::Key_A, Qt::ControlModifier);
    type("11 m");
    EXPECT_EQ(refreshesOf(Qt::Key_Return), 1);
    EXPECT_EQ(editor().document().stepsDone(), 2U);
}

TEST_F(Refreshing, HappensOnceForEachInputWhileDrawing) {
    EXPECT_EQ(refreshesOf(Qt::Key_B), 1);
    EXPECT_EQ(refreshesOf([&] { moveTo(pixelOf({2.0, 0.0, 6.0})); }), 1);
    EXPECT_EQ(refreshesOfClick(pixelOf({2.5, 0.0, 6.5})), 1);
    for (const Qt::Key pressed : {Qt::Key_5, Qt::Key_0, Qt::Key_Return, Qt::Key_4, Qt::Key_0, Qt::Key_Return}) {
        EXPECT_EQ(refreshesOf(pressed), 1) << pressed;
    }
    EXPECT_EQ(editor().document().stepsDone(), 1U);
}

}  // namespace
}  // namespace clearspan::test
