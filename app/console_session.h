// Runs what is typed in a window's script console, on that window's plan.
#pragma once

#include "app/script_engine.h"

#include <atomic>
#include <chrono>

namespace clearspan {

class MainWindow;

class ConsoleSession : public QObject {
public:
    /// A script that runs for longer than `patience` is stopped, so that an endless loop loses no work.
    explicit ConsoleSession(MainWindow& window, std::chrono::milliseconds patience = std::chrono::seconds(20));

private:
    void run(const QString& source);

    MainWindow& m_window;
    std::chrono::milliseconds m_patience;
    /// Set while the script may be waiting for an answer about unsaved changes, which is not its own time.
    std::atomic<bool> m_opening = false;
    std::atomic<bool> m_hasOpened = false;
    ScriptHost m_host;
    std::unique_ptr<ScriptEngine> m_engine;  // made on first use, to keep start-up quick
};

}  // namespace clearspan
