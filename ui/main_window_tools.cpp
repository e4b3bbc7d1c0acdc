// The main window's Tools, Insert and Level menus, and its toolbars.
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenuBar>
#include "core/edit/levels.h"
#include "core/edit/tracing.h"
#include "core/tools/commands.h"
#include "ui/catalogue_panel.h"
#include "ui/hints.h"
#include "ui/main_window.h"
#include "ui/script_console.h"
#include "ui/theme.h"
#include "ui/tracing_picture.h"
#include "ui/workspace.h"

#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace clearspan {
namespace {

struct ToolKey {
    Tool tool;
    Qt::Key key;
    const char* icon;
};

constexpr std::array<ToolKey, 13> kToolKeys{{
    {Tool::Select, Qt::Key_V, "select"},
    {Tool::Tape, Qt::Key_M, "tape"},
    {Tool::Room, Qt::Key_R, "room"},
    {Tool::Wall, Qt::Key_W, "wall"},
    {Tool::Arc, Qt::Key_A, "arc"},
    {Tool::Door, Qt::Key_D, "door"},
    {Tool::Window, Qt::Key_O, "window"},
    {Tool::Passage, Qt::Key_P, "passage"},
    {Tool::Stair, Qt::Key_S, "stair"},
    {Tool::Box, Qt::Key_B, "box"},
    {Tool::Separator, Qt::Key_G, "separator"},
    {Tool::Split, Qt::Key_X, "split"},
    {Tool::Note, Qt::Key_T, "note"},
}};

QToolButton* menuButton(QMenu* menu) {
    auto* button = new QToolButton;
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

}  // namespace

void MainWindow::addToolsMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Tools"));
    Editor& editor = m_workspace->editor();
    for (const ToolKey& each : kToolKeys) {
        const auto takeUp = [this, &editor, each] {
            editor.setTool(each.tool);
            m_workspace->focusPane();
        };
        checkedWhen(addCommand(menu, nameOf(each.tool), each.key, takeUp, each.icon),
                    [&editor, each] { return editor.tool() == each.tool; });
    }
    menu->addSeparator();
    enabledWhen(addCommand(menu, tr("&Keep Measurement"), Qt::Key_K, [&] { editor.keepMeasurement(); }),
                [&] { return editor.tape().isFinished(); });
    const auto toggleConsole = [this] {
        m_console->setVisible(!m_console->isVisible());
        m_console->isVisible() ? m_console->setFocus() : m_workspace->focusPane();
    };
    checkedWhen(addCommand(menu, tr("Script C&onsole"), Qt::Key_F12, toggleConsole),
                [this] { return m_console->isVisible(); });
}

void MainWindow::addInsertMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Insert"));
    Editor& editor = m_workspace->editor();
    addCommand(menu, tr("&Furniture…"), Qt::Key_I, [this] {
        m_lists->parentWidget()->show();
        m_lists->setCurrentWidget(m_catalogue);
        m_catalogue->startSearch();
    });
    addCommand(menu, tr("Plain &Box"), {}, [&] { insertBox(editor, {}); });
    menu->addSeparator();
    for (const auto& [name, preset] :
         {std::pair(tr("S&helves"), Preset::Shelves), std::pair(tr("&Joists"), Preset::Joists),
          std::pair(tr("&Stairs"), Preset::Stairs), std::pair(tr("Stud &Wall"), Preset::StudWall)}) {
        addCommand(menu, name, {}, [&editor, chosen = preset] { insertBox(editor, chosen); });
    }
}

void MainWindow::addLevelMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Level"));
    menu->setObjectName("levelMenu");
    View& view = m_workspace->editor().view();
    const auto addAdder = [&](const QString& text, const std::string& step,
                              const std::function<LevelId(Transaction&)>& add) {
        addCommand(menu, text, {}, [=, this, &view] {
            LevelId added;
            edit(m_document, step, [&](Transaction& transaction) { added = add(transaction); });
            m_workspace->editor().select({});
            view.setLevel(added);
        });
    };
    addAdder(tr("Add an &Empty Level Above"), "Add level",
             [&](Transaction& t) { return addLevelAbove(t, view.level()); });
    addAdder(tr("Add a Level Above with These &Walls"), "Copy level's walls",
             [&](Transaction& t) { return copyLevel(t, view.level(), LevelCopy::Walls); });
    addAdder(tr("&Copy This Level with Everything"), "Copy level",
             [&](Transaction& t) { return copyLevel(t, view.level(), LevelCopy::Everything); });
    addAdder(tr("Add a &Basement"), "Add basement", addBasement);
    const auto remove = [this, &view] {
        const LevelId level = view.level();
        view.stopWalking();
        edit(m_document, "Delete level", [&](Transaction& transaction) { removeLevel(transaction, level); });
    };
    enabledWhen(addCommand(menu, tr("De&lete This Level"), {}, remove),
                [this] { return m_document.plan().all<Level>().size() > 1; });
    menu->addSeparator();
    addCommand(menu, tr("Level &Up"), Qt::Key_PageUp, [this] { stepLevel(1); });
    addCommand(menu, tr("Level &Down"), Qt::Key_PageDown, [this] { stepLevel(-1); });
    checkedWhen(addCommand(menu, tr("Show the W&hole Building"), Qt::SHIFT | Qt::Key_PageUp,
                           [&view] { view.showWhole(!view.showsWhole()); }),
                [&view] { return view.showsWhole(); });
    menu->addSeparator();
    addPictureCommands(menu);
}

void MainWindow::addPictureCommands(QMenu* menu) {
    Editor& editor = m_workspace->editor();
    const auto hasPicture = [this, &editor] { return tracingOn(m_document.plan(), editor.view().level()).has_value(); };
    addCommand(menu, tr("&Trace a Scanned Plan…"), {}, [this] { choosePicture(); });
    for (const Tool tool : {Tool::ScaleTracing, Tool::MoveTracing}) {
        enabledWhen(addCommand(menu, nameOf(tool), {}, [&editor, tool] { startOnPlan(editor, tool); }), hasPicture);
    }
}

void MainWindow::choosePicture() {
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Choose a scanned plan"), {}, tr("Pictures and PDFs (*.png *.jpg *.jpeg *.pdf);;All files (*)"));
    const auto choosePage = [this](int count) {
        bool chosen = false;
        const int page = QInputDialog::getInt(
            this, tr("Choose a page"), tr("Which of the %1 pages has the plan?").arg(count), 1, 1, count, 1, &chosen);
        return chosen ? std::optional(page - 1) : std::nullopt;
    };
    const std::optional<Asset> picture = path.isEmpty() ? std::nullopt : readPicture(path, choosePage);
    if (!picture) {
        return;
    }
    Editor& editor = m_workspace->editor();
    startOnPlan(editor, Tool::Select);
    m_workspace->refresh();
    // Until it is scaled, it fills the view.
    const Camera camera = editor.view().camera(Pane::Plan);
    const QSizeF pixels =
        QSizeF(imageOf(*picture).size()).scaled(camera.viewport.x * 0.9, camera.viewport.y * 0.9, Qt::KeepAspectRatio);
    const Vec2 corner = camera.planPointAt((camera.viewport - Pixel(pixels.width(), pixels.height())) / 2.0);
    editor.view().setPlanCamera(camera);
    edit(m_document, "Add picture", [&](Transaction& transaction) {
        addTracing(transaction, editor.view().level(), *picture, corner, pixels.width() * camera.scale);
    });
    editor.setTool(Tool::ScaleTracing);
}

void MainWindow::stepLevel(int step) {
    View& view = m_workspace->editor().view();
    const std::vector<LevelId> levels = m_document.plan().levelsUpward();
    const std::ptrdiff_t next = std::ranges::find(levels, view.level()) - levels.begin() + step;
    if (next >= 0 && next < std::ssize(levels)) {
        view.setLevel(levels[static_cast<std::size_t>(next)]);
    }
}

void MainWindow::addToolBars() {
    const auto addButtons = [this](QToolBar* bar, const QStringList& names, Qt::ToolButtonStyle style) {
        for (const QString& name : names) {
            QAction* action = m_actions.at(name);
            action->setIcon(theme::icon(name));
            bar->addAction(action);
            qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(style);
        }
    };
    QToolBar* bar = addToolBar(tr("Main"));
    auto* palette = new QToolBar(tr("Tools"));
    palette->setObjectName("palette");
    addToolBar(Qt::LeftToolBarArea, palette);
    for (QToolBar* each : {bar, palette}) {
        each->setMovable(false);
        each->setIconSize({20, 20});
    }
    for (const ToolKey& each : kToolKeys) {
        addButtons(palette, each.tool == Tool::Box ? QStringList{"furniture", "box"} : QStringList{each.icon},
                   Qt::ToolButtonTextUnderIcon);
    }

    addButtons(bar, {"new", "open", "save"}, Qt::ToolButtonIconOnly);
    bar->addSeparator();
    addButtons(bar, {"undo", "redo", "history", "outline"}, Qt::ToolButtonIconOnly);
    bar->addSeparator();
    addButtons(bar, {"orbit", "walk", "plan", "both"}, Qt::ToolButtonTextBesideIcon);
    addButtons(bar, {"frame"}, Qt::ToolButtonIconOnly);
    bar->addSeparator();

    m_levels->setObjectName("levels");
    m_levels->setAccessibleName(tr("Level"));
    m_levels->setToolTip(tr("The level to look into; those above lift away (Page Up, Page Down)"));
    m_levels->setFocusPolicy(Qt::NoFocus);
    m_levels->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_levels, &QComboBox::activated, this, [this](int index) {
        m_workspace->act([&] { m_workspace->editor().view().setLevel(LevelId{m_levels->itemData(index).toUInt()}); });
    });
    bar->addWidget(m_levels);
    QToolButton* levels = menuButton(findChild<QMenu*>("levelMenu"));
    levels->setIcon(theme::icon("levels"));
    levels->setAccessibleName(tr("Level commands"));
    levels->setToolTip(tr("Add a level, or trace a scanned plan"));
    bar->addWidget(levels);
    bar->addSeparator();
    addButtons(bar, {"dimensions"}, Qt::ToolButtonTextBesideIcon);
    bar->addSeparator();

    QToolButton* scope = menuButton(findChild<QMenu*>("scopes"));
    scope->setIcon(theme::icon("scope"));
    scope->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    scope->setToolTip(tr("What goes along when a wall is dragged or a size is typed (F3)"));
    bar->addWidget(scope);
    m_updaters.emplace_back([this, scope] { scope->setText(nameOf(m_workspace->editor().wallScope)); });
}

}  // namespace clearspan
