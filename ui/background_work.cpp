#include "ui/background_work.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <atomic>
#include <future>

#include "ui/panel_parts.h"

namespace clearspan {

bool runInBackground(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work) {
    using namespace std::chrono_literals;
    constexpr int kSteps = 100;
    std::atomic<const char*> stage = "Reading";
    std::atomic<double> share = 0.0;
    std::atomic<bool> isCancelled = false;
    const Progress progress = [&](const char* now, double done) {
        stage = now;
        share = done;
        if (isCancelled) {
            throw Cancelled();
        }
    };
    std::future<void> result = std::async(std::launch::async, work, progress);

    // Until the dialog is up to keep input from the window, none is handled.
    if (result.wait_for(150ms) != std::future_status::ready) {
        QProgressDialog dialog(parent);
        dialog.setObjectName("progress");
        dialog.setWindowTitle(title);
        dialog.setLabel(makeLabel("stage"));
        dialog.setWindowModality(Qt::WindowModal);
        dialog.setAutoReset(false);
        dialog.setMinimumWidth(380);
        dialog.setRange(0, kSteps);
        QObject::connect(&dialog, &QProgressDialog::canceled, [&] { isCancelled = true; });
        QObject::connect(&dialog, &QProgressDialog::rejected, [&] { isCancelled = true; });
        dialog.show();
        while (result.wait_for(15ms) != std::future_status::ready) {
            dialog.setLabelText(QObject::tr(stage) + "…");
            if (!isCancelled) {
                dialog.setValue(qRound(share * kSteps));
            }
            QCoreApplication::processEvents(isCancelled ? QEventLoop::ExcludeUserInputEvents : QEventLoop::AllEvents);
        }
        dialog.disconnect();
    }
    try {
        result.get();
    } catch (const Cancelled&) {
        return false;
    }
    return !isCancelled;
}

}  // namespace clearspan
