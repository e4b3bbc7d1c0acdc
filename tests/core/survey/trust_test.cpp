// The marks that say how far a number can be trusted.
#include "core/survey/trust.h"

#include "tests/support/surveys.h"

namespace clearspan::test {
namespace {

// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest needs its own base, and the two share nothing.
class TrustMarks : public testing::Test, protected Surveyor {
protected:
    TrustMarks() {
        room("Study", {}, {4.0, 3.0});
        room("Store", {4.1, 0.0}, {2.0, 3.0});
    }

    std::string shown(const survey::Address& address) const {
        const Reading there = place(address);
        return withBacking(formatBareLength(there.present(), plan().units()),
                           Assessor(plan(), building(), level()).ofLength(there.from.point, there.to.point),
                           plan().units());
    }
    Trust cornerTrust() const { return Assessor(plan(), building(), level()).ofCorner(corner("Study", "B")).trust; }
};

TEST_F(TrustMarks, FollowTheSurveyFromSketchedToChecked) {
    EXPECT_EQ(shown({"Study", "A", "B"}), "4000");
    read("Study", {{"AB", 4020}});
    EXPECT_EQ(shown({"Study", "A", "B"}), "4020 •");
    // The opposite side is as long only because the sketch is square.
    EXPECT_EQ(shown({"Study", "C", "D"}), "≈4020");
    EXPECT_EQ(shown({"Store", "A", "B"}), "≈2000");
    read("Study", {{"BC", 3000}, {"CD", 4020}, {"DA", 3000}});
    EXPECT_EQ(cornerTrust(), Trust::Sketched);
    read("Study", {{"AC", 5016}});
    EXPECT_EQ(shown({"Study", "B", "D"}), "5016 •");
    EXPECT_EQ(cornerTrust(), Trust::MeasuredOnce);
    read("Study", {{"BD", 5020}});
    EXPECT_EQ(shown({"Study", "B", "D"}), "5019 ✓ (5020)");
    EXPECT_EQ(cornerTrust(), Trust::Checked);
}

TEST_F(TrustMarks, ShowAConflictOnEverythingThatRestsOnIt) {
    read("Study", {{"AB", 4000}, {"BC", 3000}, {"CD", 4000}, {"DA", 3000}, {"AC", 5000}, {"BD", 5040}});
    read("Store", {{"AB", 2010}});
    EXPECT_EQ(shown({"Study", "B", "D"}), "5030 ! (5040)");
    EXPECT_EQ(cornerTrust(), Trust::Disputed);
    EXPECT_EQ(shown({"Store", "A", "B"}), "2010 •");
}

}  // namespace
}  // namespace clearspan::test
