#include "ui/widgets/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <atomic>
#include "core/base/phrase.h"

namespace clearspan {
namespace {

std::atomic<const Translation*>& inForce() {
    static std::atomic<const Translation*> translation = nullptr;
    return translation;
}

std::string translateForCore(const char* english, int count) {
    return inForce().load()->translate(nullptr, english, nullptr, count).toStdString();
}

bool keepsPlaces(const QString& english, const QString& translation) {
    for (qsizetype at = english.indexOf('%'); at >= 0 && at + 1 < english.size(); at = english.indexOf('%', at + 1)) {
        if (english[at + 1].isDigit() && !translation.contains(english.mid(at, 2))) {
            return false;
        }
    }
    return true;
}

}  // namespace

Translation::Translation(const QLocale& locale, const QString& folder) {
    if (!load(locale, "clearspan", "_", folder)) {
        return;
    }
    QCoreApplication::installTranslator(this);
    if (m_qt.load(locale, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&m_qt);
    }
    inForce() = this;
    setTranslator(translateForCore);
}

Translation::~Translation() { setTranslator(nullptr); }

QString Translation::translate(const char* /*context*/, const char* english, const char* /*comment*/, int count) const {
    const QString found = QTranslator::translate("", english, "", count);
    return !found.isEmpty() && keepsPlaces(english, found) ? found : QString();
}

}  // namespace clearspan
