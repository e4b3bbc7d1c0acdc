#include "ui/output/export_files.h"

#include <QFileDialog>
#include <QRegularExpression>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/io/plan_file.h"
#include "ui/widgets/background_work.h"

namespace clearspan {

QString askExportPath(QWidget* parent, const Format& format, const ExportOrigin& origin, const QString& detail) {
    const QString extension = QString::fromStdString(format.extension);
    QFileDialog dialog(parent, QObject::tr("Export"), origin.folder,
                       QString("%1 (*.%2)").arg(QObject::tr(format.title), extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    QString name = detail.isEmpty() ? origin.project : origin.project + " - " + detail;
    dialog.selectFile(name.replace(QRegularExpression(R"([/\\:*?"<>|\n]+)"), " ").simplified().left(80) + "." +
                      extension);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().first();
    // The dialog adds the extension only to a name that has no dot in it.
    if (extensionOf(path.toStdString()) == extension.toStdString()) {
        refuseToReplace(origin.original.toStdString(), path.toStdString());
        return path;
    }
    if (QFileInfo::exists(path + "." + extension)) {
        throw Error(
            QObject::tr("%1.%2 exists. To replace it, choose it by that name.").arg(path, extension).toStdString());
    }
    return path + "." + extension;
}

QString exportToFile(QWidget* parent, const Format& format, const Plan& plan, const Building& building,
                     const ExportOptions& options, const ExportOrigin& origin, const QString& detail) {
    const QString path = askExportPath(parent, format, origin, detail);
    Exported exported;
    // The progress dialog is modal, so nothing changes the plan meanwhile.
    const auto work = [&](const Progress& progress) {
        progress(term("Writing"), 0.0);
        exported = exportedAs(format, plan, building, options);
    };
    if (path.isEmpty() || !runInBackground(parent, QObject::tr("Exporting"), work)) {
        return {};
    }
    writeExported(path.toStdString(), exported);
    QString report = exported.moreFiles.empty()
                         ? QObject::tr("Saved %1.").arg(path)
                         : QObject::tr("Saved %1, and the other sheets beside it with their numbers.").arg(path);
    for (const std::string& warning : exported.warnings) {
        report += " " + QString::fromStdString(warning);
    }
    return report;
}

}  // namespace clearspan
