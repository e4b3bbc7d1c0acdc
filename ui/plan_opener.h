// Opens a plan for the window: off its thread, and for a DXF through the import dialog.
#pragma once

#include <QString>
#include "core/io/plan_file.h"

class QWidget;

namespace clearspan {

/// Whether the user is asked what a DXF does not say, or it is guessed.
enum class Asking { Dialog, Never };

/// Empty if the user cancels. Throws like openPlan.
std::optional<LoadedPlan> openWithProgress(QWidget* parent, const QString& path, const DrawingOptions& options,
                                           Asking asking);

}  // namespace clearspan
