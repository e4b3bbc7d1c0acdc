// The gaps and the fit of boxes that lie in, under or over walls.
#include "core/edit/presets.h"
#include "core/query/clearance.h"
#include "core/query/fit.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Optional;

/// 15' 5" × 11' 5" clear and 16' × 12' outside, with a door and windows.
class Shed : public testing::Test, protected Sketch {  // NOLINT(misc-multiple-inheritance)
protected:
    Shed() {
        document.reset(emptyPlan(usualPrecision(Unit::Foot)));
        const Polygon corners{at(1.75, 1.75), at(190.25, 1.75), at(190.25, 142.25), at(1.75, 142.25)};
        for (std::size_t i = 0; i < 4; ++i) {
            wall(corners[i], corners[(i + 1) % 4], 3.5 * kInch, 96 * kInch);
        }
        opening(at(96.0, 142.25), OpeningKind::Door, 36 * kInch, 80 * kInch);
        opening(at(100.0, 1.75), OpeningKind::Window, 36 * kInch, 36 * kInch, 36 * kInch);
        opening(at(1.75, 60.0), OpeningKind::Window, 24 * kInch, 36 * kInch, 36 * kInch);
    }

    static Vec2 at(double x, double z) { return Vec2(x, z) * kInch; }

    BoxId joists(double inchesUp) {
        BoxId id;
        edit(document, "Joists", [&](Transaction& t) {
            id =
                addPreset(t, Preset::Joists,
                          {level(), "Joists", atHeight(at(96.0, 72.0), inchesUp * kInch), Vec3(192, 7.25, 144) * kInch},
                          kImperialStock);
        });
        return id;
    }

    std::optional<double> gapInInches(BoxId id, Vec2 direction) const {
        const std::optional<Clearance> gap = clearanceOf(plan(), building(), id, direction, Obstacles::WallsAndBoxes);
        return gap ? std::optional(gap->metres / kInch) : std::nullopt;
    }

    std::vector<std::string> verdictOn(BoxId id) const { return describeFit(plan(), fitOf(plan(), building(), id)); }

    static constexpr std::array<Vec2, 4> kWays{{{1.0, 0.0}, {-1.0, 0.0}, {0.0, 1.0}, {0.0, -1.0}}};
};

TEST_F(Shed, JoistsUnderOrOverTheWallsFit) {
    for (const double inchesUp : {-7.25, 96.0}) {
        const BoxId id = joists(inchesUp);
        EXPECT_THAT(verdictOn(id), ElementsAre("Fits"));
        for (const Vec2 way : kWays) {
            EXPECT_EQ(gapInInches(id, way), std::nullopt);
        }
        document.undo();
    }
}

TEST_F(Shed, JoistsInTheWallsAreTooWideByTwoWalls) {
    for (const double inchesUp : {-3.0, 0.0, 40.0, 88.75}) {
        const BoxId id = joists(inchesUp);
        EXPECT_THAT(verdictOn(id), testing::IsSupersetOf({"3 1/2\" into the wall", "7\" too wide for the gap",
                                                          "7\" too deep for the gap"}));
        for (const Vec2 way : kWays) {
            EXPECT_THAT(gapInInches(id, way), Optional(DoubleNear(-3.5, 1e-6))) << inchesUp;
        }
        document.undo();
    }
}

TEST_F(Shed, ABoxThatIsSunkInAWallHasTheGapsThatATapeFinds) {
    Random random(5);
    for (int round = 0; round < 200; ++round) {
        const Vec3 size(random.between(8.0, 100.0), random.between(10.0, 90.0), random.between(8.0, 30.0));
        const double left = random.between(0.0, 185.0 - size.x);
        const double sunk = random.between(0.1, 3.5);
        const BoxId id = box(Vec3(3.5 + left + size.x / 2.0, 0.0, 3.5 - sunk + size.z / 2.0) * kInch, size * kInch);
        EXPECT_THAT(gapInInches(id, {-1.0, 0.0}), Optional(DoubleNear(left, 1e-6))) << round;
        EXPECT_THAT(gapInInches(id, {1.0, 0.0}), Optional(DoubleNear(185.0 - left - size.x, 1e-6))) << round;
        EXPECT_THAT(gapInInches(id, {0.0, -1.0}), Optional(DoubleNear(-sunk, 1e-6))) << round;
        document.undo();
    }
}

TEST_F(Shed, AThinPanelThatIsMostlyInAWallIsThatFarIn) {
    const BoxId id = box(atHeight(at(188.75, 60.0), 0.0), Vec3(1.0, 30.0, 24.0) * kInch);
    EXPECT_THAT(gapInInches(id, {1.0, 0.0}), Optional(DoubleNear(-0.75, 1e-6)));
    EXPECT_THAT(verdictOn(id), ElementsAre("3/4\" into the wall"));
}

TEST_F(Shed, ABoxThatClipsTheEndOfAWallIsNotTooWideForIt) {
    wall(at(120.0, 1.75), at(120.0, 40.0), 3.5 * kInch, 96 * kInch);
    const BoxId id = box(atHeight(at(96.0, 54.0), 0.0), Vec3(170.0, 30.0, 30.0) * kInch);
    EXPECT_THAT(verdictOn(id), ElementsAre("1\" into the wall"));
    EXPECT_THAT(gapInInches(id, {1.0, 0.0}), Optional(DoubleNear(7.5, 1e-6)));
    EXPECT_THAT(gapInInches(id, {0.0, -1.0}), Optional(DoubleNear(-1.0, 1e-6)));
}

TEST_F(Shed, AThinShelfIsNoRug) {
    const BoxId chest = box(atHeight(at(30.0, 20.0), 0.0), Vec3(24.0, 60.0, 24.0) * kInch);
    const BoxId shelf = box(atHeight(at(62.0, 20.0), 1.0), Vec3(36.0, 0.75, 12.0) * kInch);
    EXPECT_THAT(gapInInches(chest, {1.0, 0.0}), Optional(DoubleNear(2.0, 1e-6)));
    edit(document, "Widen",
         [&](Transaction& t) { t.plan().modify(shelf, [](Box& data) { data.size.x = 44 * kInch; }); });
    EXPECT_EQ(verdictOn(shelf).at(0), "2\" into \"Box\"");
}

TEST_F(Shed, APieceUnderATableNeedOnlyClearTheLeg) {
    const BoxId table = box({2.0, 0.0, 1.5}, {1.6, 0.75, 0.9}, "table");
    double leg = 0.0;
    for (const Solid& part : building().bodyOf(table)->solids) {
        const Bounds extent = part.prism.bounds();
        leg = extent.low.y < 0.1 && extent.high.x < 2.0 ? std::max(leg, extent.high.x) : leg;
    }
    const BoxId chest = box({leg + 0.24, 0.0, 1.5}, {0.5, 0.4, 0.9});
    EXPECT_NEAR(misfitsOf(plan(), building(), chest).at(0).metres, 0.01, 1e-9);
}

}  // namespace
}  // namespace clearspan::test
