// Keeps a copy of unsaved work, and finds the copies that a crash left behind.
#pragma once

#include <QLockFile>
#include <QObject>
#include <QTimer>
#include <future>
#include "core/document/document.h"
#include "ui/files/plan_origin.h"

namespace clearspan {

class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(const Document& document, const PlanOrigin& origin);
    /// Leaves the copy, since this may be no orderly end.
    ~Autosave() override;

    /// Call whenever the document may have changed. The copy follows within a few seconds.
    void follow();
    /// Returns whether the copy is up to date.
    bool writeNow();
    void discard();

signals:
    void failed(const QString& reason);

private:
    void startWriting();
    bool finishWriting();

    const Document& m_document;
    const PlanOrigin& m_origin;
    /// The path of its files, without their extensions.
    QString m_stem;
    QLockFile m_lock;
    QTimer m_delay;
    std::optional<std::uint64_t> m_writtenRevision;
    std::future<void> m_writing;
    bool m_isFailing = false;
};

/// Unsaved work whose program is no longer running. While this is held, no other window offers it.
class LostWork {
public:
    /// The newest first.
    static std::vector<LostWork> find();

    QString file() const;
    PlanOrigin origin() const;
    void remove() const;

private:
    explicit LostWork(const QString& stem);
    /// False while another window has the copy.
    bool claim();

    QString m_stem;
    std::unique_ptr<QLockFile> m_lock;
};

}  // namespace clearspan
