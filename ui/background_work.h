// Runs slow work on another thread while the window stays alive.
#pragma once

#include <QString>
#include "core/io/import/report.h"

class QWidget;

namespace clearspan {

/// Thrown through the work to stop it.
struct Cancelled {};

/// Waits for the work, with a progress dialog if it takes a while. False if the user cancels. Throws what the
/// work throws. The work must not touch a widget or change the open plan.
bool runInBackground(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work);

}  // namespace clearspan
