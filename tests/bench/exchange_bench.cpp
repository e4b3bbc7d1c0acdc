// Every import and export, of a plan and of one that is ten times as large in one way. They are named
// exchange/JOB/AXIS. Their time is the processor's for the large plan, and `small_ms` is that for the small one.
#include <tbb/global_control.h>
#include <ctime>
#include "core/document/snapshot.h"
#include "tests/bench/inputs.h"
#include "tests/support/blocks.h"
#include "tests/support/scan_text.h"
#include "ui/output/export.h"

namespace clearspan::test {
namespace {

Blocks blocksAlong(std::string_view axis, int times) {
    const int columns = times > 1 ? 25 : 10;
    const int rows = 60 * times / columns;
    const std::map<std::string_view, Blocks> all{
        {"rooms", {.columns = columns, .rows = rows}},
        {"fewRooms", {.columns = times > 1 ? 20 : 5, .rows = times > 1 ? 10 : 4}},
        {"row", {.columns = 1, .rows = 30 * times}},
        {"crooked", {.columns = columns, .rows = rows, .isCrooked = true}},
        {"levels", {.levels = 20 * times, .isRoofed = true}},
        {"fewLevels", {.rows = 1, .levels = 10 * times, .isRoofed = true}},
        {"furniture", {.columns = 1, .rows = 1, .pieces = 300 * times}},
        {"openings", {.rows = 5, .windows = 10 * times}},
        {"roofs", {.rows = 1, .houses = 20 * times, .isRoofed = true}},
        {"frames", {.rows = 1, .houses = 5 * times, .isFramed = true}},
        {"proposal", {.columns = columns, .rows = rows}},
        {"proposalLevels", {.rows = 1, .levels = 10 * times}}};
    return all.at(axis);
}

/// A proposal takes out every tenth wall.
Snapshot buildingAlong(std::string_view axis, int times) {
    Plan plan = planOfBlocks(blocksAlong(axis, times));
    if (!axis.starts_with("proposal")) {
        return {plan, Building(plan)};
    }
    const auto existing = std::make_shared<const BuiltPlan>(plan, Building(plan));
    int count = 0;
    for (const WallId wall : std::views::keys(existing->plan.all<Wall>())) {
        if (++count % 10 == 0) {
            plan.remove(wall);
        }
    }
    Snapshot proposed{plan, Building(plan)};
    proposed.renovation = std::make_shared<const Renovation>(
        "Proposed", existing, worksBetween(existing->plan, existing->building, plan, proposed.building));
    return proposed;
}

struct ExchangeJob {
    const char* name;
    const char* file;
    /// With spaces between.
    QString axes;
    ExportOptions options;
    /// The file is written beforehand, and what is timed is reading it and deriving its building.
    bool isImport = false;
};

std::vector<ExchangeJob> exchangeJobs() {
    const QString usual = "rooms levels furniture openings roofs";
    const SheetOptions large{.paper = paperNamed("A0")};
    const SheetOptions tiled{.scale = Scale{100.0}, .tiled = true};
    const Section cut{.from = {1.3, -1.0}, .to = {1.3, 900.0}};
    return {{"save", ".clearspan", usual},
            {"open", ".clearspan", usual + " crooked frames", {}, true},
            {"pdf", ".pdf", usual + " row crooked proposal proposalLevels", {.contents = {.withChanges = true}}},
            {"tiles", ".pdf", "rooms crooked", {.sheets = tiled}},
            {"svg", ".svg", "rooms levels"},
            {"set", ".pdf", "fewRooms fewLevels furniture proposalLevels", {.contents = {.isSet = true}}},
            {"survey", ".pdf", "rooms levels", {.contents = {.isSurvey = true}, .sheets = large}},
            {"elevations", ".pdf", "rooms levels openings roofs", {{.withElevations = true}, large}},
            {"section", ".pdf", "rooms row levels roofs", {{.sections = {cut}}, large}},
            {"framing", ".pdf", "frames", {.contents = {.withTimberList = true}}},
            {"csv", ".csv", usual + " frames proposal"},
            {"dxf", ".dxf", "rooms furniture openings roofs row crooked proposal"},
            {"ifc", ".ifc", usual + " frames proposal proposalLevels"},
            {"glb", ".glb", usual},
            {"sh3d", ".sh3d", usual + " crooked"},
            {"fromDxf", ".dxf", "rooms furniture openings crooked", {}, true},
            {"fromPdf", ".pdf", "fewRooms", {.sheets = {.paper = large.paper, .scale = tiled.scale}}, true},
            {"fromIfc", ".ifc", usual + " crooked proposal proposalLevels", {}, true},
            {"fromSh3d", ".sh3d", usual + " crooked", {}, true}};
}

using TimedWork = std::function<void()>;
/// Makes the input, which is that many times as large, and gives the work to do on it.
using WorkMaker = std::function<TimedWork(int)>;

double processorSecondsOf(const TimedWork& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The two sizes take turns. A shared machine's speed drifts, and a small input that ran twice in a row would find all
/// of its data in the processor's cache, as no user's does. The round with the median ratio is reported.
void compareSizes(benchmark::State& state, const WorkMaker& make) {
    struct Round {
        double small;
        double large;
    };
    constexpr std::size_t kLeastRounds = 5;
    constexpr double kLeastSeconds = 0.3;
    const TimedWork small = make(1);
    const TimedWork large = make(10);
    // Threads that wait for work use the processor too, and not in proportion to the input.
    const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
    large();  // so that the heap has grown
    while (state.KeepRunning()) {
        std::vector<Round> rounds;
        double spent = 0.0;
        while (rounds.size() < kLeastRounds || spent < kLeastSeconds) {
            rounds.push_back({processorSecondsOf(small), processorSecondsOf(large)});
            spent += rounds.back().large;
        }
        std::ranges::sort(rounds, {}, [](const Round& round) { return round.large / round.small; });
        const Round median = rounds[rounds.size() / 2];
        state.SetIterationTime(median.large);
        state.counters["small_ms"] = median.small * 1e3;
    }
}

TimedWork importOf(const char* file, std::string bytes) {
    return [file, bytes = std::move(bytes)] { const Building built(formatToRead(file).read(bytes, {}, {}).plan); };
}

TimedWork exchangeOf(const ExchangeJob& job, const std::string& axis, int times) {
    const auto made = std::make_shared<const Snapshot>(buildingAlong(axis, times));
    ExportOptions options = job.options;
    options.contents.renovation = made->renovation;
    if (options.contents.withTimberList) {
        options.contents.frames = timberFramesOf(made->plan, made->building);
    }
    const auto write = [made, options, file = job.file] {
        return exportedAs(formatToWrite(file), made->plan, made->building, options).bytes;
    };
    return job.isImport ? importOf(job.file, write()) : TimedWork(write);
}

/// Rooms that are scanned one by one, each with a door and a table.
TimedWork importOfScan(int times) {
    ScanText scan;
    for (int i = 0; i < 20 * times; ++i) {
        const int row = i / 10;
        const Vec2 corner = Vec2(i % 10, row) * Vec2(4.1, 3.1);
        scan.room({corner, corner + Vec2(4.0, 0.0), corner + Vec2(4.0, 3.0), corner + Vec2(0.0, 3.0)}, "bedroom");
        scan.surface("doors", corner + Vec2(1.0, 0.0), corner + Vec2(1.9, 0.0), {0.0, 2.0});
        scan.object("table", corner + 1.5, {1.2, 0.75, 0.8});
    }
    return importOf(".json", scan.file());
}

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): Google Benchmark registers its own in the same way.
[[maybe_unused]] const bool kExchangesAreRegistered = [] {
    const auto add = [](const QString& name, const WorkMaker& make) {
        benchmark::RegisterBenchmark(qPrintable("exchange/" + name), compareSizes, make)
            ->Iterations(1)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
    };
    add("fromScan/rooms", importOfScan);
    for (const ExchangeJob& job : exchangeJobs()) {
        for (const QString& axis : job.axes.split(' ')) {
            add(job.name + ("/" + axis), [=](int times) { return exchangeOf(job, axis.toStdString(), times); });
        }
    }
    return true;
}();

}  // namespace
}  // namespace clearspan::test
