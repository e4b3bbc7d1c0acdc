// The window and its dialogs on a screen of 1366 × 768.
#include <QAbstractButton>
#include <QComboBox>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOptionComboBox>
#include <QTabBar>
#include <QTextEdit>
#include <QToolButton>
#include "core/editor/actions.h"
#include "core/editor/tools/carry_tool.h"
#include "tests/gui/window_fixture.h"
#include "tests/support/drawings.h"
#include "tests/support/files.h"
#include "tests/support/pdfs.h"
#include "ui/files/import_dialog.h"
#include "ui/help/help_panel.h"
#include "ui/output/sheet_dialog.h"
#include "ui/widgets/name_list.h"

namespace clearspan::test {
namespace {

/// What a desktop's panel and a title bar leave of the screen.
constexpr QSize kLaptop(1366, 700);

std::string describeWidget(const QWidget& widget) {
    return (QString(widget.metaObject()->className()) + " " + widget.objectName() + " " +
            widget.property("text").toString())
        .toStdString();
}

void expectUncut(const QWidget& control) {
    bool isScrolled = false;
    for (const QWidget* outer = &control; !outer->isWindow();) {
        outer = outer->parentWidget();
        const QRect place = control.rect().translated(control.mapTo(outer, QPoint()));
        isScrolled = isScrolled || qobject_cast<const QScrollArea*>(outer->parentWidget()) != nullptr;
        EXPECT_TRUE(place.left() >= 0 && place.right() < outer->width()) << describeWidget(*outer);
        EXPECT_TRUE(isScrolled || (place.top() >= 0 && place.bottom() < outer->height())) << describeWidget(*outer);
    }
}

/// Whichever of its choices the list shows, it shows all of it. A list of the user's own names shortens them instead.
void expectRoomForEveryChoice(const QComboBox& list) {
    if (dynamic_cast<const NameList*>(&list) != nullptr) {
        return;
    }
    QStyleOptionComboBox look;
    look.initFrom(&list);
    const int room =
        list.style()->subControlRect(QStyle::CC_ComboBox, &look, QStyle::SC_ComboBoxEditField, &list).width();
    for (int i = 0; i < list.count(); ++i) {
        EXPECT_LE(list.fontMetrics().horizontalAdvance(list.itemText(i)), room) << list.itemText(i).toStdString();
    }
}

/// Every control is whole and has room for its text. Only what is in a scrolling panel may be below its foot.
void expectAllInSight(const QWidget& top) {
    EXPECT_LE(top.width(), kLaptop.width());
    EXPECT_LE(top.height(), kLaptop.height());
    for (const QWidget* widget : top.findChildren<QWidget*>()) {
        const bool hasText = widget->inherits("QAbstractButton") && !widget->property("text").toString().isEmpty();
        const bool isControl = hasText || widget->inherits("QComboBox") || widget->inherits("QLineEdit") ||
                               widget->inherits("QSlider") || widget->inherits("QTabBar");
        if (!widget->isVisible() || widget->window() != &top) {
            continue;
        }
        SCOPED_TRACE(describeWidget(*widget));
        EXPECT_FALSE(widget->inherits("QToolBarExtension")) << "a bar overflows";
        EXPECT_FALSE(widget->parentWidget()->inherits("QTabBar")) << "the tabs scroll";
        if (isControl) {
            expectUncut(*widget);
        }
        if (const auto* list = qobject_cast<const QComboBox*>(widget)) {
            expectRoomForEveryChoice(*list);
        }
        if (hasText && !widget->inherits("QToolButton")) {
            EXPECT_GE(widget->width(),
                      widget->fontMetrics().horizontalAdvance(widget->property("text").toString().remove('&')));
            EXPECT_GE(widget->height(), widget->minimumSizeHint().height());
        }
    }
}

class OnALaptop : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        window.resize(kLaptop);
        ASSERT_TRUE(QTest::qWaitFor([&] { return window.windowHandle()->size() == kLaptop; }));
    }

    void expectFit(const std::string& state) {
        SCOPED_TRACE(state);
        finishPendingWork();
        expectAllInSight(window);
        EXPECT_EQ(child<QWidget>("palette").findChild<QScrollArea*>()->verticalScrollBar()->maximum(), 0);
        EXPECT_GE(window.workspace().width(), 340);
        EXPECT_GE(window.workspace().height(), 120);
    }

    /// Squeezes the next dialog on to the laptop's screen, checks it, and closes it.
    template <class Dialog = QDialog>
    void expectDialogFits(const std::function<void()>& open) {
        bool wasSeen = false;
        whenShown<Dialog>([&](Dialog& dialog) {
            wasSeen = true;
            expectFitsAlone(dialog);
            dialog.reject();
        });
        open();
        EXPECT_TRUE(wasSeen);
    }

    void expectFitsAlone(QWidget& top) {
        SCOPED_TRACE(top.windowTitle().toStdString());
        finishPendingWork();
        top.resize(top.size().boundedTo(kLaptop - QSize(40, 40)));
        finishPendingWork();
        expectAllInSight(top);
    }

    void select(ElementRef element) {
        window.workspace().act([&] {
            const Subject subject = subjectOf(window.document().plan(), window.document().building(), element);
            editor().view().setLevel(subject.level);
            editor().select(subject);
        });
    }

    Folder folder;
};

TEST_F(OnALaptop, EveryViewAndEveryToolFits) {
    for (const Qt::Key view : {Qt::Key_2, Qt::Key_1, Qt::Key_4, Qt::Key_5, Qt::Key_3}) {
        key(view);
        expectFit("view " + QKeySequence(view).toString().toStdString());
    }
    for (const ToolInfo& tool : toolTable()) {
        if (tool.tool < Tool::Place) {
            window.workspace().act([&] { editor().setTool(tool.tool); });
            expectFit(tool.title);
        }
    }
    choose("Welcome");
    expectFit("welcome");
}

TEST_F(OnALaptop, EveryMenuFits) {
    for (const QMenu* menu : window.menuBar()->findChildren<QMenu*>()) {
        EXPECT_LE(menu->sizeHint().height(), kLaptop.height() - window.menuBar()->height())
            << menu->title().toStdString();
    }
}

TEST_F(OnALaptop, EveryDockAndBarFitsAloneAndWithAllTheOthers) {
    key(Qt::Key_3);
    for (const Qt::Key dock : {Qt::Key_F6, Qt::Key_F7, Qt::Key_F5, Qt::Key_F8}) {
        key(dock);
        expectFit(QKeySequence(dock).toString().toStdString());
    }
    auto* tabs = child<QWidget>("schedules").findChild<QTabBar*>();
    for (int tab = 0; tab < tabs->count(); ++tab) {
        tabs->setCurrentIndex(tab);
        expectFit(tabs->tabText(tab).toStdString());
    }
    key(Qt::Key_F3);
    window.workspace().act([&] {
        window.document().addProposal("A proposal with a rather long name, as some will have");
        window.document().setBare(true);
    });
    expectFit("proposal");
    choose("Script Console");
    expectFit("console");
    choose("Script Console");
    choose("Schedules");
    key(Qt::Key_F5);
    choose("Compare Side by Side");
    expectFit("comparison");
    choose("Compare Side by Side");
    key(Qt::Key_F5);
    select(ElementRef::of(boxNamed("Sofa")));
    choose("Will It Get In?");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !carryToolOf(editor())->isWaiting(); }, 120'000));
    expectFit("carrying in");
}

TEST_F(OnALaptop, EverySelectionFitsWithItsActionsInSight) {
    key(Qt::Key_3);
    select(ElementRef::of(boxNamed("Sofa")));
    for (const char* fold : {"finishes", "more"}) {
        child<QPushButton>(fold).setChecked(true);
    }
    for (const char* example : {clearspan::kExampleHouse, kExampleWorkshop}) {
        ASSERT_TRUE(window.loader().open(example));
        const Building& building = window.document().building();
        std::set<std::string> seen;
        for (const ElementRef element : building.elementsWithin(building.bounds())) {
            if (const std::string title = titleOf(window.document().plan(), building, element);
                seen.insert(title).second) {
                select(element);
                expectFit(title);
            }
        }
    }
    select(ElementRef::of(window.document().building().rooms().begin()->first));
    finishPendingWork();
    const auto& frame = child<QPushButton>("framing");
    EXPECT_EQ(frame.visibleRegion().boundingRect(), frame.rect());
}

TEST_F(OnALaptop, EveryDialogFits) {
    whenShown<QDialog>([](QDialog& dialog) { dialog.accept(); });
    choose("Save This View…");
    window.workspace().act([&] { window.document().addProposal("Open plan"); });
    for (const char* command : {"Print or Save Drawings…", "Print or Save the Drawing Set…"}) {
        expectDialogFits<SheetDialog>([&] { choose(command); });
    }
    for (const char* command : {"This View as PNG…", "Shortcuts", "Find a Command…", "About Clearspan",
                                "Start a Proposal…", "Manage Saved Views…"}) {
        expectDialogFits([&] { choose(command); });
    }
    for (const std::string& path : {folder.write("flat.dxf", dxfFile(dxfRoom(100.0))),
                                    folder.write("set.pdf", pdfFile({{pdfScan()}, {pdfFlat(80.0)}}))}) {
        expectDialogFits<ImportDialog>([&] { window.loader().open(QString::fromStdString(path)); });
    }
}

TEST_F(OnALaptop, EveryListOfTheInspectorHasRoomEvenBesideAScrollBar) {
    // Most of the inspector is made for the first selection.
    select(ElementRef::of(boxNamed("Sofa")));
    key(Qt::Key_Escape);
    auto& inspector = child<QWidget>("inspector");
    inspector.findChild<QScrollArea*>()->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    const QList<QComboBox*> lists = inspector.findChildren<QComboBox*>();
    ASSERT_GT(lists.size(), 10);
    for (QComboBox* list : lists) {
        SCOPED_TRACE(describeWidget(*list));
        for (QWidget* part = list; part != &inspector; part = part->parentWidget()) {
            part->show();
        }
        finishPendingWork();
        expectRoomForEveryChoice(*list);
    }
}

TEST_F(OnALaptop, TheTutorialIsReadBesideThePlan) {
    key(Qt::Key_3);
    choose("Tutorial");
    expectFit("tutorial");
    const auto& page = child<QTextEdit>("helpPage");
    const auto placeOf = [&](const QWidget& part) { return part.rect().translated(part.mapTo(&window, QPoint())); };
    ASSERT_EQ(page.window(), &window);
    EXPECT_FALSE(placeOf(page).intersects(placeOf(window.workspace())));
    EXPECT_GE(window.workspace().width(), 560);
    EXPECT_GE(page.height(), 500);
    for (const ManualEntry& entry : manualContents()) {
        if (entry.address.fileName().contains("tutorial")) {
            window.findChild<HelpPanel*>()->visit(entry.address);
            finishPendingWork();
            EXPECT_EQ(page.horizontalScrollBar()->maximum(), 0) << entry.text.toStdString();
        }
    }
    choose("Welcome");
    expectFit("welcome and tutorial");
    key(Qt::Key_Escape);
    key(Qt::Key_F6);
    expectFit("list and tutorial");
}

TEST_F(OnALaptop, EveryRoomOfTheExampleHasItsWholeNameOnThePlan) {
    key(Qt::Key_3);
    for (const LevelId level : window.document().plan().levelsUpward()) {
        window.workspace().act([&] { editor().view().setLevel(level); });
        finishPendingWork();
        const std::vector<RoomLabel>& names = editor().overlay(Pane::Plan).roomLabels;
        EXPECT_EQ(std::ssize(names),
                  std::ranges::count(std::views::values(window.document().building().rooms()), level, &Room::level));
        for (const RoomLabel& label : names) {
            EXPECT_EQ(joined(label.lines, " ", std::identity()), label.name);
        }
    }
}

TEST_F(OnALaptop, ALongImportReportLeavesTheInspectorWhole) {
    QStringList lines(40, "Left out the layer " + QString(90, 'W') + ", which is switched off.");
    window.workspace().act([&] { emit window.loader().reported(lines.join('\n')); });
    expectFit("report");
    const auto& notes = child<QTextEdit>("importNotes");
    EXPECT_EQ(notes.horizontalScrollBar()->maximum(), 0);
    for (const QWidget* part : std::initializer_list<const QWidget*>{&child<QPushButton>("Close the Report"),
                                                                     &child<QLineEdit>("Floor thickness")}) {
        EXPECT_EQ(part->visibleRegion().boundingRect(), part->rect());
    }
    QTest::mouseClick(&child<QPushButton>("Close the Report"), Qt::LeftButton);
    EXPECT_FALSE(notes.isVisible());
}

}  // namespace
}  // namespace clearspan::test
