// The main window's menus and toolbar.
#include "core/error.h"
#include "core/tools/commands.h"
#include "ui/canvas.h"
#include "ui/main_window.h"
#include "ui/script_console.h"
#include "ui/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenuBar>
#include <QMessageBox>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace clearspan {

QAction* MainWindow::addCommand(QMenu* menu, const QString& text, const QKeySequence& keys,
                                const std::function<void()>& command, const QString& icon) {
    QAction* action = menu->addAction(text);
    action->setShortcut(keys);
    action->setToolTip(QString("%1 (%2)").arg(action->iconText(), keys.toString(QKeySequence::NativeText)));
    if (!icon.isEmpty()) {
        action->setObjectName(icon);
        action->setIcon(theme::icon(icon));
        action->setIconVisibleInMenu(false);
        m_actionsByIcon[icon] = action;
    }
    connect(action, &QAction::triggered, this, [this, command] {
        m_canvas->editor().interrupt();
        try {
            command();
        } catch (const Error& error) {
            statusBar()->showMessage(QString::fromUtf8(error.what()), 5000);
        }
        m_canvas->refresh();
    });
    return action;
}

QAction* MainWindow::checkedWhen(QAction* action, const std::function<bool()>& isOn) {
    action->setCheckable(true);
    m_updaters.emplace_back([action, isOn] { action->setChecked(isOn()); });
    return action;
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    addCommand(
        menu, tr("&Open…"), QKeySequence::Open, [this] { chooseFile(); }, "open");
    addCommand(menu, tr("Open the &Example House"), {}, [this] { openFile(kExampleHouse); });
    addCommand(menu, tr("Open the Example &Workshop"), {}, [this] { openFile(kExampleWorkshop); });
    menu->addSeparator();
    addCommand(
        menu, tr("&Save"), QKeySequence::Save, [this] { save(); }, "save");
    addCommand(menu, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { saveAs(); });
    menu->addSeparator();
    addCommand(menu, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    Editor& editor = m_canvas->editor();
    QAction* undo = addCommand(
        menu, tr("&Undo"), QKeySequence::Undo, [this] { m_document.undo(); }, "undo");
    QAction* redo = addCommand(
        menu, tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, [this] { m_document.redo(); }, "redo");
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    menu->addSeparator();
    QAction* remove = addCommand(menu, tr("&Delete"), QKeySequence::Delete, [&] { editor.deleteSelection(); });
    m_updaters.emplace_back([this, undo, redo, remove, &editor] {
        undo->setText(tr("&Undo %1").arg(QString::fromStdString(m_document.undoName())).trimmed());
        redo->setText(tr("&Redo %1").arg(QString::fromStdString(m_document.redoName())).trimmed());
        undo->setEnabled(!m_document.undoName().empty());
        redo->setEnabled(!m_document.redoName().empty());
        remove->setEnabled(editor.selection().has_value());
    });

    menu->addSeparator();
    QAction* repeat = addCommand(menu, {}, {}, [&] { toggleRepeating(editor); });
    QAction* frame = addCommand(menu, {}, {}, [&] { toggleFraming(editor); });
    m_updaters.emplace_back([this, repeat, frame, &editor] {
        const std::optional<BoxId> box = selectedBox(editor);
        const std::optional<WallId> wall = selectedWall(editor);
        repeat->setEnabled(box.has_value());
        repeat->setText(box && m_document.plan()[*box].repeater ? tr("Stop Re&peating") : tr("Re&peat This Box"));
        frame->setEnabled(wall.has_value());
        frame->setText(wall && m_document.plan()[*wall].framing ? tr("Remove the &Framing") : tr("&Frame This Wall"));
    });
}

void MainWindow::addInsertMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Insert"));
    Editor& editor = m_canvas->editor();
    addCommand(menu, tr("&Box"), {}, [&] { insertBox(editor, {}); });
    menu->addSeparator();
    for (const auto& [name, preset] :
         {std::pair(tr("S&helves"), Preset::Shelves), std::pair(tr("&Joists"), Preset::Joists),
          std::pair(tr("&Stairs"), Preset::Stairs), std::pair(tr("Stud &Wall"), Preset::StudWall)}) {
        addCommand(menu, name, {}, [&editor, chosen = preset] { insertBox(editor, chosen); });
    }
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    Editor& editor = m_canvas->editor();
    View& view = editor.view();
    checkedWhen(addCommand(
                    menu, tr("&Orbit"), Qt::Key_1, [&] { view.stopWalking(); }, "orbit"),
                [&] { return !view.isWalking(); });
    const auto startWalking = [this, &view, &editor] {
        if (!view.isWalking()) {
            view.startWalking(editor.selection());
        }
        m_canvas->setFocus();
    };
    checkedWhen(addCommand(menu, tr("&Walk"), Qt::Key_2, startWalking, "walk"), [&] { return view.isWalking(); });
    QAction* look = checkedWhen(
        addCommand(menu, tr("Mouse &Look"), Qt::Key_L, [this] { m_canvas->setMouseLook(!m_canvas->hasMouseLook()); }),
        [this] { return m_canvas->hasMouseLook(); });
    menu->addSeparator();
    QAction* frame = addCommand(
        menu, tr("&Frame All"), Qt::Key_F, [&] { view.frameAll(); }, "frame");
    addCommand(menu, tr("Level &Up"), Qt::Key_PageUp, [this] { stepLevel(1); });
    addCommand(menu, tr("Level &Down"), Qt::Key_PageDown, [this] { stepLevel(-1); });
    m_updaters.emplace_back([look, frame, &view] {
        look->setEnabled(view.isWalking());
        frame->setEnabled(!view.isWalking());
    });
    menu->addSeparator();
    addDimensionModes(menu->addMenu(tr("D&imensions")));
    addUnitsMenu(menu);
}

void MainWindow::addDimensionModes(QMenu* menu) {
    Editor& editor = m_canvas->editor();
    const QStringList names{tr("None"), tr("Selection"), tr("All")};
    for (const DimensionMode mode : {DimensionMode::None, DimensionMode::Selection, DimensionMode::All}) {
        checkedWhen(
            addCommand(menu, names[static_cast<int>(mode)], {}, [&editor, mode] { editor.setDimensionMode(mode); }),
            [&editor, mode] { return editor.dimensionMode() == mode; });
    }
    menu->addSeparator();
    const auto showNext = [&editor] {
        editor.setDimensionMode(static_cast<DimensionMode>((static_cast<int>(editor.dimensionMode()) + 1) % 3));
    };
    QAction* next = addCommand(menu, tr("&Next"), Qt::Key_N, showNext, "dimensions");
    next->setToolTip(tr("Show dimensions for the selection, for everything, or for nothing (N)"));
    m_updaters.emplace_back(
        [next, names, &editor] { next->setIconText(names[static_cast<int>(editor.dimensionMode())]); });
}

void MainWindow::addUnitsMenu(QMenu* parent) {
    QMenu* menu = parent->addMenu(tr("U&nits"));
    const auto choose = [this](DisplayUnits units) {
        edit(m_document, "Change units", [&](Transaction& transaction) { transaction.plan().setUnits(units); });
    };
    const QStringList names{tr("Millimetres"), tr("Centimetres"), tr("Metres"), tr("Inches"), tr("Feet and Inches")};
    for (int i = 0; i < names.size(); ++i) {
        const auto unit = static_cast<Unit>(i);
        checkedWhen(addCommand(menu, names[i], {}, [=] { choose(usualPrecision(unit)); }),
                    [this, unit] { return m_document.plan().units().unit == unit; });
    }
    menu->addSeparator();
    const auto stepName = [](DisplayUnits units) {
        return QString::fromStdString(formatLength(displayStep(units), units));
    };
    for (int precision = 0; precision <= finestPrecision(Unit::Inch); ++precision) {
        QAction* action = checkedWhen(addCommand(menu, {}, {},
                                                 [=, this] {
                                                     choose({m_document.plan().units().unit, precision});
                                                 }),
                                      [this, precision] { return m_document.plan().units().precision == precision; });
        m_updaters.emplace_back([=, this] {
            const Unit unit = m_document.plan().units().unit;
            action->setVisible(precision <= finestPrecision(unit));
            action->setText(tr("To %1").arg(stepName({unit, precision})));
        });
    }

    auto* button = new QToolButton;
    button->setObjectName("units");
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::NoFocus);
    statusBar()->addPermanentWidget(button);
    m_updaters.emplace_back([=, this] {
        const DisplayUnits units = m_document.plan().units();
        button->setText(tr("%1, to %2").arg(names[static_cast<int>(units.unit)], stepName(units)));
    });
}

void MainWindow::addToolsMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Tools"));
    Editor& editor = m_canvas->editor();
    checkedWhen(addCommand(
                    menu, tr("&Select"), Qt::Key_V, [&] { editor.setTool(Tool::Select); }, "select"),
                [&] { return editor.tool() == Tool::Select; });
    checkedWhen(addCommand(
                    menu, tr("&Measure"), Qt::Key_M, [&] { editor.setTool(Tool::Tape); }, "tape"),
                [&] { return editor.tool() == Tool::Tape; });
    QAction* keep = addCommand(menu, tr("&Keep Measurement"), Qt::Key_K, [&] { editor.keepMeasurement(); });
    QAction* copy = addCommand(menu, tr("&Copy Measurement"), QKeySequence::Copy, [this, &editor] {
        QApplication::clipboard()->setText(
            QString::fromStdString(formatLength(editor.tape().reading().value().metres, m_document.plan().units())));
    });
    m_updaters.emplace_back([keep, copy, &editor] {
        keep->setEnabled(editor.tape().isFinished());
        copy->setEnabled(editor.tape().reading().has_value());
    });
    menu->addSeparator();
    const auto toggleConsole = [this] {
        m_console->setVisible(!m_console->isVisible());
        (m_console->isVisible() ? static_cast<QWidget*>(m_console) : m_canvas)->setFocus();
    };
    checkedWhen(addCommand(menu, tr("Script C&onsole"), Qt::Key_F12, toggleConsole),
                [this] { return m_console->isVisible(); });
}

void MainWindow::addHelpMenu() {
    addCommand(menuBar()->addMenu(tr("&Help")), tr("&About Clearspan"), {}, [this] {
        QMessageBox::about(
            this, tr("About Clearspan"),
            tr("<h3>Clearspan %1</h3><p>A floorplan editor in which every number is the one that a tape would show.</p>"
               "<p>MIT licence. Built with Qt.</p>")
                .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::addMainToolBar() {
    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    for (const QStringList& group : std::initializer_list<QStringList>{
             {"open", "save"}, {"undo", "redo"}, {"select", "tape"}, {"orbit", "walk"}}) {
        for (const QString& icon : group) {
            QAction* action = m_actionsByIcon.at(icon);
            bar->addAction(action);
            if (action->isCheckable()) {
                qobject_cast<QToolButton*>(bar->widgetForAction(action))
                    ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            }
        }
        bar->addSeparator();
    }
    m_levels->setObjectName("levels");
    m_levels->setToolTip(tr("The level to look into; those above lift away (Page Up, Page Down)"));
    m_levels->setFocusPolicy(Qt::NoFocus);
    m_levels->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_levels, &QComboBox::activated, this, [this](int index) {
        m_canvas->editor().interrupt();
        m_canvas->editor().view().setLevel(LevelId{m_levels->itemData(index).toUInt()});
        m_canvas->refresh();
    });
    bar->addWidget(m_levels);
    bar->addAction(m_actionsByIcon.at("frame"));
    bar->addSeparator();
    bar->addAction(m_actionsByIcon.at("dimensions"));
    qobject_cast<QToolButton*>(bar->widgetForAction(m_actionsByIcon.at("dimensions")))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void MainWindow::stepLevel(int step) {
    View& view = m_canvas->editor().view();
    const std::vector<LevelId> levels = m_document.plan().levelsUpward();
    const std::ptrdiff_t next = std::ranges::find(levels, view.level()) - levels.begin() + step;
    if (next >= 0 && next < std::ssize(levels)) {
        view.setLevel(levels[static_cast<std::size_t>(next)]);
    }
}

}  // namespace clearspan
