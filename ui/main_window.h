// The editor's window: menus, toolbar, inspector and status bar round the canvas.
#pragma once

#include "core/edit/document.h"
#include "core/io/plan_file.h"

#include <QMainWindow>

class QComboBox;
class QLabel;

namespace clearspan {

class Canvas;
class Inspector;
class ScriptConsole;

inline constexpr const char* kExampleHouse = ":/examples/house.clearspan";
inline constexpr const char* kExampleWorkshop = ":/examples/workshop.clearspan";

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    Canvas& canvas() { return *m_canvas; }
    ScriptConsole& console() { return *m_console; }
    const std::vector<std::string>& importNotes() const { return m_importNotes; }

    /// On failure, says why and leaves the open plan alone.
    bool openFile(const QString& path);
    /// Like openFile, but throws Error where that shows a message. False if the user keeps the open plan.
    bool loadFile(const QString& path);
    /// The plan that was open last, or else the example house.
    void openLastPlan();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    // In main_window_actions.cpp.
    void addFileMenu();
    void addEditMenu();
    void addInsertMenu();
    void addViewMenu();
    void addDimensionModes(QMenu* menu);
    void addUnitsMenu(QMenu* parent);
    void addToolsMenu();
    void addHelpMenu();
    void addMainToolBar();
    QAction* addCommand(QMenu* menu, const QString& text, const QKeySequence& keys,
                        const std::function<void()>& command, const QString& icon = {});
    /// The action is ticked whenever `isOn` says so.
    QAction* checkedWhen(QAction* action, const std::function<bool()>& isOn);
    void stepLevel(int step);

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
    Canvas* m_canvas;
    Inspector* m_inspector;
    ScriptConsole* m_console;
    QLabel* m_hint;
    QComboBox* m_levels;
    /// Run whenever the editor's state may have changed, to keep actions current.
    std::vector<std::function<void()>> m_updaters;
    std::map<QString, QAction*> m_actionsByIcon;
    /// The file that was opened, and whether Save may write to it.
    QString m_path;
    std::vector<std::string> m_importNotes;
    bool m_savesInPlace = false;
};

}  // namespace clearspan
