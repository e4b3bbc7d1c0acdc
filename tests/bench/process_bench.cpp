// The real program, from the start of its process. Size 0 is the furnished home.
#include <QElapsedTimer>
#include <QFile>
#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QTemporaryDir>
#include <QThread>
#include <set>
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

/// The same test as the peer's: the middle of the view has more than five colours.
bool showsSomething() {
    const QImage middle = QGuiApplication::primaryScreen()->grabWindow(0, 500, 400, 300, 200).toImage();
    std::set<QRgb> colours;
    for (int i = 0; i < 300 * 200; i += 7) {
        colours.insert(middle.pixel(i % 300, i / 300));
    }
    return colours.size() > 5;
}

void start(benchmark::State& state, const char* extension) {
    const QString file = inputOf(state, extension);
    while (state.KeepRunning()) {
        QElapsedTimer clock;
        clock.start();
        QProcess process;
        process.start(CLEARSPAN_PROGRAM, {file});
        while (!showsSomething() && !clock.hasExpired(300'000)) {
            QThread::msleep(10);
        }
        state.SetIterationTime(static_cast<double>(clock.nsecsElapsed()) / 1e9);
        // Until the image has been refined.
        for (double used = -1.0; std::exchange(used, secondsOfProcessor(process)) != secondsOfProcessor(process);) {
            QThread::msleep(400);
        }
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
        while (showsSomething()) {
            QThread::msleep(10);
        }
    }
}

void command(benchmark::State& state, const char* name, const char* extension) {
    const QTemporaryDir folder;
    QStringList arguments{"-f", "%M", CLEARSPAN_PROGRAM, name, inputOf(state, extension)};
    arguments += QString(name) == "render" ? QStringList{folder.filePath("out.png")} : QStringList{};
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
BENCHMARK_CAPTURE(command, load, "info", "clearspan")->Arg(70)->Arg(223)->Apply(thrice)->UseRealTime();
BENCHMARK_CAPTURE(command, load_dxf, "info", "dxf")->Arg(22)->Arg(70)->Apply(thrice)->UseRealTime();
BENCHMARK_CAPTURE(command, load_ifc, "info", "ifc")->Arg(22)->Arg(70)->Apply(thrice)->UseRealTime();

}  // namespace
}  // namespace clearspan::test
