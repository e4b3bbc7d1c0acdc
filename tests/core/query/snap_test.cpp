#include "core/query/snap.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

class Snapping : public testing::Test {
protected:
    Snapping() { addRoomR(sketch); }

    Snap aimAt(Vec3 target) const {
        return snap(sketch.plan(), sketch.building(), {eye, glm::normalize(target - eye)}, {}).value();
    }
    void expectCorner(Vec3 target, Vec3 corner, double tolerance = 1e-12) const {
        EXPECT_TRUE(aimAt(target).snapped) << target;
        EXPECT_THAT(aimAt(target).point, isNear(corner, tolerance));
    }
    void expectNoCorner(Vec3 target) const {
        EXPECT_FALSE(aimAt(target).snapped) << target;
        EXPECT_THAT(aimAt(target).point, isNear(target, 1e-4));
    }

    Sketch sketch;
    Vec3 eye{2.5, 1.6, 3.0};
};

TEST_F(Snapping, RadiusGrowsWithDistanceWithinLimits) {
    EXPECT_EQ(snapRadius(0.5), 0.04);
    EXPECT_NEAR(snapRadius(4.0), 0.1047, 1e-4);
    EXPECT_EQ(snapRadius(50.0), 0.25);
}

TEST_F(Snapping, FindsRoomCornersFromWallFloorAndCeiling) {
    expectCorner({0.0, 0.03, 0.04}, {0.0, 0.0, 0.0});
    expectCorner({5.11, 0.0, 0.04}, {5.15, 0.0, 0.0});
    expectCorner({0.04, 2.6, 0.04}, {0.0, 2.6, 0.0});
    expectNoCorner({0.0, 0.1, 0.15});
    expectNoCorner({0.0, 1.3, 0.01});  // an edge
    EXPECT_FALSE(snap(sketch.plan(), sketch.building(), {{20.0, 1.0, 0.0}, kUp}, {}));
}

TEST_F(Snapping, FindsJambsAndSillsButNotSeams) {
    sketch.opening({5.275, 3.0}, OpeningKind::Window, 1.0, 1.2, 0.9);
    sketch.opening({-0.18, 3.0}, OpeningKind::Door, 0.9);
    expectCorner({5.15, 0.92, 2.47}, {5.15, 0.9, 2.5});  // the sill's corner from the pier
    expectCorner({0.0, 2.08, 3.43}, {0.0, 2.05, 3.45});
    expectCorner({0.03, 0.0, 2.53}, {0.0, 0.0, 2.55});
    expectNoCorner({5.15, 0.02, 2.51});
    eye = {4.8, 1.0, 1.0};
    expectCorner({5.15, 0.87, 2.5}, {5.15, 0.9, 2.5});  // glancing, and exactly on the seam
    eye = {2.5, 1.6, 3.0};
    expectNoCorner({0.0, 2.58, 3.44});
}

TEST_F(Snapping, IgnoresTheJointBehindAPartitionOnTheOtherSide) {
    sketch.wall({5.275, 3.0}, {8.0, 3.0});
    expectNoCorner({5.15, 0.01, 3.01});
}

TEST_F(Snapping, FindsFurnitureAsSoonAsItIsPlacedOrSwung) {
    sketch.box({1.0, 0.0, 1.0}, {0.8, 0.7, 0.6});
    expectCorner({1.38, 0.7, 1.28}, {1.4, 0.7, 1.3});
    const OpeningId door = sketch.opening({5.275, 3.0}, OpeningKind::Door, 0.9);
    EXPECT_EQ(aimAt({5.3, 1.6, 3.0}).hit.role, Role::Leaf);
    sketch.document.setDoorSwing(door, 1.0);
    EXPECT_FALSE(snap(sketch.plan(), sketch.building(), {eye, {1.0, 0.0, 0.0}}, {}));
}

TEST_F(Snapping, CurvedWallHasCornersOnlyAtItsEnds) {
    const WallId arc =
        sketch.imported({1.0, 1.5}, {4.0, 1.5}, {.start = {.height = 1.0}, .finish = {.height = 1.0}, .bulge = 0.3});
    const CentreLine line = sketch.plan().centreLine(arc);
    expectNoCorner(atHeight(line.pointAt(1.4, -0.05), 0.99));
    expectNoCorner(atHeight(line.pointAt(1.4, -0.06), 0.0));
    expectCorner(atHeight(line.pointAt(0.04, -0.05), 0.99), atHeight(line.pointAt(0.0, -0.05), 1.0), 1e-7);
}

}  // namespace
}  // namespace clearspan::test
