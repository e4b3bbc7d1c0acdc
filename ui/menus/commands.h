// The window's commands. Menus define them; toolbars, the context menu and the palette show the same actions.
#pragma once

#include <QKeySequence>
#include <QObject>
#include <functional>
#include <map>
#include <vector>

class QAction;
class QMenu;

namespace clearspan {

class Workspace;

struct Command {
    QString text;
    QKeySequence keys;
    /// By this, context menus find it, and so do toolbars, which give it the icon of that name.
    QString name;
    /// The command may throw an Error, which the view then shows.
    std::function<void()> run;
    /// Makes it a command that can be ticked.
    std::function<bool()> isOn;
    std::function<bool()> isPossible;
};

class Commands : public QObject {
public:
    explicit Commands(Workspace& workspace) : m_workspace(workspace) {}

    Workspace& workspace() const { return m_workspace; }

    QAction* add(QMenu* menu, const Command& command);
    /// Lets a whole menu be found, as its menuAction.
    void name(QMenu* menu, const QString& name);
    QAction* named(const QString& name) const { return m_named.at(name); }

    /// For a text or a control that follows the editor's state.
    void onRefresh(std::function<void()> update) { m_updates.push_back(std::move(update)); }
    void refresh() const;

private:
    Workspace& m_workspace;
    std::map<QString, QAction*> m_named;
    std::vector<std::function<void()>> m_updates;
};

}  // namespace clearspan
