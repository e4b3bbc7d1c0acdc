#include "ui/help/help_panel.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QMainWindow>
#include <QMouseEvent>
#include <QScrollBar>
#include <QShortcut>
#include <QStackedWidget>
#include <QToolButton>
#include "ui/help/help_page.h"
#include "ui/view/workspace.h"
#include "ui/widgets/panel_parts.h"
#include "ui/widgets/theme.h"

namespace clearspan {
namespace {

/// In pixels. The narrowest leaves a laptop room for the plan, with every other panel open.
constexpr int kNarrowestHelp = 320;
constexpr int kWidestHelpAtFirst = 620;

QToolButton* makeHelpButton(const char* name, const char* icon, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(text);
    button->setIcon(theme::icon(icon));
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

/// The plan gives and takes the room. Left to itself, Qt would share it out among the docks on that side.
void setDockShown(QMainWindow& window, QDockWidget* dock, bool isShown) {
    QList<QDockWidget*> docks;
    QList<int> widths;
    for (QDockWidget* each : window.findChildren<QDockWidget*>()) {
        if (each == dock ? isShown : each->isVisible() && window.dockWidgetArea(each) == Qt::RightDockWidgetArea) {
            docks << each;
            widths << each->width();
        }
    }
    dock->setVisible(isShown);
    window.resizeDocks(docks, widths, Qt::Horizontal);
    window.layout()->activate();
}

HelpPanel* dockHelpIn(QMainWindow& window) {
    auto* help = new HelpPanel;
    auto* dock = new QDockWidget;
    dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    dock->setTitleBarWidget(new QWidget);
    dock->setWidget(help);
    window.addDockWidget(Qt::RightDockWidgetArea, dock, Qt::Horizontal);
    dock->hide();
    dock->resize(std::clamp(window.width() / 4, kNarrowestHelp, kWidestHelpAtFirst), window.height());
    QObject::connect(help, &HelpPanel::closed, dock, [dock, &window] {
        setDockShown(window, dock, false);
        window.findChild<Workspace*>()->focusPane();
    });
    return help;
}

}  // namespace

void showHelp(QWidget* editorWindow, const char* page) {
    auto& window = dynamic_cast<QMainWindow&>(*editorWindow);
    auto* help = window.findChild<HelpPanel*>();
    help = help != nullptr ? help : dockHelpIn(window);
    setDockShown(window, qobject_cast<QDockWidget*>(help->parentWidget()), true);
    help->visit(QUrl(page));
    help->setFocus();
}

HelpPanel::HelpPanel()
    : m_page(new HelpPage),
      m_search(new QLineEdit),
      m_list(new QListWidget),
      m_back(makeHelpButton("back", "back", tr("Back"))),
      m_forward(makeHelpButton("forward", "forward", tr("Forward"))),
      m_showsList(makeHelpButton("helpContents", "outline", tr("Contents"))) {
    setObjectName("help");
    setAttribute(Qt::WA_StyledBackground);
    setMinimumWidth(kNarrowestHelp);
    setFocusProxy(m_page);
    m_page->setAccessibleName(tr("Clearspan manual"));
    m_search->setObjectName("helpSearch");
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    addClearButton(m_search);
    m_list->setObjectName("helpList");
    m_list->setAccessibleName(tr("Contents"));
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_showsList->setCheckable(true);
    QToolButton* close = makeHelpButton("closeHelp", "close", tr("Close the manual"));

    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(4, 6, 4, 6);
    controls->setSpacing(2);
    for (QWidget* control : std::initializer_list<QWidget*>{m_back, m_forward, m_showsList, m_search, close}) {
        controls->addWidget(control);
    }
    auto* pageOrList = new QStackedWidget;
    pageOrList->addWidget(m_page);
    pageOrList->addWidget(m_list);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(controls);
    layout->addWidget(pageOrList, 1);

    const auto visitRow = [this](const QModelIndex& row) { visit(row.data(Qt::UserRole).toUrl()); };
    onChosen(m_list, visitRow);
    connect(m_back, &QToolButton::clicked, this, [this] { step(-1); });
    connect(m_forward, &QToolButton::clicked, this, [this] { step(1); });
    connect(m_showsList, &QToolButton::toggled, pageOrList,
            [pageOrList](bool on) { pageOrList->setCurrentIndex(on ? 1 : 0); });
    connect(close, &QToolButton::clicked, this, &HelpPanel::closed);
    connect(m_page, &HelpPage::anchorClicked, this,
            [this](const QUrl& link) { visit(m_page->address().resolved(link)); });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& words) {
        fillList();
        m_showsList->setChecked(!words.isEmpty());
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this, visitRow] { visitRow(m_list->model()->index(0, 0)); });
    addShortcuts();
    fillList();
}

/// They work only while the panel has the keyboard, which is otherwise the editor's.
void HelpPanel::addShortcuts() {
    const auto add = [this](const QKeySequence& keys, const std::function<void()>& run) {
        new QShortcut(keys, this, run, Qt::WidgetWithChildrenShortcut);
    };
    add(QKeySequence::Back, [this] { step(-1); });
    add(QKeySequence::Forward, [this] { step(1); });
    add(QKeySequence::Find, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    add(Qt::Key_Escape, [this] {
        m_search->clear();
        m_showsList->setChecked(false);
        window()->findChild<Workspace*>()->focusPane();
    });
}

void HelpPanel::visit(const QUrl& address) {
    if (address.scheme() == "https" || address.scheme() == "http") {
        QDesktopServices::openUrl(address);
    }
    if (manualFileOf(address).isEmpty()) {
        return;
    }
    if (address != m_page->address()) {
        if (m_at >= 0) {
            m_visits.erase(m_visits.begin() + m_at + 1, m_visits.end());
            m_visits.back().scrolled = m_page->verticalScrollBar()->value();
        }
        m_visits.push_back({address});
        ++m_at;
        m_page->open(address);
    } else if (address.hasFragment()) {
        // A whole page stays as it is scrolled, so that the tutorial opens again at the step that was reached.
        m_page->open(address);
    }
    m_showsList->setChecked(false);
    showPlace();
}

void HelpPanel::step(int steps) {
    if (m_at + steps < 0 || m_at + steps >= std::ssize(m_visits)) {
        return;
    }
    m_visits.begin()[m_at].scrolled = m_page->verticalScrollBar()->value();
    m_at += steps;
    m_page->open(m_visits.begin()[m_at].address);
    m_page->verticalScrollBar()->setValue(m_visits.begin()[m_at].scrolled);
    m_showsList->setChecked(false);
    showPlace();
}

void HelpPanel::fillList() {
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    if (!words.empty() && !m_index) {
        m_index.emplace();
    }
    std::vector<ManualEntry> entries = m_index && !words.empty() ? m_index->search(words) : manualContents();
    if (entries.empty()) {
        entries.push_back({tr("No page has those words.")});
    }
    m_list->clear();
    for (const ManualEntry& entry : entries) {
        auto* item = new QListWidgetItem(entry.text, m_list);
        item->setData(Qt::UserRole, entry.address);
        if (entry.address.isEmpty()) {
            QFont bold = font();
            bold.setWeight(QFont::DemiBold);
            item->setFont(bold);
            item->setFlags(Qt::NoItemFlags);
        }
    }
    m_page->highlight(words);
    showPlace();
}

void HelpPanel::showPlace() {
    m_back->setEnabled(m_at > 0);
    m_forward->setEnabled(m_at + 1 < std::ssize(m_visits));
    m_list->clearSelection();
    for (const QUrl& wanted : {m_page->address().adjusted(QUrl::RemoveFragment), m_page->address()}) {
        for (int row = 0; row < m_list->count() && !wanted.isEmpty(); ++row) {
            if (m_list->item(row)->data(Qt::UserRole).toUrl() == wanted) {
                m_list->setCurrentRow(row);
            }
        }
    }
}

void HelpPanel::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton) {
        step(event->button() == Qt::BackButton ? -1 : 1);
    }
}

}  // namespace clearspan
