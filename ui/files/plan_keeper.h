// Looks after the open plan's file: saving it, its backup, and changes that others make to it.
#pragma once

#include <QFileSystemWatcher>
#include "ui/files/autosave.h"

namespace clearspan {

inline constexpr const char* kExampleHouse = ":/examples/house.clearspan";
inline constexpr const char* kExampleWorkshop = ":/examples/workshop.clearspan";
inline constexpr const char* kExampleFlat = ":/examples/flat.clearspan";

/// The plans that were opened or saved last and still exist, the latest first.
QStringList recentPlans();
/// The file's name without its extension, or that of an example.
QString projectNameOf(const QString& path);

class PlanKeeper : public QObject {
    Q_OBJECT

public:
    /// Questions are asked over `window`.
    PlanKeeper(Document& document, QWidget* window);

    const PlanOrigin& origin() const { return m_origin; }
    void setOrigin(const PlanOrigin& origin);
    /// For exports: what the user has called the project, or else the name of its file.
    QString projectName() const {
        const std::string typed = jobOf(m_document.plan()).project;
        return typed.empty() ? projectNameOf(m_origin.path) : QString::fromStdString(typed);
    }
    Autosave& autosave() { return m_autosave; }
    /// Where the plan is, or else where the last one was.
    QString folder() const;

    /// Saving returns false if the user cancels, or has been told why it failed.
    bool save();
    bool saveAs();
    /// Asks about unsaved changes. False if the user wants to go on with this plan.
    bool mayDiscard();

signals:
    void saved();
    void warned(const QString& message);
    void reloadWanted();

private:
    bool saveTo(const QString& path);
    void noticeChange();

    Document& m_document;
    QWidget* m_window;
    PlanOrigin m_origin;

    /// The state of the file that the user was last told of.
    QString m_knownStamp;
    Autosave m_autosave{m_document, m_origin};
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

}  // namespace clearspan
