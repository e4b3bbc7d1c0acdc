#include "ui/files/plan_keeper.h"

#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>
#include "core/base/error.h"
#include "core/io/plan_file.h"
#include "ui/widgets/messages.h"

namespace clearspan {
namespace {

constexpr const char* kRecentKey = "recentPlans";
constexpr qsizetype kMostRecent = 8;
/// Other programs write a file in several steps.
constexpr int kSettlingMilliseconds = 500;

}  // namespace

QStringList recentPlans() {
    const QSettings settings;
    QStringList paths = settings.value(kRecentKey, settings.value("lastPlan")).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

QString projectNameOf(const QString& path) {
    return path.isEmpty()          ? PlanKeeper::tr("Untitled")
           : path == kExampleHouse ? PlanKeeper::tr("Example house")
           : path == kExampleFlat  ? PlanKeeper::tr("Example survey")
           : path == kExampleWorkshop
               ? PlanKeeper::tr("Example workshop")
               : QFileInfo(path.chopped(path.endsWith(kBackupSuffix) ? QString(kBackupSuffix).size() : 0))
                     .completeBaseName();
}

PlanKeeper::PlanKeeper(Document& document, QWidget* window) : m_document(document), m_window(window) {
    m_settling.setSingleShot(true);
    m_settling.setInterval(kSettlingMilliseconds);
    connect(&m_settling, &QTimer::timeout, this, &PlanKeeper::noticeChange);
    // The folder too, since a file that is replaced is no longer watched.
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& reason) {
        emit warned(tr("No copy of your changes can be kept against a crash. %1").arg(reason));
    });
}

void PlanKeeper::setOrigin(const PlanOrigin& origin) {
    m_origin = origin;
    m_knownStamp = stampOf(origin.path);
    for (const QString& watched : m_watcher.files() + m_watcher.directories()) {
        m_watcher.removePath(watched);
    }
    if (origin.isOnDisk()) {
        m_watcher.addPaths({origin.path, QFileInfo(origin.path).path()});
        QStringList recent = QStringList{origin.path} + recentPlans();
        recent.removeDuplicates();
        QSettings().setValue(kRecentKey, recent.mid(0, kMostRecent));
    }
}

QString PlanKeeper::folder() const {
    const QString path = m_origin.isOnDisk() ? m_origin.path : recentPlans().value(0);
    return path.isEmpty() ? QDir::homePath() : QFileInfo(path).path();
}

bool PlanKeeper::save() {
    if (!m_origin.savesInPlace) {
        return saveAs();
    }
    if (const QString stamp = stampOf(m_origin.path); !stamp.isEmpty() && stamp != m_origin.stamp) {
        const int answer =
            ask(m_window, tr("The file has changed"),
                tr("Another program has changed %1 since you opened it.").arg(QFileInfo(m_origin.path).fileName()),
                {tr("Save As…"), tr("Replace It"), tr("Cancel")});
        if (answer != 1) {
            return answer == 0 && saveAs();
        }
    }
    return saveTo(m_origin.path);
}

bool PlanKeeper::saveAs() {
    QFileDialog dialog(m_window, tr("Save the plan"), folder(), tr("Clearspan plans (*.clearspan)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("clearspan");
    // What was not read whole must not take the place of its file by a press of Enter.
    const bool isPartial =
        m_origin.isOnDisk() && !m_origin.savesInPlace && formatToRead(m_origin.path.toStdString()).isNative();
    dialog.selectFile((isPartial ? tr("%1 recovered") : QString("%1")).arg(projectNameOf(m_origin.path)) +
                      ".clearspan");
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().first());
}

bool PlanKeeper::saveTo(const QString& path) {
    std::string previous;
    try {
        previous = QFileInfo::exists(path) ? readFile(path.toStdString()) : "";
        savePlan(m_document.whole().assembled(), path.toStdString());
    } catch (const Error& error) {
        showError(m_window, QString::fromUtf8(error.what()));
        return false;
    }
    const bool isNews = m_document.isModified() || path != m_origin.path || stampOf(path + kBackupSuffix).isEmpty();
    m_document.markSaved();
    setOrigin({path, true, stampOf(path)});
    emit saved();
    try {
        // Afterwards, so that on a full disk the plan comes first. Saving twice must not push out the backup.
        if (isNews && !previous.empty()) {
            writeBackup(path.toStdString(), previous);
        }
    } catch (const Error& error) {
        emit warned(tr("The plan is saved, but its backup is not. %1").arg(QString::fromUtf8(error.what())));
    }
    return true;
}

bool PlanKeeper::mayDiscard() {
    if (!m_document.isModified()) {
        return true;
    }
    QMessageBox question(QMessageBox::NoIcon, tr("Unsaved changes"), tr("Save the changes to this plan?"),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void PlanKeeper::noticeChange() {
    const QString stamp = stampOf(m_origin.path);
    if (!m_origin.isOnDisk() || stamp == m_knownStamp) {
        return;
    }
    if (QApplication::activeModalWidget() != nullptr || QApplication::mouseButtons() != Qt::NoButton) {
        m_settling.start();
        return;
    }
    m_knownStamp = stamp;
    m_watcher.addPath(m_origin.path);
    const QString name = QFileInfo(m_origin.path).fileName();
    // Either way, the plan on the screen is now in no file.
    const auto keepMine = [this](const QString& message) {
        if (m_origin.savesInPlace) {
            m_document.markUnsaved();
        }
        emit warned(message);
    };
    if (stamp.isEmpty()) {
        keepMine(tr("%1 has been moved or deleted.").arg(name));
    } else if (ask(m_window, tr("The file has changed"), tr("Another program has changed %1.").arg(name),
                   {tr("Keep What Is Open"), tr("Open It Again")}, 0) == 1) {
        emit reloadWanted();
    } else {
        keepMine(tr("What is open now differs from %1.").arg(name));
    }
}

}  // namespace clearspan
