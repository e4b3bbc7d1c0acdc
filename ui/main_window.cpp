#include "ui/main_window.h"

#include "core/error.h"
#include "ui/canvas.h"
#include "ui/hints.h"
#include "ui/inspector.h"
#include "ui/script_console.h"

#include <QCloseEvent>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>
#include "core/io/plan_info.h"
#include "ui/catalogue_panel.h"
#include "ui/history_panel.h"
#include "ui/outline_panel.h"
#include "ui/schedule_panel.h"
#include "ui/workspace.h"

namespace clearspan {
namespace {

constexpr const char* kLastPlanKey = "lastPlan";

}  // namespace

MainWindow::MainWindow()
    : m_workspace(new Workspace(m_document)),
      m_inspector(new Inspector(m_workspace->editor())),
      m_lists(new QTabWidget),
      m_catalogue(new CataloguePanel(*m_workspace)),
      m_console(new ScriptConsole),
      m_schedules(new SchedulePanel(*m_workspace)),
      m_hint(new QLabel),
      m_levels(new QComboBox) {
    setCentralWidget(m_workspace);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_workspace->editor().marksMisfits = true;
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(m_hint, 1);
    statusBar()->setSizeGripEnabled(false);

    addDocks();
    addFileMenu();
    addEditMenu();
    addArrangeMenu();
    addInsertMenu();
    addLevelMenu();
    addViewMenu();
    addToolsMenu();
    addHelpMenu();
    addToolBars();

    connect(m_workspace, &Workspace::refreshed, this, &MainWindow::showState);
    connect(m_workspace, &Workspace::menuWanted, this, &MainWindow::showContextMenu);
    connect(m_inspector, &Inspector::acted, m_workspace, &Workspace::refresh);
    connect(m_inspector, &Inspector::refused, this, [this](const QString& reason) { m_workspace->say(reason, true); });
    connect(m_inspector, &Inspector::finished, m_workspace, &Workspace::focusPane);
    resize(QSize(1360, 860).boundedTo(screen()->availableSize() - QSize(16, 48)));
    m_workspace->focusPane();
    showState();
}

MainWindow::~MainWindow() {
    // These refer to the document, which goes before the base class deletes its children.
    m_workspace->disconnect(this);
    m_inspector->disconnect();
    m_lists->disconnect(this);
    delete m_inspector;
    delete m_lists;
    delete m_schedules;
    delete m_workspace;
}

void MainWindow::addDocks() {
    const auto addSide = [this](Qt::DockWidgetArea side, QWidget* content, int width) {
        auto* dock = new QDockWidget;
        dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
        dock->setTitleBarWidget(new QWidget);
        dock->setWidget(content);
        content->setMinimumWidth(width);
        addDockWidget(side, dock);
        resizeDocks({dock}, {width}, Qt::Horizontal);
        return dock;
    };
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_inspector);
    addSide(Qt::RightDockWidgetArea, scroller, 272);

    auto* outline = new OutlinePanel(*m_workspace);
    auto* history = new HistoryPanel(*m_workspace);
    m_lists->setObjectName("lists");
    m_lists->setDocumentMode(true);
    m_lists->setFocusPolicy(Qt::NoFocus);
    m_lists->tabBar()->setFocusPolicy(Qt::NoFocus);
    m_lists->tabBar()->setDrawBase(false);
    m_lists->addTab(m_catalogue, tr("Furniture"));
    m_lists->addTab(outline, tr("Outline"));
    m_lists->addTab(history, tr("History"));
    addSide(Qt::LeftDockWidgetArea, m_lists, 244)->hide();
    connect(m_lists, &QTabWidget::currentChanged, this, &MainWindow::showState);
    m_updaters.emplace_back([this, outline, history] {
        m_catalogue->refresh();
        outline->refresh();
        history->refresh();
        m_schedules->refresh();
    });

    addDockWidget(Qt::BottomDockWidgetArea, m_console);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    resizeDocks({m_console}, {190}, Qt::Vertical);
    m_console->hide();
    splitDockWidget(m_console, m_schedules, Qt::Vertical);
    resizeDocks({m_schedules}, {250}, Qt::Vertical);
    m_schedules->hide();
}

QString MainWindow::folderOfPlan() const {
    const QString path =
        m_path.isEmpty() || m_path.startsWith(':') ? QSettings().value(kLastPlanKey).toString() : m_path;
    return path.isEmpty() ? QDir::homePath() : QFileInfo(path).path();
}

QString MainWindow::projectName() const {
    return m_path.isEmpty()             ? tr("Untitled")
           : m_path == kExampleHouse    ? tr("Example house")
           : m_path == kExampleWorkshop ? tr("Example workshop")
                                        : QFileInfo(m_path).completeBaseName();
}

void MainWindow::newPlan() {
    if (!mayDiscard()) {
        return;
    }
    Plan plan = emptyPlan();
    plan.setUnits(m_document.plan().units());
    m_path.clear();
    m_savesInPlace = false;
    m_importNotes.clear();
    m_report.clear();
    m_inspector->setReport({});
    m_workspace->load(std::move(plan));
    if (View& view = m_workspace->editor().view(); !view.shows(Pane::Plan)) {
        view.setArrangement(Arrangement::Plan);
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
        showError(QString::fromUtf8(error.what()));
        return false;
    }
}

bool MainWindow::loadFile(PlanOpener& opener) {
    const QString& path = opener.path();
    std::optional<OpenedPlan> opened = opener.finish(this);
    if (!opened) {
        return false;
    }
    OpenedPlan& loaded = *opened;
    const bool wasModified = m_document.isModified();
    if (!mayDiscard()) {
        return false;
    }
    // Saving just now may have rewritten the very file that is being opened.
    if (wasModified && !m_document.isModified() && QFileInfo(path) == QFileInfo(m_path)) {
        return true;
    }
    const bool isExample = path == kExampleHouse || path == kExampleWorkshop;
    m_path = isExample ? path : QFileInfo(path).absoluteFilePath();
    m_savesInPlace = loaded.native && !isExample;
    if (!isExample) {
        QSettings().setValue(kLastPlanKey, m_path);
    }
    m_importNotes = loaded.warnings;
    m_report = loaded.native ? QString() : QString::fromStdString(describeContents(loaded.plan));
    for (const std::string& note : loaded.warnings) {
        m_report += (m_report.isEmpty() ? "" : "\n") + QString::fromStdString(note);
    }
    m_inspector->setReport(m_report);
    const bool isTraceable = !loaded.plan.all<Linework>().empty() && loaded.plan.all<Wall>().empty();
    m_workspace->load(std::move(loaded.plan), std::move(loaded.building));
    if (isTraceable) {
        m_workspace->act([this] { m_workspace->editor().view().setArrangement(Arrangement::Plan); });
    }
    return true;
}

QString MainWindow::lastPlan() {
    const QString last = QSettings().value(kLastPlanKey).toString();
    return QFileInfo::exists(last) ? last : kExampleHouse;
}

void MainWindow::chooseFile() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a floorplan"), folderOfPlan(),
                                     tr("Floorplans (*.clearspan *.sh3d *.dxf *.ifc *.ifczip *.dwg);;All files (*)"));
    if (!path.isEmpty()) {
        openFile(path);
    }
}

bool MainWindow::save() { return m_savesInPlace ? saveTo(m_path) : saveAs(); }

bool MainWindow::saveAs() {
    QFileDialog dialog(this, tr("Save the plan"), folderOfPlan(), tr("Clearspan plans (*.clearspan)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("clearspan");
    dialog.selectFile((m_path.isEmpty() ? tr("Untitled") : QFileInfo(m_path).completeBaseName()) + ".clearspan");
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().first());
}

bool MainWindow::saveTo(const QString& path) {
    try {
        savePlan(m_document.plan(), path.toStdString());
    } catch (const Error& error) {
        showError(QString::fromUtf8(error.what()));
        return false;
    }
    m_document.markSaved();
    m_path = path;
    m_savesInPlace = true;
    QSettings().setValue(kLastPlanKey, path);
    statusBar()->showMessage(tr("Saved %1").arg(path), 3000);
    showState();
    return true;
}

bool MainWindow::mayDiscard() {
    m_workspace->editor().interrupt();
    m_workspace->refresh();
    if (!m_document.isModified()) {
        return true;
    }
    QMessageBox question(QMessageBox::Question, tr("Unsaved changes"), tr("Save the changes to this plan?"),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void MainWindow::showError(const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Clearspan"), message, QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void MainWindow::showState() {
    const QString name = m_path.isEmpty() || m_path.startsWith(':') ? projectName() : QFileInfo(m_path).fileName();
    setWindowTitle(name + "[*] – Clearspan");
    setWindowModified(m_document.isModified());
    m_hint->setText(hintFor(m_workspace->editor(), m_workspace->canvas().hasMouseLook()));
    m_inspector->refresh();
    showLevels();
    for (const std::function<void()>& update : m_updaters) {
        update();
    }
}

void MainWindow::showLevels() {
    // The top level is at the top of the list.
    std::vector<LevelId> levels = m_document.plan().levelsUpward();
    std::ranges::reverse(levels);
    while (m_levels->count() > std::ssize(levels)) {
        m_levels->removeItem(0);
    }
    for (int i = 0; i < std::ssize(levels); ++i) {
        const LevelId level = levels[static_cast<std::size_t>(i)];
        if (i == m_levels->count()) {
            m_levels->addItem({});
        }
        m_levels->setItemText(i, QString::fromStdString(m_document.plan()[level].name));
        m_levels->setItemData(i, level.value);
    }
    m_levels->setCurrentIndex(m_levels->findData(m_workspace->editor().view().level().value));
}

void MainWindow::closeEvent(QCloseEvent* event) { event->setAccepted(mayDiscard()); }

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() == 1 && urls.first().isLocalFile()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Afterwards, so that a question about unsaved changes does not hold up the program that dropped it.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { openFile(path); });
    event->acceptProposedAction();
}

}  // namespace clearspan
