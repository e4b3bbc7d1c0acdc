// The file that the open plan came from.
#pragma once

#include <QDateTime>
#include <QFileInfo>
#include <QString>

namespace clearspan {

struct PlanOrigin {
    /// Empty for a new plan; a resource for an example.
    QString path;
    /// False for an import, and for a file that holds more than could be read.
    bool savesInPlace = false;
    /// The file's stampOf when it was read or written.
    QString stamp;

    bool isOnDisk() const { return !path.isEmpty() && !path.startsWith(':'); }
};

/// Changes when the file does. Empty if there is none.
inline QString stampOf(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) : QString();
}

}  // namespace clearspan
