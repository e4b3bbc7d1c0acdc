#include "tests/app/program.h"

#include <QProcess>
#include "tests/support/files.h"

namespace clearspan::test {

Outcome clearspan(const QStringList& arguments, bool withDisplay) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (!withDisplay) {
        environment.remove("DISPLAY");
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(CLEARSPAN_PROGRAM, arguments);
    process.waitForFinished(100000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

Outcome script(const std::string& source, const QStringList& file, bool withDisplay) {
    const Folder folder;
    return clearspan(QStringList{"run", QString::fromStdString(folder.write("test.js", source))} + file, withDisplay);
}

}  // namespace clearspan::test
