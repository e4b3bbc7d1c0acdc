// A schedule in a list with columns.
#pragma once

#include <QString>

#include "core/sheets/schedule.h"

class QTreeWidget;

namespace clearspan {

QTreeWidget* makeScheduleTable(const QString& objectName, const QString& accessibleName);

/// Leaves it scrolled as it was.
void showSchedule(QTreeWidget* table, const Schedule& schedule, DisplayUnits units);

}  // namespace clearspan
