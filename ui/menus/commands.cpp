#include "ui/menus/commands.h"

#include <QMenu>

#include "ui/view/workspace.h"

namespace clearspan {

QAction* Commands::add(QMenu* menu, const Command& command) {
    QAction* action = menu->addAction(command.text);
    action->setShortcut(command.keys);
    if (!command.keys.isEmpty()) {
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(), command.keys.toString(QKeySequence::NativeText)));
    }
    if (!command.name.isEmpty()) {
        action->setObjectName(command.name);
        action->setIconVisibleInMenu(false);
        m_named[command.name] = action;
    }
    if (command.isOn) {
        action->setCheckable(true);
        onRefresh([action, isOn = command.isOn] { action->setChecked(isOn()); });
    }
    if (command.isPossible) {
        onRefresh([action, isPossible = command.isPossible] { action->setEnabled(isPossible()); });
    }
    connect(action, &QAction::triggered, this, [this, run = command.run] { m_workspace.act(run); });
    return action;
}

void Commands::name(QMenu* menu, const QString& name) {
    menu->setObjectName(name);
    m_named[name] = menu->menuAction();
}

void Commands::refresh() const {
    for (const std::function<void()>& update : m_updates) {
        update();
    }
}

}  // namespace clearspan
