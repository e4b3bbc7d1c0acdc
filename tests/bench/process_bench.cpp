// The real program, from the start of its process. Size 0 is the furnished home.
#include <QElapsedTimer>
#include <QFile>
#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QTemporaryDir>
#include <QThread>
#include <cmath>
#include "tests/bench/inputs.h"

namespace clearspan::test {
namespace {

QString inputOf(const benchmark::State& state, const char* extension) {
    return sideOf(state) == 0 ? homeFile() : gridFile(sideOf(state), extension);
}

QList<QByteArray> procLines(const QProcess& process, const char* name) {
    QFile file(QString("/proc/%1/%2").arg(process.processId()).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll().split('\n') : QList<QByteArray>();
}

double secondsOfProcessor(const QProcess& process) {
    const QList<QByteArray> fields = procLines(process, "stat").value(0).split(' ');
    return (fields.value(13).toDouble() + fields.value(14).toDouble()) / 100.0;
}

QImage middleOfScreen() { return QGuiApplication::primaryScreen()->grabWindow(0, 500, 400, 300, 200).toImage(); }

/// The correlation of the grey values: 1 for the same picture, and 0 for a blank or unrelated one.
double likeness(const QImage& first, const QImage& second) {
    Vec2 sum{};
    Vec2 squares{};
    double products = 0.0;
    const int count = first.width() * first.height();
    for (int i = 0; i < count; ++i) {
        const QPoint at(i % first.width(), i / first.width());
        const Vec2 grey(qGray(first.pixel(at)), qGray(second.pixel(at)));
        sum += grey;
        squares += grey * grey;
        products += grey.x * grey.y;
    }
    const Vec2 spread = squares - sum * sum / (1.0 * count);
    return (products - sum.x * sum.y / count) / std::max(std::sqrt(spread.x * spread.y), 1.0);
}

/// Watches the screen until the program rests, and returns when it first showed what it shows then. An empty view or
/// a progress dialog therefore does not count.
double secondsToFirstFrame(const QProcess& process, const QElapsedTimer& clock) {
    std::vector<std::pair<double, QImage>> pictures;
    for (double used = -1.0; used != secondsOfProcessor(process);) {
        used = secondsOfProcessor(process);
        for (int look = 0; look < 40; ++look) {
            if (const QImage picture = middleOfScreen(); pictures.empty() || picture != pictures.back().second) {
                pictures.emplace_back(static_cast<double>(clock.nsecsElapsed()) / 1e9, picture);
            }
            QThread::msleep(10);
        }
    }
    const auto first = std::ranges::find_if(
        pictures, [&](const auto& picture) { return likeness(picture.second, pictures.back().second) > 0.7; });
    return first != pictures.end() ? first->first : std::nan("");
}

void start(benchmark::State& state, const char* extension) {
    const QString file = inputOf(state, extension);
    while (state.KeepRunning()) {
        QElapsedTimer clock;
        clock.start();
        QProcess process;
        process.start(kProgram, {file});
        state.SetIterationTime(secondsToFirstFrame(process, clock));
        const double before = secondsOfProcessor(process);
        QThread::sleep(1);
        state.counters["idle_cpu_s"] = secondsOfProcessor(process) - before;
        for (const QByteArray& line : procLines(process, "status")) {
            if (line.startsWith("VmHWM")) {
                state.counters["peak_MiB"] = line.simplified().split(' ')[1].toDouble() / 1024.0;
            }
        }
        process.kill();
        process.waitForFinished();
        QThread::msleep(300);  // for the window to go
    }
}

void command(benchmark::State& state, const char* name, const char* extension, const QStringList& flags = {}) {
    const QTemporaryDir folder;
    QStringList arguments{"-f", "%M", kProgram, name, inputOf(state, extension)};
    arguments += QString(name) == "render" ? QStringList{folder.filePath("out.png")} : QStringList{};
    arguments += flags;
    while (state.KeepRunning()) {
        QProcess process;
        process.start("time", arguments);
        if (!process.waitForFinished(-1) || process.exitCode() != 0) {
            state.SkipWithError("The command failed");
        }
        state.counters["peak_MiB"] = process.readAllStandardError().trimmed().split('\n').last().toDouble() / 1024.0;
    }
}

void thrice(benchmark::internal::Benchmark* each) {
    each->Iterations(1)->Repetitions(3)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(start, native, "clearspan")->Arg(0)->Arg(22)->Arg(70)->Apply(thrice)->UseManualTime();
BENCHMARK_CAPTURE(start, sh3d, "sh3d")->Arg(22)->Apply(thrice)->UseManualTime();
BENCHMARK_CAPTURE(command, render, "render", "clearspan")->Arg(22)->Apply(thrice)->UseRealTime();
BENCHMARK_CAPTURE(command, render_sh3d, "render", "sh3d")->Arg(22)->Apply(thrice)->UseRealTime();
BENCHMARK_CAPTURE(command, draft_sh3d, "render", "sh3d", {"--draft"})->Arg(22)->Apply(thrice)->UseRealTime();
BENCHMARK_CAPTURE(command, load, "info", "clearspan")->Arg(70)->Arg(223)->Apply(thrice)->UseRealTime();
BENCHMARK_CAPTURE(command, load_dxf, "info", "dxf")->Arg(22)->Arg(70)->Apply(thrice)->UseRealTime();
BENCHMARK_CAPTURE(command, load_ifc, "info", "ifc")->Arg(22)->Arg(70)->Apply(thrice)->UseRealTime();

}  // namespace
}  // namespace clearspan::test
