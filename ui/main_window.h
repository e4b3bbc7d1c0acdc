// The editor's window: menus, toolbars, panels and status bar round the workspace.
#pragma once

#include "core/edit/document.h"
#include "ui/plan_opener.h"

#include <QMainWindow>
#include "ui/export_files.h"
#include "ui/plan_keeper.h"

class QComboBox;
class QLabel;
class QTabWidget;

namespace clearspan {

class CataloguePanel;
class Inspector;
class SchedulePanel;
class ScriptConsole;
class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    Workspace& workspace() { return *m_workspace; }
    ScriptConsole& console() { return *m_console; }
    const std::vector<std::string>& importNotes() const { return m_importNotes; }
    PlanKeeper& keeper() { return m_keeper; }
    QString projectName() const { return projectNameOf(m_keeper.origin().path); }

    // In main_window_files.cpp.
    /// On failure, says why and leaves the open plan alone.
    bool openFile(const QString& path, const DrawingOptions& options = {});
    bool openFile(PlanOpener& opener);
    /// Like openFile, but throws Error where that shows a message. False if the user keeps the open plan.
    bool loadFile(PlanOpener& opener);

    // In main_window_start.cpp.
    /// Shows the window with the size, panels and view that it was closed with.
    void showAsLastTime();
    /// Offers work that a crash left behind, or else the welcome card if it is `welcome`.
    void greet(bool welcome);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    // In main_window_edit.cpp.
    void addEditMenu();
    void addArrangeMenu();
    void showContextMenu(QPoint onScreen);

    // In main_window_tools.cpp.
    void addToolsMenu();
    void addInsertMenu();
    void addLevelMenu();
    void addPictureCommands(QMenu* menu);
    void choosePicture();
    void addToolBars();

    // In main_window_export.cpp.
    void addExportCommands(QMenu* fileMenu);
    /// Shows what `write` returns, or why it failed.
    void exportWith(const std::function<QString(const ExportOrigin&)>& write);
    void exportAs(OutputFormat format, ExportOptions options, const QString& detail);
    QString exportPicture(const ExportOrigin& origin);

    // In main_window_actions.cpp.
    void addViewMenu();
    void addPanelCommands(QMenu* menu);
    void addDimensionModes(QMenu* menu);
    void addUnitsMenu(QMenu* parent);
    void addHelpMenu();
    /// With a `name`, context menus can find the action, and so can toolbars, which give it the icon of that name.
    QAction* addCommand(QMenu* menu, const QString& text, const QKeySequence& keys,
                        const std::function<void()>& command, const QString& name = {});
    /// The action is ticked whenever `isOn` says so.
    QAction* checkedWhen(QAction* action, const std::function<bool()>& isOn);
    QAction* enabledWhen(QAction* action, const std::function<bool()>& isPossible);
    void stepLevel(int step);

    void addDocks();

    // In main_window_files.cpp.
    void addFileMenu();
    void newPlan();
    void chooseFile();
    bool mayDiscard();
    void setReport(const QString& report);

    // In main_window_start.cpp.
    void rememberLayout();
    bool offer(const LostWork& work);
    void showWelcome();

    void showState();
    void showLevels();

    Document m_document;
    PlanKeeper m_keeper{m_document, this};
    Workspace* m_workspace;
    Inspector* m_inspector;
    /// The catalogue, the outline and the history.
    QTabWidget* m_lists;
    CataloguePanel* m_catalogue;
    ScriptConsole* m_console;
    SchedulePanel* m_schedules;
    QLabel* m_hint;
    QComboBox* m_levels;
    /// Run whenever the editor's state may have changed, to keep actions current.
    std::vector<std::function<void()>> m_updaters;
    std::map<QString, QAction*> m_actions;
    std::vector<std::string> m_importNotes;
    /// For people: what was read, and then the notes.
    QString m_report;
};

}  // namespace clearspan
