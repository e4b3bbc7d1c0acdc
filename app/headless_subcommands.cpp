#include "app/script_engine.h"
#include "app/subcommands.h"
#include "core/io/plan_info.h"
#include "core/query/tape.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <QFileInfo>
#include <QGuiApplication>
#include <QStringDecoder>
#include <cerrno>
#include <iostream>
#include <system_error>
#include "app/export_request.h"

namespace clearspan {
namespace {

Vec3 parsePoint(const QString& text) {
    const QStringList parts = text.split(',');
    Vec3 point{};
    for (int i = 0; i < 3; ++i) {
        bool isNumber = false;
        point[i] = parts.value(i).toDouble(&isNumber);
        if (parts.size() != 3 || !isNumber || !(std::abs(point[i]) <= 1e6)) {
            throw UsageError("\"" + text.trimmed().toStdString() +
                             "\" is not a point. Write X,Y,Z in metres, such as 0.05,1.2,3.");
        }
    }
    return point;
}

void requireOutputWritten() {
    if (!std::cout) {
        // A script may have caught the first failure, so its cause is kept.
        static const std::string kCause = std::generic_category().message(errno);
        throw Error("Cannot write the output: " + kCause + ".");
    }
}

/// The existing building, or the proposal that the command names.
Plan chosenIn(Plan plan, const Invocation& call) {
    if (!call.options.isSet("proposal")) {
        return plan;
    }
    const Document document(std::move(plan));
    return document.planOf(document.proposalNamed(call.options.value("proposal").toStdString()));
}

QString readScript(const std::string& path) {
    try {
        QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
        QString source = decode(QByteArray::fromStdString(readFile(path)));
        if (decode.hasError()) {
            const qsizetype line = source.left(source.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
            throw Error("Line " + std::to_string(line) + " is not UTF-8 text. Save the script again as UTF-8.");
        }
        return source;
    } catch (const Error& error) {
        throw Error("Cannot read " + path + ": " + error.what());
    }
}

}  // namespace

void writeOut(std::string_view text) {
    std::cout << text;
    requireOutputWritten();
}

void flushOut() {
    std::cout.flush();
    requireOutputWritten();
}

LoadedPlan openAndWarn(const QString& path, const DrawingOptions& options) {
    LoadedPlan loaded = openPlan(path.toStdString(), options);
    if (!loaded.native) {
        std::cerr << describeContents(loaded.plan) << '\n';
    }
    warn(textsOf(loaded.notices));
    return loaded;
}

void warn(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) {
        std::cerr << "warning: " << warning << '\n';
    }
}

std::unique_ptr<QCoreApplication> startOffscreen() {
    // Not by the environment, which a child process would inherit. Qt keeps these pointers.
    static std::array<std::string, 3> words{"clearspan", "-platform", "offscreen"};
    static std::array<char*, 4> argv{words[0].data(), words[1].data(), words[2].data()};
    static int argc = 3;
    QGuiApplication::setDesktopSettingsAware(false);
    // Qt would warn of a desktop session that is missing, and is not needed.
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
            std::cerr << (type == QtFatalMsg ? message.toStdString() + "\n" : "");
        });
    auto application = std::make_unique<QGuiApplication>(argc, argv.data());
    qInstallMessageHandler(usual);
    return application;
}

void runInfo(const Invocation& call) {
    LoadedPlan loaded = openAndWarn(call.operands[0], call.drawing);
    loaded.plan = chosenIn(std::move(loaded.plan), call);
    const Building building(loaded.plan);
    writeOut(call.options.isSet("json") ? infoJson(loaded.plan, building, textsOf(loaded.notices)) + "\n"
                                        : infoSummary(loaded.plan, building));
}

void runMeasure(const Invocation& call) {
    const Vec3 from = parsePoint(call.operands[1]);
    const Vec3 to = parsePoint(call.operands[2]);
    const Plan plan = chosenIn(openAndWarn(call.operands[0], call.drawing).plan, call);
    const TapeReading reading = measure(plan, Building(plan), from, to, !call.options.isSet("no-lock"));
    if (call.options.isSet("json")) {
        const QJsonDocument json(QJsonObject{{"metres", reading.metres}, {"clipped", reading.clipped}});
        writeOut(json.toJson(QJsonDocument::Compact).toStdString() + "\n");
    } else {
        writeOut(formatLength(reading.metres, plan.units()) + (reading.clipped ? " (stopped at the face)\n" : "\n"));
    }
}

void runConvert(const Invocation& call) {
    const ExportRequest request = ExportRequest::fromFlags(call.operands[1].toStdString(), call.options);
    LoadedPlan loaded = openAndWarn(call.operands[0], call.drawing);
    if (loaded.isPartOfFile()) {
        refuseToReplace(call.operands[0].toStdString(), call.operands[1].toStdString());
    }
    const std::unique_ptr<QCoreApplication> application = request.needsDisplay() ? startOnDisplay(call)
                                                          : request.needsFonts() ? startOffscreen()
                                                                                 : nullptr;
    const Document document(std::move(loaded.plan));
    BackedUp backedUp;
    warn(request.run(document, QFileInfo(call.operands[0]).completeBaseName().toStdString(), backedUp));
}

void runScript(const Invocation& call) {
    const std::unique_ptr<QCoreApplication> application = startOffscreen();
    const QString source = readScript(call.operands[0].toStdString());
    Document document;
    std::vector<std::string> warnings;
    std::string project;
    std::string original;
    ScriptHost host{document,
                    [&](const std::string& file, const DrawingOptions& options) {
                        LoadedPlan loaded = openAndWarn(QString::fromStdString(file), options);
                        document.reset(std::move(loaded.plan));
                        warnings = textsOf(loaded.notices);
                        original = loaded.isPartOfFile() ? file : "";
                        project = QFileInfo(QString::fromStdString(file)).completeBaseName().toStdString();
                    },
                    [](const QString& line) { writeOut(line.toStdString() + '\n'); },
                    [](const QString& line) { std::cerr << "warning: " << line.toStdString() << '\n'; },
                    warnings,
                    [&] { return project; },
                    [&] { return original; }};
    if (call.operands.size() > 1) {
        host.open(call.operands[1].toStdString(), call.drawing);
    }
    ScriptEngine(host).evaluate(source, call.operands[0]);
}

}  // namespace clearspan
