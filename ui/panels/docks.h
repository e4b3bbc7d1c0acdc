// The panels round the workspace: the inspector, the lists, the schedules and the script console.
#pragma once

#include <QObject>

class QDockWidget;
class QMainWindow;
class QTabWidget;

namespace clearspan {

class CataloguePanel;
class HistoryPanel;
class Inspector;
class OutlinePanel;
class SchedulePanel;
class ScriptConsole;
class Workspace;

/// The lists share the left side, as tabs in this order.
enum class SideList { None = -1, Furniture, Outline, History };

class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Workspace& workspace);
    /// Deletes the panels, which refer to the workspace.
    ~Docks() override;

    Inspector& inspector() { return *m_inspector; }
    CataloguePanel& catalogue() { return *m_catalogue; }
    SchedulePanel& schedules() { return *m_schedules; }
    ScriptConsole& console() { return *m_console; }

    SideList shownList() const;
    void showList(SideList list);
    /// Shows the editor's state.
    void refresh();

signals:
    void listChosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Workspace& m_workspace;
    Inspector* m_inspector;
    QTabWidget* m_lists;
    CataloguePanel* m_catalogue;
    OutlinePanel* m_outline;
    HistoryPanel* m_history;
    SchedulePanel* m_schedules;
    ScriptConsole* m_console;
};

}  // namespace clearspan
