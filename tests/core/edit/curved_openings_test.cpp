#include "core/edit/elements.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

/// A half circle of 2 m radius.
class CurvedOpenings : public testing::Test {
protected:
    /// A point on the wall's centre line, by the angle from its crown.
    Vec2 at(double radians) const {
        const CentreLine line = sketch.plan().centreLine(arc);
        return line.pointAt(line.length() / 2.0 + 2.0 * radians);
    }

    std::string refusalOfWindow(double radians, double sill = 0.9) {
        return refusalOf([&] { sketch.opening(at(radians), OpeningKind::Window, 1.0, 0.6, sill); });
    }

    Sketch sketch;
    WallId arc = sketch.imported({-2.0, 0.0}, {2.0, 0.0},
                                 {.start = {.height = 2.6}, .finish = {.height = 2.6}, .thickness = 0.2, .bulge = 1.0});
};

TEST_F(CurvedOpenings, MayTouchButNotOverlap) {
    const double apart = 2.0 * std::asin(0.5 / 2.0);
    ASSERT_EQ(refusalOfWindow(0.0), "");
    EXPECT_THAT(refusalOfWindow(0.1), testing::HasSubstr("another opening"));
    EXPECT_THAT(refusalOfWindow(apart - 0.002), testing::HasSubstr("another opening"));
    EXPECT_EQ(refusalOfWindow(apart + 1e-4), "");
    EXPECT_EQ(refusalOfWindow(0.1, 1.6), "");
}

TEST_F(CurvedOpenings, KeepClearOfAWallThatMeetsTheCurve) {
    const Vec2 crown = at(0.0);
    sketch.wall({0.0, 0.0}, crown * 0.95);
    EXPECT_THAT(refusalOf([&] { sketch.opening(rotated(crown, 0.1), OpeningKind::Door, 0.9); }),
                testing::HasSubstr("into a corner"));
    EXPECT_EQ(refusalOf([&] { sketch.opening(rotated(crown, 0.4), OpeningKind::Door, 0.9); }), "");
}

TEST_F(CurvedOpenings, AreNotCrossedByANewWall) {
    sketch.opening(at(0.0), OpeningKind::Door, 0.9);
    EXPECT_THAT(refusalOf([&] { sketch.wall({0.0, 0.0}, at(0.0)); }), testing::HasSubstr("no room for the door"));
}

}  // namespace
}  // namespace clearspan::test
