#include "tests/app/program.h"

#include <QProcess>
#include "tests/support/files.h"

namespace clearspan::test {

namespace {

Outcome run(QProcess& process, const QStringList& arguments, bool withDisplay) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (!withDisplay) {
        environment.remove("DISPLAY");
    }
    process.setProcessEnvironment(environment);
    process.start(kProgram, arguments);
    process.waitForFinished(100000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

}  // namespace

Outcome clearspan(const QStringList& arguments, bool withDisplay) {
    QProcess process;
    return run(process, arguments, withDisplay);
}

Outcome confinedClearspan(const QStringList& arguments, const std::function<void()>& confine) {
    QProcess process;
    process.setChildProcessModifier(confine);
    return run(process, arguments, false);
}

Outcome script(const std::string& source, const QStringList& file, bool withDisplay) {
    const Folder folder;
    return clearspan(QStringList{"run", QString::fromStdString(folder.write("test.js", source))} + file, withDisplay);
}

}  // namespace clearspan::test
