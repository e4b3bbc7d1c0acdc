// The main window's View and Help menus, and what all of its commands share.

#include "ui/canvas.h"
#include "ui/main_window.h"

#include <QApplication>

#include <QMenuBar>
#include <QMessageBox>
#include <QStatusBar>

#include <QToolButton>
#include "ui/workspace.h"

#include <QTabWidget>
#include "ui/command_list.h"
#include "ui/inspector.h"
#include "ui/schedule_panel.h"
#include "ui/theme.h"

namespace clearspan {

QAction* MainWindow::addCommand(QMenu* menu, const QString& text, const QKeySequence& keys,
                                const std::function<void()>& command, const QString& name) {
    QAction* action = menu->addAction(text);
    action->setShortcut(keys);
    action->setToolTip(keys.isEmpty()
                           ? action->iconText()
                           : QString("%1 (%2)").arg(action->iconText(), keys.toString(QKeySequence::NativeText)));
    if (!name.isEmpty()) {
        action->setObjectName(name);
        action->setIconVisibleInMenu(false);
        m_actions[name] = action;
    }
    connect(action, &QAction::triggered, this, [this, command] { m_workspace->act(command); });
    return action;
}

QAction* MainWindow::enabledWhen(QAction* action, const std::function<bool()>& isPossible) {
    m_updaters.emplace_back([action, isPossible] { action->setEnabled(isPossible()); });
    return action;
}

QAction* MainWindow::checkedWhen(QAction* action, const std::function<bool()>& isOn) {
    action->setCheckable(true);
    m_updaters.emplace_back([action, isOn] { action->setChecked(isOn()); });
    return action;
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    Editor& editor = m_workspace->editor();
    View& view = editor.view();
    Canvas& canvas = m_workspace->canvas();
    const auto addArrangement = [&](const QString& text, Qt::Key key, Arrangement arrangement, const QString& name) {
        checkedWhen(addCommand(
                        menu, text, key,
                        [&view, arrangement] {
                            view.stopWalking();
                            view.setArrangement(arrangement);
                        },
                        name),
                    [&view, arrangement] { return view.arrangement() == arrangement && !view.isWalking(); });
    };
    const auto startWalking = [this, &view, &editor, &canvas] {
        if (!view.isWalking()) {
            view.startWalking(editor.selection());
        }
        m_workspace->refresh();
        canvas.setFocus();
    };
    addArrangement(tr("&Orbit"), Qt::Key_1, Arrangement::Model, "orbit");
    checkedWhen(addCommand(menu, tr("&Walk"), Qt::Key_2, startWalking, "walk"), [&] { return view.isWalking(); });
    addArrangement(tr("&Plan"), Qt::Key_3, Arrangement::Plan, "plan");
    addArrangement(tr("&Side by Side"), Qt::Key_4, Arrangement::Both, "both");
    QAction* look =
        addCommand(menu, tr("Mouse &Look"), Qt::Key_L, [&] { canvas.setMouseLook(!canvas.hasMouseLook()); });
    enabledWhen(checkedWhen(look, [&] { return canvas.hasMouseLook(); }), [&] { return view.isWalking(); });
    menu->addSeparator();
    enabledWhen(addCommand(
                    menu, tr("&Frame All"), Qt::Key_F, [&] { view.frameAll(); }, "frame"),
                [&] { return !view.isWalking(); });
    addDimensionModes(menu->addMenu(tr("D&imensions")));
    addUnitsMenu(menu);
    checkedWhen(
        addCommand(menu, tr("&Mark What Does Not Fit"), {}, [&] { editor.marksMisfits = !editor.marksMisfits; }),
        [&] { return editor.marksMisfits; });
    checkedWhen(
        addCommand(
            menu, tr("Dar&k Theme"), {},
            [] { theme::choose(theme::scheme() == theme::Scheme::Dark ? theme::Scheme::Light : theme::Scheme::Dark); }),
        [] { return theme::scheme() == theme::Scheme::Dark; });
    menu->addSeparator();
    addPanelCommands(menu);
    for (const char* name : {"orbit", "walk", "both"}) {
        m_actions.at(name)->setEnabled(hasOpenGL());
    }
}

void MainWindow::addPanelCommands(QMenu* menu) {
    const auto addPanel = [&](int tab, const QString& text, const QKeySequence& keys, const QString& name) {
        const auto isShown = [this, tab] { return m_lists->isVisible() && m_lists->currentIndex() == tab; };
        checkedWhen(addCommand(
                        menu, text, keys,
                        [this, tab, isShown] {
                            m_lists->parentWidget()->setVisible(!isShown());
                            m_lists->setCurrentIndex(tab);
                            m_workspace->focusPane();
                        },
                        name),
                    isShown);
    };
    addPanel(0, tr("F&urniture"), Qt::Key_F5, "furniture");
    addPanel(1, tr("Ou&tline"), Qt::Key_F6, "outline");
    addPanel(2, tr("&History"), Qt::Key_F7, "history");
    checkedWhen(
        addCommand(menu, tr("S&chedules"), Qt::Key_F8, [this] { m_schedules->setVisible(!m_schedules->isVisible()); }),
        [this] { return m_schedules->isVisible(); });
}

void MainWindow::addDimensionModes(QMenu* menu) {
    Editor& editor = m_workspace->editor();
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

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    const auto showCommands = [this](CommandList::Purpose purpose) {
        CommandList list(*menuBar(), purpose, this);
        if (list.exec() == QDialog::Accepted) {
            QTimer::singleShot(0, list.chosen(), &QAction::trigger);
        }
    };
    addCommand(menu, tr("Find a &Command…"), Qt::CTRL | Qt::Key_K, [=] { showCommands(CommandList::Purpose::Run); });
    addCommand(menu, tr("&Shortcuts"), Qt::Key_F1, [=] { showCommands(CommandList::Purpose::LookUpKeys); });
    addCommand(menu, tr("&Welcome"), {}, [this] { showWelcome(); });
    menu->addSeparator();
    addCommand(menu, tr("&About Clearspan"), {}, [this] {
        QMessageBox::about(
            this, tr("About Clearspan"),
            tr("<h3>Clearspan %1</h3><p>A floorplan editor in which every number is the one that a tape would show.</p>"
               "<p>MIT licence. Built with Qt.</p>")
                .arg(QApplication::applicationVersion()));
    });
}

}  // namespace clearspan
