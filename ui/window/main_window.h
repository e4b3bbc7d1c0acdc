// The editor's window. It owns the document, and puts the workspace, the panels and the commands together.
#pragma once

#include <QMainWindow>
#include <memory>
#include "core/document/document.h"
#include "ui/files/plan_loader.h"
#include "ui/menus/commands.h"
#include "ui/panels/docks.h"

namespace clearspan {

class Stage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    Workspace& workspace() { return *m_workspace; }

    PlanLoader& loader() { return m_loader; }
    ScriptConsole& console() { return m_docks.console(); }

    /// Shows the window with the size, panels and view that it was closed with.
    void showAsLastTime();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void showState();
    void rememberLayout();

    // Each refers to those before it, so none is left for the base class to delete.
    Document m_document;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<Stage> m_stage;
    PlanLoader m_loader;
    Docks m_docks;
    Commands m_commands;
};

}  // namespace clearspan
