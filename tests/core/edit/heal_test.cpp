#include "core/edit/elements.h"
#include "core/query/tape.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::ElementsAre;

TEST(Heal, EndsAnywhereInOrJustShortOfAHostJoinIt) {
    for (const double end : {5.147, 5.15, 5.2, 5.275, 5.39}) {
        Sketch sketch;
        addRoomR(sketch);
        sketch.imported({-0.1, 4.05}, {end, 4.05}, {});
        EXPECT_EQ(sketch.plan().all<Wall>().size(), 7U) << end;
        EXPECT_EQ(sketch.plan().all<Joint>().size(), 6U) << end;
        EXPECT_THAT(sketch.roomAreas(), ElementsAre(20.6, 32.96)) << end;
    }
}

TEST(Heal, ASlopingTopKeepsItsPlaneWhenAnEndSlidesToItsHost) {
    for (const double end : {5.147, 5.15, 5.2, 5.39}) {
        Sketch sketch;
        addRoomR(sketch);
        const WallId wall = sketch.imported({2.0, 4.05}, {end, 4.05},
                                            {.start = {.height = 2.4}, .finish = {.height = 2.4 - (end - 2.0) / 2.0}});
        EXPECT_NEAR(sketch.plan().centreLine(wall).end().x, 5.275, 1e-9) << end;
        EXPECT_NEAR(sketch.plan().topOf(wall).at({5.0, 4.05}), 0.9, 1e-8) << end;
    }
}

TEST(Heal, ASlopingTopKeepsItsPlaneWhenTheWallAtItsCornerIsDeleted) {
    Sketch sketch;
    const WallId gable = sketch.imported({0.0, 0.0}, {3.0, 0.0}, {.start = {.height = 2.5}, .finish = {.height = 1.0}});
    const WallId eaves = sketch.wall({3.0, 0.0}, {3.0, 4.0}, 0.3, 1.0);
    edit(sketch.document, "Delete", [&](Transaction& t) { removeWalls(t, {eaves}); });
    EXPECT_NEAR(sketch.plan().centreLine(gable).end().x, 3.15, 1e-9);
    EXPECT_NEAR(sketch.plan().topOf(gable).at({2.0, 0.0}), 1.5, 1e-8);
}

TEST(Heal, AStubBeyondTheHostIsKept) {
    Sketch sketch;
    addRoomR(sketch);
    sketch.imported({3.0, 4.0}, {5.43, 4.0}, {});
    EXPECT_EQ(measure(sketch.plan(), sketch.building(), {6.0, 1.0, 4.0}, {5.0, 1.0, 4.0}, true).metres, 0.57);
}

TEST(Heal, WallsThatDoNotLineUpJoinWithoutMoving) {
    Sketch sketch;
    sketch.wall({0.0, 0.0}, {3.0, 0.0}, 0.2);
    sketch.wall({3.004, 0.03}, {6.0, 0.03}, 0.1);
    EXPECT_EQ(sketch.plan().all<Joint>().size(), 3U);
    const auto toFace = [&](double x) {
        return measure(sketch.plan(), sketch.building(), {x, 1.0, 1.0}, {x, 1.0, -1.0}, true).metres;
    };
    EXPECT_EQ(toFace(2.999), 0.9);
    EXPECT_EQ(toFace(3.002), 0.92);
    EXPECT_EQ(toFace(5.0), 0.92);
}

TEST(Heal, ATallWallKeepsItsEndAboveALowOne) {
    Sketch sketch;
    sketch.wall({-2.0, 0.0}, {2.0, 0.0}, 0.3, 1.0);
    sketch.wall({0.0, 3.0}, {0.0, 0.12}, 0.1, 2.6);
    EXPECT_EQ(measure(sketch.plan(), sketch.building(), {0.0, 2.0, -1.0}, {0.0, 2.0, 1.0}, true).metres, 1.12);
}

TEST(Heal, TwoRoomsDrawnSideBySideShareTheirWall) {
    Sketch sketch;
    for (const double x : {0.0, 3.0}) {
        const double south = 4.0 + x / 3.0;
        sketch.wall({x, 0.0}, {x + 3.0, 0.0});
        sketch.wall({x + 3.0, 0.0}, {x + 3.0, south});
        sketch.wall({x + 3.0, south}, {x, south});
        sketch.wall({x, south}, {x, 0.0});
    }
    EXPECT_EQ(sketch.plan().all<Wall>().size(), 8U);
    EXPECT_THAT(sketch.roomAreas(), ElementsAre(11.31, 14.21));
}

TEST(Heal, UntidyGridsEndAndKeepEveryFace) {
    Random random(7);
    for (int round = 0; round < 30; ++round) {
        Sketch sketch;
        std::vector<Polygon> bodies;
        for (int i = 0; i < 25; ++i) {
            const auto slip = [&] {
                return Vec2(random.between(-0.04, 0.04), random.between(-0.04, 0.04)) *
                       (random.below(2) == 0 ? 0.0 : 1.0);
            };
            const Vec2 node(static_cast<double>(random.below(4)), static_cast<double>(random.below(4)));
            const Vec2 from = node * 2.0 + slip();
            const Vec2 to = (node + (random.below(2) == 0 ? Vec2(1.0, 0.0) : Vec2(0.0, 1.0)) *
                                        static_cast<double>(1 + random.below(2))) *
                                2.0 +
                            slip();
            const double thickness = 0.1 * static_cast<double>(1 + random.below(3));
            sketch.imported(from, to, {.thickness = thickness});
            bodies.push_back(
                rectangle((from + to) / 2.0, glm::normalize(to - from), glm::distance(from, to), thickness));
        }
        // Away from the joints, where notches may be filled, masonry is exactly where it was drawn.
        for (int probe = 0; probe < 600; ++probe) {
            Vec2 point(2.0 * static_cast<double>(random.below(5)) + random.between(0.5, 1.5),
                       2.0 * static_cast<double>(random.below(5)) + random.between(-0.25, 0.25));
            point = probe % 2 == 0 ? point : Vec2(point.y, point.x);
            const bool drawn = std::ranges::any_of(bodies, [&](const Polygon& body) { return contains(body, point); });
            const bool borderline = std::ranges::any_of(bodies, [&](const Polygon& body) {
                return glm::distance(nearestOnBoundary(body, point), point) < 3e-4;
            });
            ASSERT_TRUE(borderline || isInMasonry(sketch.building(), atHeight(point, 1.0)) == drawn)
                << round << ": " << point;
        }
        expectEqualsRebuild(sketch.document);
    }
}

}  // namespace
}  // namespace clearspan::test
