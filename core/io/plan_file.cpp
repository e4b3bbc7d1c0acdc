#include "core/io/plan_file.h"

#include "core/error.h"
#include "core/io/native.h"
#include "core/io/sh3d.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace clearspan {
namespace {

QString extensionOf(const std::string& path) { return QFileInfo(QString::fromStdString(path)).suffix().toLower(); }

}  // namespace

std::string readFile(const std::string& path) {
    QFile file(QString::fromStdString(path));
    if (QFileInfo(file).isDir()) {
        throw Error("It is a folder, not a file.");
    }
    if (!file.exists()) {
        throw Error("There is no such file.");
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(file.errorString().toStdString() + ".");
    }
    return file.readAll().toStdString();
}

LoadedPlan openPlan(const std::string& path) {
    try {
        const std::string bytes = readFile(path);
        const QString extension = extensionOf(path);
        if (bytes.empty()) {
            throw Error("The file is empty.");
        }
        if (extension == "sh3d") {
            return importSweetHome(bytes);
        }
        if (extension == "clearspan") {
            return readNative(bytes);
        }
        throw Error("Clearspan opens files that end in .clearspan or .sh3d.");
    } catch (const Error& error) {
        throw Error("Cannot open " + path + ": " + error.what());
    }
}

void savePlan(const Plan& plan, const std::string& path) {
    if (extensionOf(path) != "clearspan") {
        throw Error("Cannot save " + path + ": Clearspan writes files that end in .clearspan.");
    }
    const QByteArray bytes = QByteArray::fromStdString(writeNative(plan));
    QSaveFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        throw Error("Cannot save " + path + ": " + file.errorString().toStdString() + ".");
    }
}

}  // namespace clearspan
