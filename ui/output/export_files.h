// Asks where an export goes, and writes it there.
#pragma once

#include <QString>
#include "ui/output/export.h"

class QWidget;

namespace clearspan {

/// The file that a plan came from, which its exports are named after and put beside.
struct ExportOrigin {
    QString folder;
    QString project;
    /// An imported file, which no export may replace.
    QString original;
};

/// `detail` is added to the suggested name. Empty if the user cancels.
QString askExportPath(QWidget* parent, const Format& format, const ExportOrigin& origin, const QString& detail = {});
/// Asks for a name, and writes the file with progress shown. Returns what to tell the user; empty if they cancel.
/// Throws an Error, having left any old file as it was.
QString exportToFile(QWidget* parent, const Format& format, const Plan& plan, const Building& building,
                     const ExportOptions& options, const ExportOrigin& origin, const QString& detail = {});

}  // namespace clearspan
