#include "app/script_engine.h"

#include "core/base/error.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace clearspan {
namespace {

/// Arguments and results cross as JSON text, which keeps key order and gives plain arrays and objects.
constexpr const char* kInstall = R"js((function (engine, names, global) {
  const toText = value => typeof value === 'object' && !(value instanceof Error) ? JSON.stringify(value) : String(value);
  global.print = (...values) => engine.print(values.map(toText).join(' '));
  global.clearspan = {};
  for (const name of names) {
    global.clearspan[name] = (...values) => {
      const result = engine.call(name, JSON.stringify(values));
      return result === '' ? undefined : JSON.parse(result);
    };
  }
  return toText;
}))js";

}  // namespace

ScriptEngine::ScriptEngine(ScriptHost& host) : m_host(host) {
    QJSEngine::setObjectOwnership(this, QJSEngine::CppOwnership);
    m_toText = m_engine.evaluate(kInstall).call(
        {m_engine.newQObject(this), m_engine.toScriptValue(scriptCallNames()), m_engine.globalObject()});
}

QString ScriptEngine::evaluate(const QString& source, const QString& fileName) {
    QStringList stack;
    const QJSValue result = m_engine.evaluate(source, fileName, 1, &stack);
    if (stack.empty() && !result.isError()) {
        return result.isUndefined() ? QString() : m_toText.call({result}).toString();
    }
    // A frame reads "function:line:column:file". Those of the bindings above have no file.
    QString line = result.property("lineNumber").toString();
    if (const auto frame = std::ranges::find_if(stack, [](const QString& each) { return !each.endsWith(':'); });
        frame != stack.end()) {
        line = frame->section(':', 1, 1);
    }
    throw Error(((fileName.isEmpty() ? QString() : fileName + ":" + line + ": ") + result.toString()).toStdString());
}

QString ScriptEngine::call(const QString& name, const QString& arguments) {
    try {
        return QString::fromStdString(runScriptCall(m_host, name, QJsonDocument::fromJson(arguments.toUtf8()).array()));
    } catch (const std::exception& error) {
        m_engine.throwError(name + ": " + QString::fromUtf8(error.what()));
        return {};
    }
}

void ScriptEngine::print(const QString& line) {
    try {
        m_host.print(line);
    } catch (const Error& error) {
        m_engine.throwError(QString::fromUtf8(error.what()));
    }
}

}  // namespace clearspan
