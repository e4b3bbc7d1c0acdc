#include "ui/widgets/schedule_table.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidget>

namespace clearspan {

QTreeWidget* makeScheduleTable(const QString& objectName, const QString& accessibleName) {
    auto* table = new QTreeWidget;
    table->setObjectName(objectName);
    table->setAccessibleName(accessibleName);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAlternatingRowColors(true);
    table->setFocusPolicy(Qt::TabFocus);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->header()->setStretchLastSection(false);
    table->header()->setMaximumSectionSize(340);
    return table;
}

void showSchedule(QTreeWidget* table, const Schedule& schedule, DisplayUnits units) {
    const int scrolled = table->verticalScrollBar()->value();
    table->clear();
    table->setColumnCount(static_cast<int>(schedule.columns.size()));
    const auto show = [&](QTreeWidgetItem* item, const auto& textAt) {
        for (std::size_t i = 0; i < schedule.columns.size(); ++i) {
            item->setText(static_cast<int>(i), QString::fromStdString(textAt(i)).simplified());
            item->setTextAlignment(
                static_cast<int>(i),
                Qt::AlignVCenter | (schedule.columns[i].kind == ColumnKind::Text ? Qt::AlignLeft : Qt::AlignRight));
        }
    };
    show(table->headerItem(), [&](std::size_t i) { return schedule.columns[i].heading; });
    for (const ScheduleRow& row : schedule.rows) {
        show(new QTreeWidgetItem(table),
             [&](std::size_t i) { return formatCell(row.cells[i], schedule.columns[i].kind, units); });
    }
    table->header()->resizeSections(QHeaderView::ResizeToContents);
    table->doItemsLayout();
    table->verticalScrollBar()->setValue(scrolled);
}

}  // namespace clearspan
