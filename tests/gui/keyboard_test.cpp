// The window without a mouse, and to a screen reader.
#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QDockWidget>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QSlider>
#include <QTreeWidget>
#include "tests/gui/window_fixture.h"

namespace clearspan::test {
namespace {

class Keyboard : public Window {
protected:
    /// False if Tab never gets there.
    bool tabTo(const QString& name) {
        for (int presses = 0; presses < 40; ++presses) {
            key(Qt::Key_Tab);
            if (window.focusWidget()->objectName() == name) {
                return true;
            }
        }
        return false;
    }

    void select(ElementRef element) {
        window.workspace().act(
            [&] { editor().select(subjectOf(window.document().plan(), window.document().building(), element)); });
    }

    void expectControlsNamedAndReachable() {
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            const bool isInPanel = child<QWidget>("inspector").isAncestorOf(widget);
            const bool isControl = widget->inherits("QPushButton") || widget->inherits("QCheckBox") ||
                                   widget->inherits("QComboBox") || widget->inherits("QSlider") ||
                                   widget->inherits("QTreeWidget");
            const bool takesTab = (widget->focusPolicy() & Qt::TabFocus) != 0;
            if (widget->isVisible() && widget->focusProxy() == nullptr && (isControl || takesTab)) {
                const std::string what = widget->metaObject()->className() + widget->objectName().toStdString();
                EXPECT_NE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name), "") << what;
                EXPECT_TRUE(takesTab || !isInPanel) << what;
            }
        }
    }
};

TEST_F(Keyboard, EveryControlHasANameAndTheInspectorsTakeTab) {
    for (const Qt::Key pressed : {Qt::Key_F5, Qt::Key_F6, Qt::Key_F7, Qt::Key_F8, Qt::Key_W, Qt::Key_M, Qt::Key_S,
                                  Qt::Key_V, Qt::Key_2, Qt::Key_Escape}) {
        key(pressed);
        expectControlsNamedAndReachable();
    }
    key(Qt::Key_1);
    const Plan& plan = window.document().plan();
    for (const ElementRef element : {ElementRef::of(boxNamed("Sofa")), ElementRef::of(plan.all<Wall>().begin()->first),
                                     ElementRef::of(plan.all<Opening>().begin()->first),
                                     ElementRef::of(window.document().building().rooms().begin()->first)}) {
        select(element);
        expectControlsNamedAndReachable();
    }
    key(Qt::Key_F12);
    expectControlsNamedAndReachable();
}

TEST_F(Keyboard, TabGoesThroughTheWholeInspectorBeforeItLeaves) {
    key(Qt::Key_F5);
    select(ElementRef::of(window.document().plan().all<Opening>().begin()->first));
    finishPendingWork();
    std::string stops;
    for (const QWidget* stop = window.nextInFocusChain(); stop != &window; stop = stop->nextInFocusChain()) {
        if (stop->isVisible() && (stop->focusPolicy() & Qt::TabFocus) != 0) {
            stops += child<QWidget>("inspector").isAncestorOf(stop) ? 'i' : '-';
        }
    }
    EXPECT_THAT(stops, testing::MatchesRegex("-*i{7,}-+"));
}

TEST_F(Keyboard, NoMenuGivesOneLetterToTwoCommands) {
    QList<QWidget*> menus{window.menuBar()};
    std::ranges::copy(window.menuBar()->findChildren<QMenu*>(), std::back_inserter(menus));
    for (const QWidget* menu : menus) {
        std::set<QKeySequence> taken;
        for (const QAction* action : menu->actions()) {
            const QKeySequence letter = QKeySequence::mnemonic(action->text());
            EXPECT_TRUE(letter.isEmpty() || taken.insert(letter).second) << action->text().toStdString();
        }
    }
}

TEST_F(Keyboard, ARoomIsChosenResizedLockedAndUndoneWithKeysAlone) {
    const std::string before = saved();
    ASSERT_TRUE(tabTo("rooms"));
    key(Qt::Key_Return);
    ASSERT_EQ(editor().subject().value().kind, kKindOf<Room>);
    ASSERT_TRUE(tabTo("width"));
    QCoreApplication::processEvents();
    type("520");
    key(Qt::Key_L, Qt::ControlModifier);
    EXPECT_DOUBLE_EQ(editor().selection().dimensions()[0].value, 5.2);
    EXPECT_TRUE(editor().selection().dimensions()[0].locked);

    key(Qt::Key_Escape);
    key(Qt::Key_F7);
    ASSERT_TRUE(tabTo("history"));
    key(Qt::Key_Home);
    key(Qt::Key_Return);
    EXPECT_EQ(saved(), before);
    key(Qt::Key_Escape);
    EXPECT_TRUE(window.workspace().pane(Pane::Model).hasFocus());
}

TEST_F(Keyboard, SpacePressesTheButtonThatHasTheFocus) {
    const auto& openings = window.document().plan().all<Opening>();
    const auto [id, door] =
        *std::ranges::find_if(openings, [](const auto& entry) { return entry.second.kind == OpeningKind::Door; });
    select(ElementRef::of(id));
    ASSERT_TRUE(tabTo("Flip Hinge"));
    key(Qt::Key_Space);
    EXPECT_EQ(window.document().undoName(), "Flip the hinge of door " + door.mark);
}

}  // namespace
}  // namespace clearspan::test
