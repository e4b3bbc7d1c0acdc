#include "app/console_session.h"

#include "core/base/error.h"
#include "ui/panels/script_console.h"
#include "ui/window/main_window.h"

#include <QScopeGuard>

#include <future>
#include "core/base/phrase.h"
#include "ui/view/workspace.h"

namespace clearspan {

ConsoleSession::ConsoleSession(MainWindow& window, std::chrono::milliseconds patience)
    : m_window(window),
      m_patience(patience),
      m_host{window.document(),
             [this, &window](const std::string& path, const DrawingOptions& options) {
                 m_opening = true;
                 const auto opened = qScopeGuard([this] {
                     m_hasOpened = true;
                     m_opening = false;
                 });
                 if (PlanOpener opener(QString::fromStdString(path), options, Asking::Never);
                     !window.loader().load(opener)) {
                     throw Error("The open plan was kept.");
                 }
             },
             [&window](const QString& line) { window.console().print(line); },
             [&window](const QString& line) { window.console().print(line); },
             window.loader().warnings(),
             [&window] { return window.loader().keeper().projectName().toStdString(); },
             [&window] { return window.loader().original().toStdString(); },
             true} {
    connect(&window.console(), &ScriptConsole::entered, this, &ConsoleSession::run);
}

void ConsoleSession::run(const QString& source) {
    if (!m_engine) {
        m_engine = std::make_unique<ScriptEngine>(m_host);
    }
    m_window.workspace().editor().interrupt();
    m_host.backedUp.clear();
    std::promise<void> finished;
    std::future<bool> stopped = std::async(std::launch::async, [this, done = finished.get_future()] {
        while (done.wait_for(m_patience) == std::future_status::timeout) {
            if (!m_opening && !m_hasOpened.exchange(false)) {
                m_engine->setInterrupted(true);
                return true;
            }
        }
        return false;
    });
    QString failure;
    try {
        // A script reads the same names and messages in every language.
        const auto translateAgain = qScopeGuard([usual = setTranslator(nullptr)] { setTranslator(usual); });
        if (const QString result = m_engine->evaluate(source, {}); !result.isEmpty()) {
            m_window.console().print(result);
        }
    } catch (const Error& error) {
        failure = QString::fromUtf8(error.what());
    }
    finished.set_value();
    const bool tooSlow = stopped.get();
    m_engine->setInterrupted(false);
    if (!failure.isEmpty()) {
        m_window.console().printError(
            tooSlow ? tr("The script was stopped because it took too long. Run long ones with 'clearspan run'.")
                    : failure);
    }
    m_window.workspace().refresh();
}

}  // namespace clearspan
