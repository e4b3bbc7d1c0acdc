#include "ui/panels/schedule_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTabBar>
#include <QTreeWidget>
#include "ui/view/workspace.h"
#include "ui/widgets/panel_parts.h"

namespace clearspan {

SchedulePanel::SchedulePanel(Workspace& workspace)
    : m_workspace(workspace), m_tabs(new QTabBar), m_table(new QTreeWidget), m_empty(makeLabel("note")) {
    setObjectName("schedules");
    setFeatures(NoDockWidgetFeatures);
    auto* bar = new QWidget;
    auto* tools = new QHBoxLayout(bar);
    tools->setContentsMargins(4, 0, 8, 0);
    for (const QString& name : {tr("Rooms"), tr("Doors and windows"), tr("Furniture"), tr("Measurements"),
                                tr("Cut list"), tr("Roofs"), tr("Readings")}) {
        m_tabs->addTab(name);
    }
    m_tabs->setAccessibleName(tr("Schedules"));
    m_tabs->setDrawBase(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    tools->addWidget(m_tabs);
    tools->addStretch();
    const auto addButton = [&](const char* name, const QString& text, const std::function<void()>& command) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        tools->addWidget(button);
        connect(button, &QPushButton::clicked, this, command);
    };
    addButton("exportSchedule", tr("Save as CSV…"), [this] {
        emit exportWanted(static_cast<ScheduleKind>(m_tabs->currentIndex()), m_tabs->tabText(m_tabs->currentIndex()));
    });
    addButton("hideSchedules", tr("Close"), [this] { m_workspace.act([this] { hide(); }); });
    setTitleBarWidget(bar);

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->addWidget(m_table);
    layout->addWidget(m_empty);
    m_empty->setAlignment(Qt::AlignCenter);
    setWidget(content);
    m_table->setObjectName("schedule");
    m_table->setAccessibleName(tr("Schedule"));
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAlternatingRowColors(true);
    m_table->setFocusPolicy(Qt::TabFocus);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setMaximumSectionSize(340);
    connect(m_tabs, &QTabBar::currentChanged, this, &SchedulePanel::refresh);
    onChosen(m_table, [this](const QModelIndex& row) {
        if (const std::optional<Subject> subject = m_schedule.rows.at(static_cast<std::size_t>(row.row())).subject) {
            m_workspace.act([&] {
                Editor& editor = m_workspace.editor();
                editor.setTool(Tool::Select);
                if (editor.view().level() != subject->level) {
                    editor.view().setLevel(subject->level);
                }
                editor.select(subject);
            });
        }
    });
}

void SchedulePanel::refresh() {
    const Document& document = m_workspace.editor().document();
    if (const std::pair now(document.revision(), m_tabs->currentIndex());
        isVisible() && !document.isEditing() && std::exchange(m_shown, now) != now) {
        fill();
    }
}

void SchedulePanel::fill() {
    const Document& document = m_workspace.editor().document();
    m_schedule = scheduleOf(document.plan(), document.building(), static_cast<ScheduleKind>(m_tabs->currentIndex()));
    const int scrolled = m_table->verticalScrollBar()->value();
    m_table->clear();
    m_table->setColumnCount(static_cast<int>(m_schedule.columns.size()));
    const auto show = [&](QTreeWidgetItem* item, const auto& textAt) {
        for (std::size_t i = 0; i < m_schedule.columns.size(); ++i) {
            item->setText(static_cast<int>(i), QString::fromStdString(textAt(i)).simplified());
            item->setTextAlignment(
                static_cast<int>(i),
                Qt::AlignVCenter | (m_schedule.columns[i].kind == ColumnKind::Text ? Qt::AlignLeft : Qt::AlignRight));
        }
    };
    show(m_table->headerItem(), [&](std::size_t i) { return m_schedule.columns[i].heading; });
    for (const ScheduleRow& row : m_schedule.rows) {
        show(new QTreeWidgetItem(m_table), [&](std::size_t i) {
            return formatCell(row.cells[i], m_schedule.columns[i].kind, document.plan().units());
        });
    }
    m_table->header()->resizeSections(QHeaderView::ResizeToContents);
    m_table->verticalScrollBar()->setValue(scrolled);
    m_table->setVisible(!m_schedule.rows.empty());
    m_empty->setVisible(m_schedule.rows.empty());
    const std::array hints{tr("Walls that enclose a space make a room."),
                           tr("The plan has no doors or windows."),
                           tr("The plan has no furniture."),
                           tr("Measure with the tape (M) and click Keep to list a length here."),
                           tr("Frame a wall, or repeat a box, to list its pieces here."),
                           tr("Add a roof (H) to list its slopes here."),
                           tr("Draw a room, and the readings to take in it are listed here.")};
    static_assert(std::tuple_size_v<decltype(hints)> == kScheduleNames.size());
    m_empty->setText(entryFor(hints, m_tabs->currentIndex()));
}

}  // namespace clearspan
