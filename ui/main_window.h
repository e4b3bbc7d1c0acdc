// The editor's window: menus, toolbars, panels and status bar round the workspace.
#pragma once

#include "core/edit/document.h"
#include "ui/plan_opener.h"

#include <QMainWindow>
#include "ui/export_files.h"

class QComboBox;
class QLabel;
class QTabWidget;

namespace clearspan {

class CataloguePanel;
class Inspector;
class SchedulePanel;
class ScriptConsole;
class Workspace;

inline constexpr const char* kExampleHouse = ":/examples/house.clearspan";
inline constexpr const char* kExampleWorkshop = ":/examples/workshop.clearspan";

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    Workspace& workspace() { return *m_workspace; }
    ScriptConsole& console() { return *m_console; }
    const std::vector<std::string>& importNotes() const { return m_importNotes; }
    /// The file's name without its extension.
    QString projectName() const;

    /// On failure, says why and leaves the open plan alone.
    bool openFile(const QString& path, const DrawingOptions& options = {});
    bool openFile(PlanOpener& opener);
    /// Like openFile, but throws Error where that shows a message. False if the user keeps the open plan.
    bool loadFile(PlanOpener& opener);
    /// The plan that was open last, or else the example house.
    static QString lastPlan();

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
    void addFileMenu();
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
    /// Where the plan is, or else where the last one was.
    QString folderOfPlan() const;
    void newPlan();
    void chooseFile();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    /// Asks about unsaved changes. False if the user wants to go on with this plan.
    bool mayDiscard();
    void showError(const QString& message);

    void showState();
    void showLevels();

    Document m_document;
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
    /// The file that was opened, and whether Save may write to it.
    QString m_path;
    std::vector<std::string> m_importNotes;
    /// For people: what was read, and then the notes.
    QString m_report;
    bool m_savesInPlace = false;
};

}  // namespace clearspan
