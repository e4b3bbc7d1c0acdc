// Runs JavaScript with the globals `clearspan` and `print`.
#pragma once

#include "app/script_api.h"

#include <QJSEngine>

namespace clearspan {

class ScriptEngine : public QObject {
    Q_OBJECT

public:
    explicit ScriptEngine(ScriptHost& host);

    /// The value of the last statement as text; empty for undefined. Throws an Error with the place and cause.
    QString evaluate(const QString& source, const QString& fileName);

    /// Stops a running script with an error. Safe to call from another thread.
    void setInterrupted(bool interrupted) { m_engine.setInterrupted(interrupted); }

    /// What the functions of the global call; see runScriptCall.
    Q_INVOKABLE QString call(const QString& name, const QString& arguments);
    Q_INVOKABLE void print(const QString& line);

private:
    ScriptHost& m_host;
    QJSEngine m_engine;
    QJSValue m_toText;
};

}  // namespace clearspan
