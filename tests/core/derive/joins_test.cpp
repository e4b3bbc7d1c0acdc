#include "core/query/tape.h"
#include "tests/support/crooked_plans.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::Contains;
using testing::ElementsAre;

double unionArea(const Sketch& sketch) {
    std::vector<Polygon> facets;
    for (const auto& [id, wall] : sketch.plan().all<Wall>()) {
        std::ranges::copy(sketch.building().footprint(id).facets, std::back_inserter(facets));
    }
    double area = 0.0;
    for (const Region& region : difference(facets, {})) {
        area += region.area();
    }
    return area;
}

TEST(Joins, RoomRHasCleanCorners) {
    Sketch sketch;
    const RoomWalls walls = addRoomR(sketch);
    EXPECT_THAT(wallOutline(sketch.building(), walls.north), Contains(isNear(Vec2(-0.36, -0.36))));
    EXPECT_THAT(wallOutline(sketch.building(), walls.south), Contains(isNear(Vec2(5.40, 10.86))));
    EXPECT_NEAR(sketch.footprint(), 10.5522, 1e-9);
    EXPECT_NEAR(unionArea(sketch), 10.5522, 1e-7);
    EXPECT_THAT(sketch.roomAreas(), ElementsAre(54.075));
}

TEST(Joins, TAndXAtAnyAngleHaveNoGapOrOverlap) {
    Random random(3);
    for (int i = 0; i < 100; ++i) {
        const double host = random.between(0.05, 0.5);
        const double branch = random.between(0.05, 0.5);
        const double angle = toRadians(random.between(25.0, 155.0));
        const Vec2 arm = rotated({3.0, 0.0}, angle);
        const bool crossing = i % 2 == 0;
        Sketch sketch;
        sketch.wall({-4.0, 0.0}, {4.0, 0.0}, host);
        sketch.wall(crossing ? -arm : Vec2(), arm, branch);
        const double expected = 8.0 * host + (crossing ? 2.0 : 1.0) * branch * (3.0 - host / 2.0 / std::sin(angle));
        ASSERT_EQ(sketch.plan().all<Wall>().size(), crossing ? 4U : 3U);
        ASSERT_NEAR(sketch.footprint(), expected, 1e-7) << i;
        ASSERT_NEAR(unionArea(sketch), expected, 1e-7) << i;
    }
}

TEST(Joins, OutlinesOfAnyStarAddUpToTheirUnion) {
    Random random(4);
    for (int i = 0; i < 100; ++i) {
        Sketch sketch;
        const std::size_t arms = 2 + random.below(3);
        for (std::size_t arm = 0; arm < arms; ++arm) {
            const double degrees =
                360.0 * static_cast<double>(arm) / static_cast<double>(arms) + random.between(-28.0, 28.0);
            sketch.wall({}, rotated({4.0, 0.0}, toRadians(degrees)), random.between(0.08, 0.4));
        }
        ASSERT_NEAR(sketch.footprint(), unionArea(sketch), 1e-6) << i;
        ASSERT_TRUE(isInMasonry(sketch.building(), {0.0, 1.0, 0.0})) << i;
    }
}

TEST(Joins, AcuteCornerIsBevelled) {
    Sketch sketch;
    sketch.wall({}, {6.0, 0.0}, 0.2);
    sketch.wall({}, rotated({6.0, 0.0}, toRadians(8.0)), 0.2);
    EXPECT_GT(sketch.building().bounds().low.x, -0.41);
    EXPECT_NEAR(sketch.footprint(), unionArea(sketch), 1e-7);
}

TEST(Joins, TallWallKeepsItsWholeCornerAboveALowOne) {
    Sketch sketch;
    sketch.wall({}, {4.0, 0.0}, 0.2, 2.6);
    sketch.wall({}, {0.0, 4.0}, 0.2, 1.0);
    EXPECT_TRUE(isInMasonry(sketch.building(), {-0.09, 2.0, 0.09}));
    EXPECT_FALSE(isInMasonry(sketch.building(), {0.0, 2.0, 0.11}));
    EXPECT_NEAR(sketch.footprint(), 1.6, 1e-9);
}

TEST(Walls, ArcRoomHasItsTrueSize) {
    Sketch sketch;
    sketch.imported({-2.1, 0.0}, {2.1, 0.0}, {.thickness = 0.2, .bulge = 1.0});
    sketch.imported({2.1, 0.0}, {-2.1, 0.0}, {.thickness = 0.2, .bulge = 1.0});
    ASSERT_EQ(sketch.roomAreas().size(), 1U);
    EXPECT_NEAR(sketch.roomAreas()[0], std::numbers::pi * 4.0, 1e-3);
    EXPECT_NEAR(sketch.span({0.0, 1.2, 0.0}, {0.6, 0.0, 0.8}), 4.0, 1e-4);
    sketch.wall({0.3, 0.0}, {0.3, 2.05});
    EXPECT_EQ(sketch.plan().all<Wall>().size(), 4U) << "the arc is split where the partition meets it";
    EXPECT_NEAR(sketch.span({-0.01, 1.2, 0.0}, {0.0, 0.0, 1.0}), 4.0, 2e-4);
}

TEST(Walls, SlopingTopStopsTheTapeOnlyWhereItIsHigh) {
    Sketch sketch;
    sketch.imported({}, {4.0, 0.0}, {.start = {.height = 1.0}, .finish = {.height = 3.0}});
    EXPECT_FALSE(isInMasonry(sketch.building(), {1.0, 1.51, 0.0}));
    EXPECT_TRUE(isInMasonry(sketch.building(), {1.0, 1.49, 0.0}));
    EXPECT_TRUE(isInMasonry(sketch.building(), {3.9, 2.9, 0.0}));
}

TEST(Walls, WindowLeavesPiersASillAndAHeader) {
    Sketch sketch;
    const WallId wall = sketch.wall({}, {4.0, 0.0}, 0.2);
    sketch.opening({2.0, 0.0}, OpeningKind::Window, 1.0, 1.2, 0.9);
    EXPECT_EQ(sketch.building().bodyOf(wall)->solids.size(), 4U);
    EXPECT_NEAR(sketch.span({2.0, 1.5, 0.0}, {1.0, 0.0, 0.0}), 1.0, 1e-9);
    EXPECT_NEAR(sketch.span({2.0, 1.5, 0.0}, kUp), 1.2, 1e-9);
}

TEST(Walls, DoorGoesThroughAJointAndALining) {
    Sketch sketch;
    sketch.wall({}, {2.0, 0.0}, 0.2);
    sketch.wall({2.0, 0.0}, {4.0, 0.0}, 0.3);
    sketch.wall({0.0, 0.125}, {1.9, 0.125}, 0.05);
    sketch.opening({1.9, 0.0}, OpeningKind::Door, 1.0);
    for (const double x : {1.5, 2.3}) {
        EXPECT_FALSE(measure(sketch.plan(), sketch.building(), {x, 1.0, -1.0}, {x, 1.0, 1.0}, false).clipped) << x;
    }
}

TEST(CurvedJoins, NoSideIsLeftUndrawnWhereTheNextFacetIsCutShort) {
    int seams = 0;
    for (unsigned seed = 1; seed <= 12; ++seed) {
        const Plan plan = crookedPlan(seed);
        const Building building(plan);
        for (const WallId wall : std::views::keys(plan.all<Wall>())) {
            for (const Solid& solid : building.bodyOf(wall)->solids) {
                const Polygon& outline = solid.prism.outline;
                for (std::size_t i = 0; i < outline.size(); ++i) {
                    const auto isShared = [&](const Polygon& facet) {
                        return distanceTo(facet, outline[i]) + distanceTo(facet, outline[(i + 1) % outline.size()]) <
                               kSliver / 2.0;
                    };
                    if (solid.isSeam(i)) {
                        EXPECT_GT(std::ranges::count_if(building.footprint(wall).facets, isShared), 1) << seed;
                        ++seams;
                    }
                }
            }
        }
    }
    EXPECT_GT(seams, 100);
}

TEST(CurvedJoins, ArcsThatMeetAlmostInLineAreDrawnClosed) {
    for (const double noise : {0.0, 2e-8, -2e-8, 3e-7, -3e-7, 1e-5, -1e-5}) {
        Sketch sketch;
        const Polygon corners{{0.0, 2.0}, {2.0, 0.0}, {4.0, 2.0}, {2.0, 4.0}};
        for (const auto [from, to] : sidesOf(corners)) {
            sketch.imported(from, to, {.thickness = 0.2, .bulge = std::numbers::sqrt2 - 1.0 + noise});
        }
        for (const WallId wall : std::views::keys(sketch.plan().all<Wall>())) {
            // The sides that are drawn add up to nothing if they go all the way round.
            Vec2 gap{};
            for (const Solid& solid : sketch.building().bodyOf(wall)->solids) {
                const Polygon& outline = solid.prism.outline;
                for (std::size_t i = 0; i < outline.size(); ++i) {
                    gap += solid.isSeam(i) ? Vec2() : outline[(i + 1) % outline.size()] - outline[i];
                }
            }
            EXPECT_LT(glm::length(gap), kSliver) << noise;
        }
    }
}

}  // namespace
}  // namespace clearspan::test
