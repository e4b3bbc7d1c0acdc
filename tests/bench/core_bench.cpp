// Edits and queries with no window. An edit is made and taken back.
#include <map>
#include "core/edit/clear_span.h"
#include "core/edit/group_edits.h"
#include "core/editor/selection/move_element.h"
#include "core/io/native/native.h"
#include "core/query/snap.h"
#include "core/query/tape.h"
#include "core/query/walk.h"
#include "core/survey/fit_readings.h"
#include "tests/bench/inputs.h"
#include "tests/support/plans.h"
#include "tests/support/surveys.h"

namespace clearspan::test {
namespace {

/// Kept, since Google Benchmark calls each function several times. Every edit is made in pairs that cancel.
Document& grid(const benchmark::State& state) {
    static std::map<int, Document> grids;
    return grids.contains(sideOf(state)) ? grids.at(sideOf(state))
                                         : grids.emplace(sideOf(state), gridPlan(sideOf(state))).first->second;
}

void move(benchmark::State& state, Subject GridMiddle::*subject) {
    Document& document = grid(state);
    const Subject start = middleOf(document).*subject;
    while (state.KeepRunning()) {
        std::vector<Subject> selected{start};
        UndoStep transaction(document, "Move");
        moveSelected(transaction, selected, {0.2, 0.0, 0.0}, {WallScope::Segment});
        transaction.verify();
    }
}

/// The example house's furnished ground floor, that many storeys high, beside a grid that stays where it is.
Document storeysBesideGrid(int storeys, int gridSide) {
    const Sketch example = exampleHouse();
    const Plan house = extractGroup(example.plan(), groupOfLevel(example.plan(), example.level()));
    // An edit that adds a level rebuilds everything, so they are all there from the start.
    Plan plan = gridPlan(gridSide);
    for (int storey = 1; storey < storeys; ++storey) {
        plan.add(Level{.name = std::to_string(storey), .elevation = 2.85 * storey});
    }
    Document document(std::move(plan));
    for (const LevelId level : document.plan().levelsUpward()) {
        edit(document, "Storey", [&](Transaction& t) {
            insertFragment(t, house, level, {.shift = {-20.0, 0.0}}, Joining::AsTheyAre);
        });
    }
    return document;
}

/// Widens the living room. `state.range(0)` is the side of the grid.
void retypeHouse(benchmark::State& state, int storeys, MoveOptions options) {
    Document document = storeysBesideGrid(storeys, sideOf(state));
    while (state.KeepRunning()) {
        UndoStep transaction(document, "Retype");
        setClearSpan(transaction, {-18.0, 2.3, 3.0}, {1.0, 0.0, 0.0}, 5.4, options);
        transaction.verify();
    }
}

/// A house of crooked rooms in five columns, with 15 readings for each room. `state.range(0)` is the number of rooms.
Document surveyedHouse(const benchmark::State& state) {
    const int columns = state.range(0) > 20 ? 20 : 5;
    CrookedHouse house = crookedHouse(1, columns, static_cast<int>(state.range(0)) / columns);
    Random random(1);
    for (TrueReading& reading : house.readings) {
        reading.metres += noiseOf(random, kUsualAccuracy);
    }
    Document document(house.sketch);
    edit(document, "Survey", [&](Transaction& t) { addReadings(t, placed(document, house.readings)); });
    return document;
}

/// One side is read again, 3 mm longer.
void refit(benchmark::State& state) {
    Document document = surveyedHouse(state);
    const auto [id, reading] = *document.plan().all<Reading>().begin();
    while (state.KeepRunning()) {
        UndoStep transaction(document, "Read");
        changeReading(transaction, id, reading.metres + 0.003, reading.accuracy);
        transaction.verify();
    }
}

/// What is only sketched is chosen afresh too, as after a reading that fixes something new.
void refitAll(benchmark::State& state) {
    Document document = surveyedHouse(state);
    while (state.KeepRunning()) {
        UndoStep transaction(document, "Refit");
        restoreReadings(transaction, document.plan().levelsUpward()[0]);
        transaction.verify();
    }
}

/// The first room is made 5 cm wider by typing.
void retypeSurveyed(benchmark::State& state) {
    Document document = surveyedHouse(state);
    const Reading side = document.plan().all<Reading>().begin()->second;
    const Vec3 along = glm::normalize(side.to.point - side.from.point);
    const Vec3 inside = (side.from.point + side.to.point) / 2.0 + atHeight(-leftOf(onPlan(along)) * 0.3, 2.3);
    while (state.KeepRunning()) {
        UndoStep transaction(document, "Retype");
        setClearSpan(transaction, inside, along, side.metres + 0.05, {});
        transaction.verify();
    }
}

/// `state.range(1)` is the number of proposals, each of which takes out one wall.
void save(benchmark::State& state) {
    Document document(gridPlan(sideOf(state)));
    addProposalsTo(document, static_cast<int>(state.range(1)));
    while (state.KeepRunning()) {
        state.counters["bytes"] = static_cast<double>(writeNative(document.whole().assembled()).size());
    }
}

void query(benchmark::State& state, double (*ask)(const Document&, const GridMiddle&)) {
    const Document& document = grid(state);
    const GridMiddle middle = middleOf(document);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(ask(document, middle));
    }
}

double snapToCorner(const Document& document, const GridMiddle& middle) {
    return snap(document.plan(), document.building(),
                {middle.at({2.0, 1.5, 2.0}), glm::normalize(Vec3(-1.93, -1.48, -1.95))}, {})
        .value()
        .point.x;
}
double measureAcross(const Document& document, const GridMiddle& middle) {
    return measure(document.plan(), document.building(), middle.at({0.0, 1.2, 1.5}), middle.at({4.0, 1.2, 1.5}), true)
        .metres;
}
double stepToWall(const Document& document, const GridMiddle& middle) {
    return walk(document.plan(), document.building(), middle.at({0.35, 0.0, 1.5}), {-0.1, 0.02}).x;
}

constexpr MoveOptions kWallAlone{WallScope::Run, LevelScope::This, false};

void sizes(benchmark::internal::Benchmark* each) { each->Arg(7)->Arg(223)->Unit(benchmark::kMillisecond); }

BENCHMARK(save)->Args({22, 0})->Args({22, 5})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(move, door, &GridMiddle::door)->Apply(sizes);
BENCHMARK_CAPTURE(move, box, &GridMiddle::box)->Apply(sizes);
BENCHMARK_CAPTURE(move, wall, &GridMiddle::wall)->Apply(sizes);
BENCHMARK_CAPTURE(retypeHouse, alone, 1, kWallAlone)->Arg(7)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(retypeHouse, stacked, 3, MoveOptions{})->Apply(sizes);
BENCHMARK(refit)->Arg(20)->Arg(200)->Repetitions(11)->Unit(benchmark::kMillisecond);
BENCHMARK(refitAll)->Arg(20)->Arg(200)->Repetitions(11)->Unit(benchmark::kMillisecond);
BENCHMARK(retypeSurveyed)->Arg(20)->Repetitions(11)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(query, snap, snapToCorner)->Apply(sizes);
BENCHMARK_CAPTURE(query, tape, measureAcross)->Apply(sizes);
BENCHMARK_CAPTURE(query, step, stepToWall)->Apply(sizes);

}  // namespace
}  // namespace clearspan::test
