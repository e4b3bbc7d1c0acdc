// The calls of the script API, as described in docs/scripting.md.
#pragma once

#include "core/document/document.h"

#include <QStringList>
#include "core/io/plan_file.h"

class QJsonArray;

namespace clearspan {

/// The plans that one command has replaced and kept a backup of. Saving them again must not push that backup out.
using BackedUp = std::set<QString>;

/// What a script works on: the command line's document, or the window's.
struct ScriptHost {
    Document& document;
    /// Replaces the document's plan, or throws.
    std::function<void(const std::string& path, const DrawingOptions& options)> open;
    std::function<void(const QString& line)> print;
    /// For what an edit did besides what was asked.
    std::function<void(const QString& line)> warn;
    const std::vector<std::string>& warnings;
    /// The name for an export's title block.
    std::function<std::string()> project;
    /// The open plan's file if it holds more than was read from it, as an import's does; or else empty.
    std::function<std::string()> original;
    bool hasDisplay = false;
    BackedUp backedUp;
};

QStringList scriptCallNames();

/// Returns the result as JSON, or nothing for undefined. Throws Error, having changed nothing.
std::string runScriptCall(ScriptHost& host, const QString& name, const QJsonArray& arguments);

}  // namespace clearspan
