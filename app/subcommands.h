// The commands. Each throws Error for bad input and UsageError for bad arguments.
#pragma once

#include "core/base/error.h"
#include "core/io/plan_file.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <memory>

namespace clearspan {

class UsageError : public Error {
public:
    using Error::Error;
};

struct Invocation {
    const QCommandLineParser& options;
    QStringList operands;
    DrawingOptions drawing;
    /// The program's name alone, for Qt's application objects.
    int& argc;
    char** argv;
};

void runInfo(const Invocation& call);
void runMeasure(const Invocation& call);

void runScript(const Invocation& call);

void runConvert(const Invocation& call);
// These two need a display, as a 3D picture does from any command.
void runEditor(const Invocation& call);
void runRender(const Invocation& call);

/// Opens a plan, and writes its warnings and an import's report to stderr.
LoadedPlan openAndWarn(const QString& path, const DrawingOptions& options);

/// Throws an Error, or exits with one, if there is no display with OpenGL.
std::unique_ptr<QCoreApplication> startOnDisplay(const Invocation& call);
/// An application that has fonts and can paint, and never looks for a display.
std::unique_ptr<QCoreApplication> startOffscreen();
/// Write to stdout, and throw an Error that names the cause if that fails.
void writeOut(std::string_view text);
void flushOut();
void warn(const std::vector<std::string>& warnings);

}  // namespace clearspan
