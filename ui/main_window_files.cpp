// The main window's File menu, and how a plan comes into the window.
#include <QFileDialog>
#include <QMenuBar>
#include "core/error.h"
#include "core/io/plan_info.h"
#include "ui/inspector.h"
#include "ui/main_window.h"
#include "ui/messages.h"
#include "ui/workspace.h"

namespace clearspan {

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    addCommand(
        menu, tr("&New"), QKeySequence::New, [this] { newPlan(); }, "new");
    addCommand(
        menu, tr("&Open…"), QKeySequence::Open, [this] { chooseFile(); }, "open");
    QMenu* recent = menu->addMenu(tr("Open Recen&t"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentPlans()) {
            addCommand(recent, QFileInfo(path).fileName().replace("&", "&&"), {}, [this, path] {
                openFile(path);
            })->setStatusTip(path);
        }
        recent->setEnabled(!recent->isEmpty());
    });
    addCommand(menu, tr("Open the &Example House"), {}, [this] { openFile(kExampleHouse); });
    addCommand(menu, tr("Open the Example &Workshop"), {}, [this] { openFile(kExampleWorkshop); });
    enabledWhen(addCommand(menu, tr("Show the Import &Report"), {}, [this] { m_inspector->setReport(m_report); }),
                [this] { return !m_report.isEmpty(); });
    menu->addSeparator();
    addCommand(
        menu, tr("&Save"), QKeySequence::Save, [this] { m_keeper.save(); }, "save");
    addCommand(menu, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { m_keeper.saveAs(); });
    menu->addSeparator();
    addExportCommands(menu);
    menu->addSeparator();
    addCommand(menu, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

bool MainWindow::mayDiscard() {
    m_workspace->editor().interrupt();
    m_workspace->refresh();
    return m_keeper.mayDiscard();
}

void MainWindow::setReport(const QString& report) {
    m_report = report;
    m_inspector->setReport(report);
}

void MainWindow::newPlan() {
    if (!mayDiscard()) {
        return;
    }
    Plan plan = emptyPlan();
    plan.setUnits(m_document.plan().units());
    m_keeper.setOrigin({});
    m_importNotes.clear();
    setReport({});
    m_workspace->load(std::move(plan));
    if (View& view = m_workspace->editor().view(); !view.shows(Pane::Plan)) {
        view.setArrangement(Arrangement::Plan);
    }
}

void MainWindow::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Open a floorplan"), m_keeper.folder(),
        tr("Floorplans (*.clearspan *.sh3d *.dxf *.ifc *.ifczip *.dwg);;Backups (*.clearspan.bak);;All files (*)"));
    if (!path.isEmpty()) {
        openFile(path);
    }
}

bool MainWindow::openFile(const QString& path, const DrawingOptions& options) {
    PlanOpener opener(path, options, Asking::Dialog);
    return openFile(opener);
}

bool MainWindow::openFile(PlanOpener& opener) {
    try {
        return loadFile(opener);
    } catch (const Error& error) {
        showError(this, QString::fromUtf8(error.what()));
        return false;
    }
}

bool MainWindow::loadFile(PlanOpener& opener) {
    const QString path = QFileInfo(opener.path()).absoluteFilePath();
    std::optional<OpenedPlan> opened = opener.finish(this);
    const QString stamp = stampOf(path);
    if (!opened || !mayDiscard()) {
        return false;
    }
    // Saving just now may have rewritten the very file that is being opened.
    if (stampOf(path) != stamp && stampOf(path) == m_keeper.origin().stamp) {
        return true;
    }
    const bool isWhole = opened->native && !opened->lacksElements && !opened->lacksFields;
    m_keeper.setOrigin({path, isWhole && !path.startsWith(':') && !path.endsWith(kBackupSuffix), stamp});
    m_importNotes = opened->warnings;
    QStringList report =
        opened->native ? QStringList() : QStringList{QString::fromStdString(describeContents(opened->plan))};
    std::ranges::transform(opened->warnings, std::back_inserter(report), QString::fromStdString);
    setReport(report.join('\n'));
    const bool isTraceable = !opened->plan.all<Linework>().empty() && opened->plan.all<Wall>().empty();
    m_workspace->load(std::move(opened->plan), std::move(opened->building));
    if (isTraceable) {
        m_workspace->act([this] { m_workspace->editor().view().setArrangement(Arrangement::Plan); });
    }
    if (opened->lacksElements) {
        m_workspace->say(
            tr("Parts of this file could not be read; the report lists them. Save will leave the file as it is."),
            true);
    }
    return true;
}

}  // namespace clearspan
