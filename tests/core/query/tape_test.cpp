#include "core/query/tape.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

class Tape : public testing::Test {
protected:
    Tape() { addRoomR(sketch); }

    void expectReading(Vec3 from, Vec3 to, double metres, bool clipped) const {
        const TapeReading reading = measure(sketch.plan(), sketch.building(), from, to, true);
        EXPECT_EQ(reading.metres, metres) << from << " to " << to;
        EXPECT_EQ(reading.clipped, clipped) << from << " to " << to;
    }
    void expectAcross(double from, double to, double metres, bool clipped) const {
        expectReading({from, 1.2, 3.0}, {to, 1.2, 3.0}, metres, clipped);
    }

    Sketch sketch;
};

TEST_F(Tape, ReadsFaceToFace) {
    expectAcross(0.05, 5.10, 5.05, false);
    expectAcross(0.0, 5.15, 5.15, false);
    expectAcross(0.05, 5.25, 5.10, true);
    expectAcross(5.25, 0.05, 5.10, true);
    expectAcross(-0.18, 5.275, 5.15, true);
    expectAcross(0.0, 9.0, 5.15, true);
    expectReading({2.0, 1.2, 0.0}, {2.0, 1.2, 10.5}, 10.5, false);
}

TEST_F(Tape, ReadsNothingIntoOrWithinAWall) {
    expectAcross(0.0, -3.0, 0.0, true);
    expectAcross(-0.1, -0.2, 0.0, true);
    expectAcross(1.0, 1.0, 0.0, false);
}

TEST_F(Tape, LocksSquareLevelAndUpright) {
    expectReading({0.0, 1.2, 3.0}, {5.15, 1.3, 3.2}, 5.15, false);
    expectReading({2.0, 0.0, 3.0}, {2.1, 2.6, 3.1}, 2.6, false);
    expectReading({1.0, 1.0, 1.0}, {4.0, 1.1, 5.0}, 5.0, false);
    EXPECT_GT(measure(sketch.plan(), sketch.building(), {0.0, 1.2, 3.0}, {5.15, 1.3, 3.2}, false).metres, 5.154);
    EXPECT_GT(measure(sketch.plan(), sketch.building(), {0.0, 1.2, 3.0}, {5.15, 1.2, 3.4}, true).metres, 5.16)
        << "4.4° is not squared";
}

TEST_F(Tape, ClipsTheLockedRun) {
    sketch.wall({3.0, 2.0}, {3.0, 3.05});
    expectReading({0.0, 1.2, 3.0}, {5.15, 1.2, 3.3}, 2.95, true);
}

TEST_F(Tape, RunsAlongSurfaces) {
    expectReading({0.0, 0.0, 0.0}, {0.0, 0.0, 10.5}, 10.5, false);
    expectReading({0.0, 0.0, 0.0}, {0.0, 2.6, 0.0}, 2.6, false);
    expectReading({0.0, 2.6, 0.0}, {5.15, 2.6, 0.0}, 5.15, false);
    expectReading({-0.36, 1.0, -0.36}, {5.4, 1.0, -0.36}, 5.76, false);
    expectReading({0.0, 0.0, 0.0}, {0.0, 0.0, 12.0}, 10.5, true);
}

TEST_F(Tape, EndsOnWallTopsReadToTheFaces) {
    expectReading({-0.18, 2.6, 3.0}, {5.275, 2.6, 3.0}, 5.15, true);
    expectReading({-0.1, 2.6, 3.0}, {3.2, 0.2, 3.0}, 4.0, true);
    expectReading({-0.36, 2.6, 3.0}, {0.0, 2.6, 3.0}, 0.36, false);   // from edge to edge
    expectReading({-0.18, 2.6, 1.0}, {-0.18, 2.6, 4.0}, 3.0, false);  // along the top
}

TEST_F(Tape, DoesNotSlipThroughSeams) {
    expectReading({1.0, 1.0, 1.0}, {-1.0, 1.0, -1.0}, withoutNoise(std::sqrt(2.0)), true);  // down the mitre
    expectReading({2.575, 1.0, 5.25}, {2.575, 9.0, 5.25}, 1.6, true);  // between the ceiling's triangles
    sketch.opening({5.275, 3.5}, OpeningKind::Window, 1.0, 1.0, 1.5);
    expectAcross(0.0, 9.0, 5.15, true);  // between pier and sill
}

TEST_F(Tape, PassesOpeningsFurnitureStairsAndLowWalls) {
    sketch.opening({5.275, 3.0}, OpeningKind::Door, 0.9);
    sketch.opening({-0.18, 3.0}, OpeningKind::Window, 1.0, 1.0, 0.9);
    sketch.box({1.0, 0.0, 3.0}, {1.0, 2.0, 1.0});
    sketch.box({3.0, 0.0, 3.0}, {1.0, 2.6, 3.0}, "stair");
    sketch.wall({4.0, 2.0}, {4.0, 4.0}, 0.1, 1.0);
    expectAcross(-2.0, 9.0, 11.0, false);
    expectReading({2.0, 0.5, 3.0}, {-2.0, 0.5, 3.0}, 2.0, true);  // the sill
    expectReading({2.0, 2.3, 3.0}, {9.0, 2.3, 3.0}, 3.15, true);  // the header
    expectReading({2.0, 0.5, 3.0}, {9.0, 0.5, 3.0}, 1.95, true);  // the low wall
}

TEST(TurnedTape, TakesTheAxesOfItsWall) {
    Sketch sketch;
    addRoomR(sketch, 3.0);
    const auto at = [](double x, double z) { return atHeight(rotated({x, z}, toRadians(3.0)), 1.2); };
    EXPECT_EQ(measure(sketch.plan(), sketch.building(), at(0.0, 3.0), at(5.15, 3.1), true).metres, 5.15);
}

TEST(TurnedTape, WallToWallIsTheClearSizeOfAnyRoom) {
    Random random(5);
    for (int i = 0; i < 150; ++i) {
        const Vec2 size(random.between(1.0, 9.0), random.between(1.0, 9.0));
        const std::array thickness{random.between(0.04, 0.6), random.between(0.04, 0.6), random.between(0.04, 0.6),
                                   random.between(0.04, 0.6)};
        const double angle = random.between(0.0, 6.3);
        const Vec2 origin = Vec2(random.between(-1.0, 1.0), random.between(-1.0, 1.0)) * (i % 3 == 0 ? 8000.0 : 10.0);
        const auto at = [&](double x, double z) { return origin + rotated({x, z}, angle); };
        const double west = -thickness[3] / 2.0;
        const double east = size.x + thickness[1] / 2.0;
        const std::array corners{at(west, -thickness[0] / 2.0), at(east, -thickness[0] / 2.0),
                                 at(east, size.y + thickness[2] / 2.0), at(west, size.y + thickness[2] / 2.0)};
        Sketch sketch;
        for (std::size_t side = 0; side < 4; ++side) {
            const bool reversed = random.below(2) == 0;
            sketch.wall(corners.at((side + (reversed ? 1 : 0)) % 4), corners.at((side + (reversed ? 0 : 1)) % 4),
                        thickness.at(side));
        }
        const double z = random.between(0.3, 0.7) * size.y;
        const auto reading = [&](Vec2 from, Vec2 to, double rise) {
            return measure(sketch.plan(), sketch.building(), atHeight(from, 1.2), atHeight(to, 1.2 + rise), true)
                .metres;
        };
        ASSERT_NEAR(reading(at(0.0, z), at(size.x, z + 0.02 * size.x), 0.02 * size.x), size.x, 1e-8) << i;
        ASSERT_NEAR(reading(at(west, z), at(east, z), 0.0), size.x, 1e-8) << i;
        ASSERT_NEAR(reading(at(0.0, 0.0), at(0.0, size.y + 3.0), 0.0), size.y, 1e-8) << i;
        ASSERT_EQ(sketch.roomAreas().size(), 1U);
        ASSERT_NEAR(sketch.roomAreas()[0], size.x * size.y, 1e-6) << i;
    }
}

}  // namespace
}  // namespace clearspan::test
