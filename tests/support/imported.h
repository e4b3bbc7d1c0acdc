// A fixture for tests of importers.
#pragma once

#include "core/io/plan_file.h"
#include "tests/support/plans.h"

namespace clearspan::test {

class Imported : public testing::Test {
protected:
    /// Also checks that the plan can be saved and comes back the same.
    void take(LoadedPlan loaded);

    const Plan& plan() const { return sketch.plan(); }
    std::map<std::string, double> areasByName() const;
    std::vector<Opening> openings(OpeningKind kind) const;
    /// Throws if there is none.
    BoxId boxNamed(const std::string& name) const;

    Sketch sketch;
    std::vector<std::string> warnings;
};

}  // namespace clearspan::test
