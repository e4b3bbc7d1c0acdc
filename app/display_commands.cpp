#include "app/commands.h"
#include "app/console_session.h"
#include "ui/canvas.h"
#include "ui/main_window.h"
#include "ui/theme.h"

#include <QApplication>
#include <QOpenGLContext>
#include <QRegularExpression>
#include <QSaveFile>

#include <iostream>
#include "ui/workspace.h"

namespace clearspan {
namespace {

/// Qt aborts when it cannot reach the display; we exit with a message instead.
void exitOnFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*message*/) {
    if (type == QtFatalMsg) {
        std::cerr
            << "clearspan: This needs a display, and none could be opened. Set DISPLAY, or run it under xvfb-run.\n";
        std::_Exit(1);
    }
}

std::unique_ptr<QApplication> startApplication(const Invocation& call) {
    prepareOpenGL();
    const QtMessageHandler usual = qInstallMessageHandler(exitOnFatal);
    auto application = std::make_unique<QApplication>(call.argc, call.argv);
    qInstallMessageHandler(usual);
    const QOpenGLContext* context = QOpenGLContext::globalShareContext();
    if (context == nullptr || !context->isValid() || context->format().version() < qMakePair(3, 3)) {
        throw Error("This needs a display with OpenGL 3.3, and this one has none.");
    }
    theme::apply();
    return application;
}

QSize parseSize(const QString& text) {
    const QRegularExpressionMatch match = QRegularExpression("^(\\d{1,4})[xX×](\\d{1,4})$").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < 16 || std::max(size.width(), size.height()) > 8192) {
        throw UsageError("--size takes a width and a height from 16 to 8192, such as 1280x800.");
    }
    return size;
}

}  // namespace

void runEditor(const Invocation& call) {
    const std::unique_ptr<QApplication> application = startApplication(call);
    MainWindow window;
    const ConsoleSession console(window);
    window.show();
    if (call.operands.empty()) {
        window.openLastPlan();
    } else {
        window.openFile(call.operands[0], call.drawing);
    }
    QApplication::exec();
}

void runRender(const Invocation& call) {
    const QString viewName = call.options.value("view");
    const QSize size = parseSize(call.options.value("size"));
    if (!QStringList{"orbit", "plan", "walk"}.contains(viewName)) {
        throw UsageError("--view takes orbit, plan or walk.");
    }
    if (!call.operands[1].endsWith(".png", Qt::CaseInsensitive)) {
        throw UsageError("The image's name must end in .png.");
    }
    Document document(openAndWarn(call.operands[0], call.drawing).plan);
    const LevelId level = call.options.isSet("level")
                              ? levelNamed(document.plan(), call.options.value("level").toStdString())
                              : groundLevel(document.plan());

    qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");  // --size is in real pixels
    qunsetenv("QT_SCALE_FACTOR");
    const std::unique_ptr<QApplication> application = startApplication(call);
    Workspace workspace(document);
    workspace.setAttribute(Qt::WA_DontShowOnScreen);
    workspace.resize(size);
    View& view = workspace.editor().view();
    view.setViewport({size.width(), size.height()});
    view.setLevel(level);
    view.showWhole(call.options.isSet("whole"));
    if (viewName == "walk") {
        view.startWalking({});
    } else if (viewName == "plan") {
        view.setArrangement(Arrangement::Plan);
    }
    const DimensionMode usual = viewName == "plan" ? DimensionMode::Selection : DimensionMode::None;
    workspace.editor().setDimensionMode(call.options.isSet("dimensions") ? DimensionMode::All : usual);
    workspace.refresh();
    workspace.show();
    if (view.shows(Pane::Model)) {
        workspace.canvas().finishImage();
    }
    QSaveFile file(call.operands[1]);
    if (!file.open(QIODevice::WriteOnly) || !workspace.grab().save(&file, "PNG") || !file.commit()) {
        throw Error("Cannot save " + call.operands[1].toStdString() + ": " + file.errorString().toStdString() + ".");
    }
}

}  // namespace clearspan
