#include "app/console_session.h"
#include "app/subcommands.h"
#include "ui/widgets/theme.h"
#include "ui/window/main_window.h"

#include <QApplication>

#include <future>
#include <iostream>
#include "app/export_request.h"
#include "render/opengl.h"
#include "ui/view/canvas.h"
#include "ui/view/workspace.h"
#include "ui/widgets/translation.h"
#include "ui/window/large_pages.h"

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

template <class Application>
std::unique_ptr<QCoreApplication> startWithOpenGL(const Invocation& call) {
    prepareOpenGL();
    const QtMessageHandler usual = qInstallMessageHandler(exitOnFatal);
    auto application = std::make_unique<Application>(call.argc, call.argv);
    qInstallMessageHandler(usual);
    return application;
}

/// Has `work` done in the middle of making the application: after Qt has set the locale and taken this thread for its
/// main one, but before it loads the graphics driver. A plan can be read in that time.
void onceCoreHasStarted(std::function<void()> work) {
    static std::function<void()> waiting;
    waiting = std::move(work);
    qAddPreRoutine([] { waiting(); });
}

}  // namespace

std::unique_ptr<QCoreApplication> startOnDisplay(const Invocation& call) {
    std::unique_ptr<QCoreApplication> application = startWithOpenGL<QGuiApplication>(call);
    if (!hasOpenGL()) {
        throw Error("This needs a display with OpenGL 3.3, and this one has none.");
    }
    return application;
}

void runEditor(const Invocation& call) {
    growHeapInLargePages();
    std::unique_ptr<QCoreApplication> application;  // first, so that it goes last
    std::optional<Translation> translation;
    std::optional<PlanOpener> opener;
    onceCoreHasStarted([&] {
        translation.emplace(QLocale());
        opener.emplace(call.operands.empty() ? recentPlans().value(0, kExampleHouse) : call.operands[0], call.drawing,
                       Asking::Dialog);
    });
    application = startWithOpenGL<QApplication>(call);
    theme::apply();
    QGuiApplication::setDesktopFileName("app.clearspan.Clearspan");
    MainWindow window;
    const ConsoleSession console(window);
    window.workspace().canvas().setWaiting(true);
    window.showAsLastTime();
    if (!window.loader().open(opener.value()) && call.operands.empty()) {
        window.loader().open(kExampleHouse);
    }
    window.workspace().canvas().setWaiting(false);
    window.loader().greet(call.operands.empty());
    QApplication::exec();
}

void runRender(const Invocation& call) {
    if (!call.operands[1].endsWith(".png", Qt::CaseInsensitive)) {
        throw UsageError("The image's name must end in .png.");
    }
    growHeapInLargePages();
    // The request's studio must go before the application does.
    std::unique_ptr<QCoreApplication> application;
    ExportRequest request = ExportRequest::fromFlags(call.operands[1].toStdString(), call.options, {{"view", "orbit"}});
    std::future<BuiltPlan> built;
    onceCoreHasStarted([&] {
        built = std::async(std::launch::async, [&call] {
            BuiltPlan opened{openAndWarn(call.operands[0], call.drawing).plan};
            opened.building = Building(opened.plan);
            return opened;
        });
    });
    application = request.needsDisplay() ? startOnDisplay(call) : startOffscreen();
    if (request.needsDisplay()) {
        request.startStudio();
    }
    warn(request.render(built.get()));
    // The picture is safely written, and taking Qt3D and the driver apart would add a twentieth to a draft's time.
    flushOut();
    std::_Exit(0);
}

}  // namespace clearspan
