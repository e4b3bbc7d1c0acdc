// Runs slow work on another thread while the window stays alive.
#pragma once

#include <QString>
#include <atomic>
#include <future>
#include "core/base/progress.h"

class QWidget;

namespace clearspan {

/// Thrown through the work to stop it.
struct Cancelled {};

/// Starts at once. The work must not touch a widget or change the open plan.
class BackgroundWork {
public:
    explicit BackgroundWork(const std::function<void(const Progress&)>& work);
    ~BackgroundWork();
    BackgroundWork(const BackgroundWork&) = delete;
    BackgroundWork& operator=(const BackgroundWork&) = delete;

    /// Waits for it, with a progress dialog if it takes a while. False if the user cancels. Throws what the work
    /// throws.
    bool finish(QWidget* parent, const QString& title);

private:
    std::atomic<const char*> m_stage = QT_TR_NOOP("Reading");
    std::atomic<double> m_share = 0.0;
    std::atomic<bool> m_isCancelled = false;
    std::future<void> m_result;
};

inline bool runInBackground(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work) {
    return BackgroundWork(work).finish(parent, title);
}

}  // namespace clearspan
