#include "ui/plan_opener.h"

#include <QFileInfo>
#include "ui/background_work.h"
#include "ui/import_dialog.h"

namespace clearspan {

std::optional<LoadedPlan> openWithProgress(QWidget* parent, const QString& path, const DrawingOptions& options,
                                           Asking asking) {
    const QString name = QFileInfo(path).fileName();
    std::optional<LoadedPlan> loaded;
    std::optional<dxf::Sheet> sheet;
    const auto open = [&](const Progress& progress) {
        if (asking == Asking::Dialog && formatOf(path.toStdString()) == FileFormat::Dxf) {
            sheet = openSheet(path.toStdString(), progress);
        } else {
            loaded = openPlan(path.toStdString(), options, progress);
        }
    };
    if (!runInBackground(parent, QObject::tr("Opening %1").arg(name), open)) {
        return std::nullopt;
    }
    if (sheet) {
        ImportDialog dialog(*sheet, options, name, parent);
        return dialog.exec() == QDialog::Accepted ? std::optional(dialog.takePlan()) : std::nullopt;
    }
    return loaded;
}

}  // namespace clearspan
