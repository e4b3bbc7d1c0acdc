// The main window's commands for printing and exporting.
#include <QApplication>
#include <QMenu>
#include <QScopeGuard>
#include "core/error.h"
#include "ui/main_window.h"
#include "ui/messages.h"
#include "ui/picture_dialog.h"
#include "ui/schedule_panel.h"
#include "ui/sheet_dialog.h"
#include "ui/workspace.h"

namespace clearspan {

void MainWindow::addExportCommands(QMenu* fileMenu) {
    const auto showSheets = [this] {
        exportWith([this](const ExportOrigin& origin) {
            SheetDialog dialog(m_workspace->editor(), origin, this);
            dialog.exec();
            return dialog.report();
        });
    };
    addCommand(fileMenu, tr("&Print or Save Drawings…"), QKeySequence::Print, showSheets);
    QMenu* menu = fileMenu->addMenu(tr("E&xport"));
    addCommand(menu, tr("Drawings as &PDF or SVG…"), {}, showSheets);
    addCommand(menu, tr("This Level as &DXF…"), {}, [this] {
        const LevelId level = m_workspace->editor().view().level();
        exportAs(OutputFormat::Dxf, {.contents = {level}}, QString::fromStdString(m_document.plan()[level].name));
    });
    addCommand(menu, tr("Building as &IFC…"), {}, [this] {
        exportAs(OutputFormat::Ifc, {},
                 m_keeper.origin().path.endsWith(".ifc", Qt::CaseInsensitive) ? tr("exported") : "");
    });
    addCommand(menu, tr("3D Model as &GLB…"), {}, [this] { exportAs(OutputFormat::Glb, {}, {}); });
    addCommand(menu, tr("All Schedules as &CSV…"), {}, [this] { exportAs(OutputFormat::Csv, {}, tr("Schedules")); });
    addCommand(menu, tr("This &View as PNG…"), {},
               [this] { exportWith([this](const ExportOrigin& origin) { return exportPicture(origin); }); });
    connect(m_schedules, &SchedulePanel::exportWanted, this, [this](ScheduleKind kind, const QString& title) {
        m_workspace->act([&] { exportAs(OutputFormat::Csv, {.schedule = kind}, title); });
    });
}

void MainWindow::exportWith(const std::function<QString(const ExportOrigin&)>& write) {
    // A preview that a tool was showing has been taken back, and must not be drawn from.
    m_workspace->refresh();
    try {
        if (const QString report = write({m_keeper.folder(), projectName()}); !report.isEmpty()) {
            m_workspace->say(report, false);
        }
    } catch (const Error& error) {
        showError(this, QString::fromUtf8(error.what()));
    }
}

void MainWindow::exportAs(OutputFormat format, ExportOptions options, const QString& detail) {
    options.sheets.project = projectName().toStdString();
    exportWith(
        [&](const ExportOrigin& origin) { return exportToFile(this, format, m_document, options, origin, detail); });
}

QString MainWindow::exportPicture(const ExportOrigin& origin) {
    const Pane pane = m_workspace->editor().activePane();
    const std::optional<QSize> size = askPictureSize(this, m_workspace->pane(pane).size());
    const QString path = size ? askExportPath(this, OutputFormat::Png, origin) : QString();
    if (!size || path.isEmpty()) {
        return {};
    }
    QApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restore = qScopeGuard(QApplication::restoreOverrideCursor);
    writeFile(path.toStdString(), writePicture(m_workspace->editor(), pane, *size));
    return tr("Saved %1.").arg(path);
}

}  // namespace clearspan
