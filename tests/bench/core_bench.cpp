// Edits and queries with no window. An edit is made and taken back.
#include <map>
#include "core/editor/selection/move_element.h"
#include "core/query/snap.h"
#include "core/query/tape.h"
#include "core/query/walk.h"
#include "tests/bench/inputs.h"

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

void sizes(benchmark::internal::Benchmark* each) { each->Arg(7)->Arg(223)->Unit(benchmark::kMillisecond); }

BENCHMARK_CAPTURE(move, door, &GridMiddle::door)->Apply(sizes);
BENCHMARK_CAPTURE(move, box, &GridMiddle::box)->Apply(sizes);
BENCHMARK_CAPTURE(move, wall, &GridMiddle::wall)->Apply(sizes);
BENCHMARK_CAPTURE(query, snap, snapToCorner)->Apply(sizes);
BENCHMARK_CAPTURE(query, tape, measureAcross)->Apply(sizes);
BENCHMARK_CAPTURE(query, step, stepToWall)->Apply(sizes);

}  // namespace
}  // namespace clearspan::test
