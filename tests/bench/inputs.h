// What the benchmarks run on.
#pragma once

#include <benchmark/benchmark.h>
#include <QString>
#include "tests/support/grid.h"
#include "tests/support/paths.h"

namespace clearspan::test {

/// A generated grid in that format, written on first use to the folder in CLEARSPAN_BENCH_FILES.
QString gridFile(int side, const QString& extension);
/// The furnished home in CLEARSPAN_BENCH_HOME, or else the example house.
QString homeFile();
inline int sideOf(const benchmark::State& state) { return static_cast<int>(state.range(0)); }

}  // namespace clearspan::test
