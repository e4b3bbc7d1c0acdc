#include "ui/panels/own_pieces.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/io/plan_file.h"

namespace clearspan {
namespace {

QDir folder() { return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/pieces"}; }

/// Escaped, so that any name makes a plain file name.
QString pathOf(const QString& name) {
    return folder().filePath(QUrl::toPercentEncoding(name, " ,()", ".") + ".clearspan");
}

}  // namespace

QStringList ownPieceNames() {
    QStringList names;
    for (const QFileInfo& file : folder().entryInfoList({"*.clearspan"}, QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        names << QUrl::fromPercentEncoding(file.completeBaseName().toUtf8());
    }
    return names;
}

Plan loadOwnPiece(const QString& name) { return openPlan(pathOf(name).toStdString()).plan; }

void saveOwnPiece(const QString& name, const Plan& fragment) {
    if (name.isEmpty()) {
        throw Error(phrase("A piece needs a name."));
    }
    if (QFile::exists(pathOf(name))) {
        throw Error(phrase("You already have a piece called %1. Choose another name, or remove that one first.",
                           name.toStdString()));
    }
    folder().mkpath(".");
    savePlan(fragment, pathOf(name).toStdString());
}

void removeOwnPiece(const QString& name) {
    if (QFile file(pathOf(name)); !file.remove()) {
        throw Error(phrase("Cannot remove %1: %2.", name.toStdString(), file.errorString().toStdString()));
    }
}

}  // namespace clearspan
