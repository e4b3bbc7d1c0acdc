#include "ui/files/autosave.h"

#include <QDir>
#include <QScopeGuard>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>
#include "core/base/error.h"
#include "core/io/plan_file.h"

namespace clearspan {
namespace {

constexpr int kDelayMilliseconds = 5000;

QDir folderOfCopies() { return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"}; }

void removeCopy(const QString& stem) {
    QFile::remove(stem + ".clearspan");
    QFile::remove(stem + ".ini");
}

}  // namespace

Autosave::Autosave(const Document& document, const PlanOrigin& origin)
    : m_document(document),
      m_origin(origin),
      m_stem(folderOfCopies().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(m_stem + ".lock") {
    m_delay.setSingleShot(true);
    m_delay.setInterval(kDelayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::startWriting);
}

Autosave::~Autosave() {
    blockSignals(true);
    if (std::uncaught_exceptions() > 0 && m_document.isModified()) {
        writeNow();
    }
    finishWriting();
}

void Autosave::follow() {
    if (!m_document.isModified()) {
        discard();
    } else if (m_writtenRevision != m_document.revision() && !m_delay.isActive()) {
        m_delay.start();
    }
}

bool Autosave::writeNow() {
    startWriting();
    return finishWriting();
}

void Autosave::startWriting() {
    finishWriting();
    folderOfCopies().mkpath(".");
    if (!m_lock.isLocked()) {
        m_lock.tryLock(0);
    }
    m_writtenRevision = m_document.revision();
    m_writing = std::async(std::launch::async, [this, plan = m_document.whole(), origin = m_origin] {
        // Whether it worked is asked on the window's thread.
        const auto report = qScopeGuard([this] {
            QMetaObject::invokeMethod(
                this, [this] { finishWriting(); }, Qt::QueuedConnection);
        });
        savePlan(plan.assembled(), (m_stem + ".clearspan").toStdString());
        QSettings about(m_stem + ".ini", QSettings::IniFormat);
        about.setValue("path", origin.path);
        about.setValue("savesInPlace", origin.savesInPlace);
        about.setValue("stamp", origin.stamp);
    });
}

bool Autosave::finishWriting() {
    try {
        if (m_writing.valid()) {
            m_writing.get();
            m_isFailing = false;
        }
    } catch (const Error& error) {
        if (!std::exchange(m_isFailing, true)) {
            emit failed(QString::fromUtf8(error.what()));
        }
    }
    return !m_isFailing;
}

void Autosave::discard() {
    m_delay.stop();
    if (std::exchange(m_writtenRevision, std::nullopt)) {
        finishWriting();
        removeCopy(m_stem);
    }
}

LostWork::LostWork(const QString& stem) : m_stem(stem), m_lock(std::make_unique<QLockFile>(stem + ".lock")) {
    // However old it is, a lock holds while its process lives.
    m_lock->setStaleLockTime(0);
}

bool LostWork::claim() {
    // Qt believes a lock file that is empty, or names another host or a process that has the same number now. Removing
    // it fails only while its owner really holds it. Where no lock can be written, as on a full disk, nobody has one.
    return m_lock->tryLock(0) || m_lock->error() != QLockFile::LockFailedError ||
           (m_lock->removeStaleLockFile() && (m_lock->tryLock(0) || m_lock->error() != QLockFile::LockFailedError));
}

std::vector<LostWork> LostWork::find() {
    std::vector<LostWork> found;
    for (const QFileInfo& copy : folderOfCopies().entryInfoList({"*.clearspan"}, QDir::Files, QDir::Time)) {
        if (LostWork work(copy.dir().filePath(copy.completeBaseName())); work.claim()) {
            found.push_back(std::move(work));
        }
    }
    return found;
}

QString LostWork::file() const { return m_stem + ".clearspan"; }

PlanOrigin LostWork::origin() const {
    const QSettings about(m_stem + ".ini", QSettings::IniFormat);
    return {about.value("path").toString(), about.value("savesInPlace").toBool(), about.value("stamp").toString()};
}

void LostWork::remove() const { removeCopy(m_stem); }

}  // namespace clearspan
