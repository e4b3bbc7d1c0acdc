// Joints of three and more walls of mixed thickness.
#include <ranges>
#include "core/derive/wall_section.h"
#include "core/query/tape.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

struct Arm {
    double degrees = 0.0;
    double thickness = 0.0;

    Vec2 away() const { return rotated({1.0, 0.0}, toRadians(degrees)); }
    /// Has the wall behind it. `way` is 1 for its clockwise face.
    HalfPlane face(double way) const { return {-leftOf(away()) * (way * thickness / 2.0), -leftOf(away()) * way}; }
};

constexpr double kArmLength = 6.0;
/// The most that the outlines of walls may leave out at a joint.
constexpr double kSpeck = 0.01;

Sketch starOf(const std::vector<Arm>& arms) {
    Sketch sketch;
    edit(sketch.document, "Star", [&](Transaction& t) {
        const JointId middle = t.plan().add(Joint{});
        for (const Arm& arm : arms) {
            t.plan().add(Wall{.level = sketch.level(),
                              .start = {middle},
                              .finish = {t.plan().add(Joint{arm.away() * kArmLength})},
                              .thickness = arm.thickness});
        }
    });
    return sketch;
}

std::vector<Region> masonryOf(const Sketch& sketch) {
    return unionOf(sketch.building(), sketch.building().wallsOver(sketch.level(), sketch.building().bounds()));
}

TEST(StarJoins, AThickWallBetweenTwoThinnerOnesStaysInsideTheirCorner) {
    const std::vector<Arm> arms{{-55.0, 0.38}, {0.0, 0.6}, {70.0, 0.38}};
    Sketch sketch;
    for (const Arm& arm : arms) {
        sketch.wall({}, arm.away() * kArmLength, arm.thickness);
    }
    sketch.wall(arms[0].away() * kArmLength, arms[1].away() * kArmLength, 0.38);
    sketch.wall(arms[1].away() * kArmLength, arms[2].away() * kArmLength, 0.38);
    const std::vector<Region> masonry = masonryOf(sketch);
    ASSERT_EQ(masonry.size(), 1U);
    EXPECT_EQ(masonry[0].outline.size(), 4U);
    EXPECT_NEAR(masonry[0].area(), 12.514, 5e-4);
    EXPECT_NEAR(sketch.footprint(), masonry[0].area(), 1e-6);
}

TEST(StarJoins, AThickWallThatEndsInsideOneItCrossesLeavesNoNotch) {
    Sketch sketch = starOf({{90.0, 0.2}, {270.0, 0.2}, {0.0, 0.3}});
    edit(sketch.document, "Stub", [&](Transaction& t) {
        t.plan().add(Wall{.level = sketch.level(),
                          .start = {t.plan().all<Joint>().begin()->first},
                          .finish = {t.plan().add(Joint{{-0.05, 0.0}})},
                          .thickness = 0.3});
    });
    const std::vector<Region> masonry = masonryOf(sketch);
    ASSERT_EQ(masonry.size(), 1U);
    EXPECT_NEAR(masonry[0].area(), 2 * kArmLength * 0.2 + (kArmLength - 0.1) * 0.3, 1e-6);
}

TEST(StarJoins, AnyFanIsItsWallsCutToTheTwoOuterFaces) {
    Random random(16);
    for (int run = 0; run < 300; ++run) {
        const std::size_t count = 3 + random.below(3);
        const double first = random.between(0.0, 360.0);
        const double spread = random.between(20.0 * static_cast<double>(count), 165.0);
        const double step = spread / static_cast<double>(count - 1);
        std::vector<Arm> arms;
        for (std::size_t i = 0; i < count; ++i) {
            const double play = i == 0 || i + 1 == count ? 0.0 : random.between(-0.3, 0.3);
            arms.push_back({first + step * (static_cast<double>(i) + play), random.between(0.08, 0.6)});
        }
        const std::array outer{arms.front().face(-1.0), arms.back().face(1.0)};
        const Vec2 corner =
            intersection({outer[0].point, arms.front().away()}, {outer[1].point, arms.back().away()}).value();
        const auto inside = [&](const Polygon& shape) { return clipped(clipped(shape, outer[0]), outer[1]); };
        std::vector<Polygon> needed;
        needed.reserve(arms.size());
        for (const Arm& arm : arms) {
            needed.push_back(inside(rectangle(arm.away() * (kArmLength / 2.0), arm.away(), kArmLength, arm.thickness)));
        }
        // Whichever was drawn first.
        std::ranges::rotate(arms, arms.begin() + static_cast<std::ptrdiff_t>(random.below(count)));
        const Sketch sketch = starOf(arms);
        const std::vector<Region> masonry = masonryOf(sketch);

        ASSERT_EQ(masonry.size(), 1U) << run;
        ASSERT_TRUE(masonry[0].holes.empty()) << run;
        for (const Vec2 point : masonry[0].outline) {
            ASSERT_LT(std::max(outer[0].excess(point), outer[1].excess(point)), 1e-6) << run;
        }
        ASSERT_LT(distanceTo(masonry[0].outline, corner), 1e-6) << run;
        for (const Region& missing : difference(needed, masonry[0].rings())) {
            ASSERT_LT(missing.area(), 1e-6) << run;
        }
        ASSERT_NEAR(sketch.footprint(), masonry[0].area(), 1e-5) << run;
    }
}

TEST(StarJoins, NothingBreaksThroughAFaceThatIsNearlyStraight) {
    Random random(17);
    for (int run = 0; run < 300; ++run) {
        const double thin = random.between(0.08, 0.3);
        const Arm first{random.between(0.0, 360.0), thin};
        const Arm last{first.degrees + random.between(170.0, 220.0), thin};
        std::vector arms{first, last, {first.degrees + random.between(25.0, 80.0), random.between(0.08, 0.6)}};
        if (run % 2 == 0) {
            arms.push_back({last.degrees - random.between(25.0, 80.0), random.between(0.08, 0.6)});
        }
        const Sketch sketch = starOf(arms);
        const std::vector<Region> masonry = masonryOf(sketch);
        ASSERT_EQ(masonry.size(), 1U) << run;
        ASSERT_TRUE(masonry[0].holes.empty()) << run;
        const Polygon outdoors =
            clipped(clipped(rectangle({}, {1.0, 0.0}, 4.0, 4.0), first.face(-1.0).flipped()), last.face(1.0).flipped());
        double free = 0.0;
        for (const Region& part : difference({outdoors}, masonry[0].rings())) {
            free += part.area();
        }
        // A thick wall in line with a thin one ends in a step, which may stand out.
        const bool hasStep = std::ranges::any_of(arms | std::views::drop(2), [&](const Arm& arm) {
            return nearlyParallel(arm.away(), first.away()) || nearlyParallel(arm.away(), last.away());
        });
        ASSERT_TRUE(hasStep || std::abs(free - signedArea(outdoors)) < 1e-5) << run;
        ASSERT_NEAR(sketch.footprint(), masonry[0].area(), kSpeck) << run;
    }
}

TEST(StarJoins, AnyStarIsOnePieceThatHoldsEachWallsMiddle) {
    Random random(18);
    for (int run = 0; run < 300; ++run) {
        std::vector<Arm> arms;
        double degrees = random.between(0.0, 15.0);
        while (degrees < 345.0 && arms.size() < 6) {
            arms.push_back({degrees, random.between(0.08, 0.6)});
            degrees += random.between(15.0, 160.0);
        }
        const Sketch sketch = starOf(arms);
        const std::vector<Region> masonry = masonryOf(sketch);
        ASSERT_EQ(masonry.size(), 1U) << run;
        ASSERT_TRUE(masonry[0].holes.empty()) << run;
        for (const Arm& arm : arms) {
            for (const double station : {0.0, 0.03, 0.1, 0.3, 1.0}) {
                ASSERT_TRUE(isInMasonry(sketch.building(), atHeight(arm.away() * station, 1.0))) << run;
            }
        }
        ASSERT_NEAR(sketch.footprint(), masonry[0].area(), kSpeck) << run;
    }
}

TEST(StarJoins, AThinWallThatContinuesAThickCornerLeavesItWhole) {
    for (const double degrees : {175.0, 180.0, 185.0}) {
        const Sketch sketch = starOf({{0.0, 0.4}, {90.0, 0.4}, {degrees, 0.1}});
        EXPECT_TRUE(isInMasonry(sketch.building(), {-0.19, 1.0, -0.19})) << degrees;
    }
}

}  // namespace
}  // namespace clearspan::test
