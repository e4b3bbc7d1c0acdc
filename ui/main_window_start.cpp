// What the main window remembers between runs, and what it first shows.
#include <QLocale>
#include <QSettings>
#include <QTabWidget>
#include "core/error.h"
#include "render/pipeline.h"
#include "ui/main_window.h"
#include "ui/messages.h"
#include "ui/schedule_panel.h"
#include "ui/welcome.h"
#include "ui/workspace.h"

namespace clearspan {

void MainWindow::rememberLayout() {
    const Editor& editor = m_workspace->editor();
    QSettings settings;
    settings.beginGroup("window");
    settings.setValue("geometry", saveGeometry());
    settings.setValue("list", m_lists->isVisible() ? m_lists->currentIndex() : -1);
    settings.setValue("schedules", m_schedules->isVisible());
    settings.setValue("view", static_cast<int>(editor.view().arrangement()));
    settings.setValue("dimensions", static_cast<int>(editor.dimensionMode()));
    settings.setValue("misfits", editor.marksMisfits);
}

void MainWindow::showAsLastTime() {
    QSettings settings;
    settings.beginGroup("window");
    restoreGeometry(settings.value("geometry").toByteArray());
    const int list = settings.value("list", -1).toInt();
    m_lists->setCurrentIndex(list);
    m_lists->parentWidget()->setVisible(list >= 0);
    m_schedules->setVisible(settings.value("schedules").toBool());
    show();
    // Only now, since an OpenGL widget cannot start out with no width.
    m_workspace->act([&] {
        Editor& editor = m_workspace->editor();
        editor.view().setArrangement(static_cast<Arrangement>(std::clamp(settings.value("view").toInt(), 0, 2)));
        editor.setDimensionMode(static_cast<DimensionMode>(std::clamp(settings.value("dimensions", 1).toInt(), 0, 2)));
        editor.marksMisfits = settings.value("misfits", true).toBool();
    });
}

void MainWindow::greet(bool welcome) {
    if (!hasOpenGL()) {
        m_workspace->say(tr("This display has no OpenGL 3.3, so there is no 3D view. Everything on the plan works."),
                         true);
    }
    const bool hasRecovered =
        std::ranges::any_of(LostWork::find(), [this](const LostWork& work) { return offer(work); });
    if (!hasRecovered && welcome && Welcome::showsAtStart()) {
        showWelcome();
    }
}

/// True if it is now the open plan.
bool MainWindow::offer(const LostWork& work) {
    const PlanOrigin origin = work.origin();
    const QString when = QLocale().toString(QFileInfo(work.file()).lastModified(), QLocale::ShortFormat);
    const int answer = ask(this, tr("Recover your work"),
                           tr("Clearspan ended before your changes to %1 were saved. It has a copy from %2.")
                               .arg(projectNameOf(origin.path), when),
                           {tr("Recover"), tr("Delete the Copy"), tr("Not Now")});
    if (answer == 1) {
        work.remove();
    }
    if (answer != 0) {
        return false;
    }
    try {
        PlanOpener opener(work.file(), {}, Asking::Never);
        std::optional<OpenedPlan> opened = opener.finish(this);
        if (!opened) {
            return false;
        }
        m_keeper.setOrigin(origin);
        m_importNotes = opened->warnings;
        setReport(m_importNotes.empty() ? QString() : QString::fromStdString(m_importNotes[0]));
        m_workspace->load(std::move(opened->plan), std::move(opened->building));
    } catch (const Error& error) {
        showError(this, QString::fromUtf8(error.what()));
        return false;
    }
    m_document.markUnsaved();
    showState();
    if (m_keeper.autosave().writeNow()) {
        work.remove();
    }
    return true;
}

void MainWindow::showWelcome() {
    const auto* card = new Welcome(m_workspace);
    connect(card, &Welcome::newWanted, this, [this] { m_workspace->act([this] { newPlan(); }); });
    connect(card, &Welcome::choiceWanted, this, &MainWindow::chooseFile);
    connect(card, &Welcome::planWanted, this, [this](const QString& path) { openFile(path); });
    connect(card, &QObject::destroyed, m_workspace, &Workspace::focusPane, Qt::QueuedConnection);
}

}  // namespace clearspan
