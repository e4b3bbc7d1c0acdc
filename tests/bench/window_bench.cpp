// The real window. Frames include the overlay and the copy to the screen.
#include <QElapsedTimer>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>
#include <QTimer>
#include "core/editor/actions.h"
#include "core/editor/cameras/orbit.h"
#include "core/editor/selection/typing.h"
#include "core/io/plan_file.h"
#include "tests/bench/inputs.h"
#include "ui/view/canvas.h"
#include "ui/view/workspace.h"
#include "ui/widgets/qt_geometry.h"
#include "ui/window/main_window.h"

namespace clearspan::test {
namespace {

/// The main window, with a 3D view of 1280 × 800. Size 0 is the furnished home, and -1 an empty plan.
class Stage {
public:
    explicit Stage(const benchmark::State& state) {
        m_window.show();
        std::ignore = QTest::qWaitForWindowActive(&m_window);
        m_window.resize(m_window.size() + QSize(1280, 800) - canvas().size());
        m_window.move(0, 0);
        m_window.workspace().load(sideOf(state) < 0    ? emptyPlan()
                                  : sideOf(state) == 0 ? openPlan(homeFile().toStdString()).plan
                                                       : gridPlan(sideOf(state)));
        QTest::qWait(100);
    }

    Editor& editor() { return m_window.workspace().editor(); }

    Canvas& canvas() { return m_window.workspace().canvas(); }
    QWindow* handle() { return m_window.windowHandle(); }
    QPoint inWindow(Pixel at) { return canvas().mapTo(&m_window, toQt(at).toPoint()); }
    void refresh() { m_window.workspace().refresh(); }

    /// Does it, and waits until it is on the screen.
    void show(const std::function<void()>& action) {
        // NOLINTNEXTLINE(misc-const-correctness): the signal adds to it
        QSignalSpy swaps(&canvas(), &Viewport::frameSwapped);
        action();
        for (const QDeadlineTimer patience(20'000); swaps.empty() && !patience.hasExpired();) {
            QCoreApplication::processEvents();
        }
    }

    GridMiddle zoomIn() {
        const GridMiddle middle = middleOf(m_window.document());
        middle.aim(editor().view());
        return middle;
    }

private:
    MainWindow m_window;
};

double secondsFor(const std::function<void()>& action) {
    QElapsedTimer clock;
    clock.start();
    action();
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

/// From the key to new vertex buffers, which the window makes before the key's handler returns.
void retypeOn(benchmark::State& state, Stage& stage) {
    const Subject room = stage.zoomIn().room;
    std::vector<double> seconds;
    for (int step = 0; state.KeepRunning(); ++step) {
        stage.show([&] {
            stage.editor().select(room);
            stage.refresh();
            startTyping(stage.editor(), 0);
            stage.refresh();
        });
        auto* field = stage.canvas().findChild<QLineEdit*>("dimensionField");
        field->setText(step % 2 == 0 ? "410" : "390");
        const std::size_t done = stage.editor().document().stepsDone();
        state.SetIterationTime(seconds.emplace_back(secondsFor([&] { QTest::keyClick(field, Qt::Key_Return); })));
        if (stage.editor().document().stepsDone() != done + 1) {
            state.SkipWithError("The edit was not made");
        }
    }
    // The peer gives the median of its moves.
    std::ranges::sort(seconds);
    state.counters["median_ms"] = seconds.at(seconds.size() / 2) * 1e3;
}

void retype(benchmark::State& state) {
    Stage stage(state);
    retypeOn(state, stage);
}

/// In the last of five proposals, with its changes in colour, or in their existing building.
void retypeAmongProposals(benchmark::State& state, bool isProposalOpen) {
    Stage stage(state);
    addProposalsTo(stage.editor().document(), 5);
    if (!isProposalOpen) {
        stage.editor().open({});
    }
    retypeOn(state, stage);
}

void nudge(benchmark::State& state, Subject GridMiddle::*subject, Arrangement arrangement) {
    Stage stage(state);
    stage.editor().view().setArrangement(arrangement);
    stage.refresh();
    QTest::qWait(50);
    stage.editor().moveOptions.scope = WallScope::Segment;
    stage.editor().select(stage.zoomIn().*subject);
    nudgeSelection(stage.editor(), {1.0, 0.0}, 200);
    stage.refresh();
    for (int step = 0; state.KeepRunning(); ++step) {
        QCoreApplication::processEvents();
        state.SetIterationTime(secondsFor([&] {
            nudgeSelection(stage.editor(), {1.0, 0.0}, step % 2 == 0 ? 10 : -10);
            stage.refresh();
        }));
    }
}

/// Each move of the mouse is one frame.
void dragFrom(benchmark::State& state, Stage& stage, Pixel from) {
    stage.show([&] { stage.refresh(); });
    QTest::mousePress(stage.handle(), Qt::LeftButton, {}, stage.inWindow(from));
    const auto moveTo = [&](int step) {
        stage.show([&] {
            QTest::mouseMove(stage.handle(), stage.inWindow(from + Pixel(8.0 + 2.0 * std::abs(step % 20 - 10), 0.0)));
        });
    };
    for (int step = 16; step < 20; ++step) {
        moveTo(step);
    }
    for (int step = 0; state.KeepRunning(); ++step) {
        state.SetIterationTime(secondsFor([&] { moveTo(step); }));
    }
    QTest::mouseRelease(stage.handle(), Qt::LeftButton, {}, stage.inWindow(from));
}

void orbit(benchmark::State& state, DimensionMode mode) {
    Stage stage(state);
    stage.editor().display.dimensions = mode;
    dragFrom(state, stage, {6.0, 6.0});
}

/// The piece that is nearest to the middle of the view.
void drag(benchmark::State& state) {
    Stage stage(state);
    for (int step = 0; step < 2000; ++step) {
        const Pixel at = Pixel(640.0, 400.0) + rotated({6.0 * std::sqrt(step), 0.0}, 2.4 * step);
        if (const std::optional<Hit> hit = stage.editor().view().pickAt(at); hit && hit->role == Role::Furniture) {
            stage.editor().select(
                subjectOf(stage.editor().document().plan(), stage.editor().document().building(), hit->element));
            dragFrom(state, stage, at);
            if (stage.editor().document().revision() > 10) {
                return;
            }
            break;
        }
    }
    state.SkipWithError("Nothing was dragged");
}

/// One whole turn on the spot.
void walk(benchmark::State& state) {
    Stage stage(state);
    stage.editor().view().startWalking(sideOf(state) > 0 ? std::optional(middleOf(stage.editor().document()).room)
                                                         : std::nullopt);
    stage.show([&] { stage.refresh(); });
    while (state.KeepRunning()) {
        state.SetIterationTime(secondsFor([&] {
            stage.show([&] {
                stage.editor().view().walkthrough()->look({toRadians(6.0), 0.0});
                stage.refresh();
            });
        }));
    }
}

/// The longest that the window goes without handling events while it opens a file and shows it.
void stall(benchmark::State& state, Arrangement arrangement) {
    const QString file = gridFile(sideOf(state), "clearspan");
    MainWindow window;
    window.show();
    window.workspace().act([&] { window.workspace().editor().view().setArrangement(arrangement); });
    while (state.KeepRunning()) {
        qint64 longest = 0;
        QElapsedTimer clock;
        QTimer pulse;
        QObject::connect(&pulse, &QTimer::timeout, [&] { longest = std::max(longest, clock.restart()); });
        clock.start();
        pulse.start(5);
        window.loader().open(file);
        // Until the plan is on the screen, and the 3D image is finished.
        QTest::qWait(1000);
        std::ignore = QTest::qWaitFor(
            [&] { return arrangement == Arrangement::Plan || window.workspace().canvas().isAtRest(); }, 120'000);
        state.SetIterationTime(static_cast<double>(std::max(longest, clock.elapsed())) / 1e3);
    }
}

void frames(benchmark::internal::Benchmark* each) {
    each->Iterations(60)->UseManualTime()->Unit(benchmark::kMillisecond);
}
void gridSizesInFrames(benchmark::internal::Benchmark* each) { each->Arg(7)->Arg(223)->Apply(frames); }

BENCHMARK(retype)->Arg(22)->Apply(frames)->Repetitions(3);
BENCHMARK_CAPTURE(retypeAmongProposals, existing, false)->Arg(22)->Apply(frames);
BENCHMARK_CAPTURE(retypeAmongProposals, proposal, true)->Arg(22)->Apply(frames);
BENCHMARK_CAPTURE(nudge, door, &GridMiddle::door, Arrangement::Model)->Apply(gridSizesInFrames);
BENCHMARK_CAPTURE(nudge, box, &GridMiddle::box, Arrangement::Model)->Apply(gridSizesInFrames);
BENCHMARK_CAPTURE(nudge, wall, &GridMiddle::wall, Arrangement::Model)->Apply(gridSizesInFrames);
BENCHMARK_CAPTURE(nudge, wall_on_plan, &GridMiddle::wall, Arrangement::Plan)->Apply(gridSizesInFrames);
BENCHMARK_CAPTURE(orbit, plain, DimensionMode::Selection)->Arg(-1)->Arg(0)->Arg(22)->Arg(70)->Apply(frames);
BENCHMARK_CAPTURE(orbit, dimensions, DimensionMode::All)->Arg(0)->Arg(22)->Apply(frames);
BENCHMARK_CAPTURE(stall, model, Arrangement::Model)->Arg(70)->Arg(223)->Apply(frames)->Iterations(1);
BENCHMARK_CAPTURE(stall, plan, Arrangement::Plan)->Arg(70)->Arg(223)->Apply(frames)->Iterations(1);
BENCHMARK(drag)->Arg(0)->Apply(frames);
BENCHMARK(walk)->Arg(0)->Arg(7)->Arg(70)->Apply(frames);

}  // namespace
}  // namespace clearspan::test
