#include "ui/main_window.h"

#include "core/error.h"
#include "ui/canvas.h"
#include "ui/hints.h"
#include "ui/inspector.h"
#include "ui/script_console.h"

#include <QCloseEvent>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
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
    connect(&m_keeper, &PlanKeeper::saved, this, [this] {
        statusBar()->showMessage(tr("Saved %1").arg(m_keeper.origin().path), 3000);
        showState();
    });
    connect(&m_keeper, &PlanKeeper::warned, this, [this](const QString& message) {
        m_workspace->say(message, true);
        showState();
    });
    connect(&m_keeper, &PlanKeeper::reloadWanted, this, [this] { openFile(m_keeper.origin().path); });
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

void MainWindow::showState() {
    const QString name = m_keeper.origin().isOnDisk() ? QFileInfo(m_keeper.origin().path).fileName() : projectName();
    m_keeper.autosave().follow();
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

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayDiscard());
    if (event->isAccepted()) {
        rememberLayout();
        // Nothing is left to recover, whichever the answer was.
        m_document.markSaved();
        m_keeper.autosave().discard();
    }
}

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
