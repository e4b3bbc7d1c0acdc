#include "core/derive/wall_section.h"
#include "core/edit/elements.h"
#include "core/query/tape.h"
#include "core/query/walk.h"
#include "tests/support/storeys.h"

namespace clearspan::test {
namespace {

/// A room of 4 × 3 whose north wall is 0.2 thick, with its inner face at z = 0.
class Linings : public testing::Test {
protected:
    Linings() { restart(); }

    void restart() {
        sketch = Sketch();
        addClearRoom(sketch, sketch.level(), {.size = {4.0, 3.0}}, {.thickness = 0.2});
    }
    WallId line(double cavity, double height = 2.5) {
        return sketch.wall({0.0, cavity + 0.0375}, {4.0, cavity + 0.0375}, 0.075, height);
    }
    OpeningId window(double z = -0.1) { return sketch.opening({2.0, z}, OpeningKind::Window, 1.2, 1.0, 0.9); }

    bool isOpenAt(double x, double y) const {
        return !measure(sketch.plan(), sketch.building(), {x, y, 2.0}, {x, y, -2.0}, false).clipped;
    }
    bool isOpenOnPlan() const {
        const std::vector<WallId> walls = sketch.building().wallsOver(sketch.level(), sketch.building().bounds());
        const std::vector<Region> left = difference({rectangle({2.0, 0.0}, {1.0, 0.0}, 1.2, 2.0)},
                                                    ringsOf(sectionOf(sketch.plan(), sketch.building(), walls)));
        return left.size() == 1 && std::abs(left[0].area() - 2.4) < 1e-5;
    }
    double scheduled(ScheduleKind kind, const std::string& key) const {
        return numberIn(scheduleOf(sketch.plan(), sketch.building(), kind), key).value();
    }

    Sketch sketch;
};

TEST_F(Linings, AWindowGoesThroughBothWhicheverComesFirstOrHoldsIt) {
    for (const double cavity : {0.0, 0.025, 0.06, 0.1}) {
        for (int order = 0; order < 3; ++order) {
            SCOPED_TRACE(testing::Message() << "cavity " << cavity << ", order " << order);
            restart();
            if (order == 0) {
                window();
            }
            line(cavity);
            if (order > 0) {
                window(order == 1 ? -0.1 : cavity + 0.0375);
            }
            EXPECT_TRUE(isOpenAt(1.41, 0.91) && isOpenAt(2.59, 1.89));
            EXPECT_FALSE(isOpenAt(1.39, 1.4) || isOpenAt(2.0, 1.91));
            EXPECT_NEAR(sketch.span({2.0, 1.4, cavity + 0.05}, {1.0, 0.0, 0.0}), 1.2, 1e-9);
            EXPECT_TRUE(isOpenOnPlan());
            const double depth = 3.0 - cavity - 0.075;
            EXPECT_THAT(sketch.roomAreas(), testing::ElementsAre(testing::DoubleNear(4.0 * depth, 1e-6)));
            EXPECT_NEAR(scheduled(ScheduleKind::Openings, "wall"), 0.275 + cavity, 1e-9);
            EXPECT_NEAR(scheduled(ScheduleKind::Rooms, "wallArea"), (8.0 + 2.0 * depth) * 2.5 - 1.2, 1e-4);
            expectEqualsRebuild(sketch.document);
            sketch.document.undo();
            expectEqualsRebuild(sketch.document);
        }
    }
}

TEST_F(Linings, AWallFurtherOffIsNoLining) {
    line(0.11);
    window();
    EXPECT_FALSE(isOpenAt(2.0, 1.4));
}

TEST_F(Linings, TheHoleFollowsOneLiningAfterAnotherOnBothSides) {
    window();
    line(0.2);
    EXPECT_FALSE(isOpenAt(2.0, 1.4));
    sketch.wall({0.5, -0.35}, {3.5, -0.35}, 0.1);
    const WallId between = line(0.05);
    EXPECT_TRUE(isOpenAt(2.0, 1.4) && isOpenOnPlan());
    EXPECT_NEAR(scheduled(ScheduleKind::Openings, "wall"), 0.675, 1e-9);
    expectEqualsRebuild(sketch.document);
    edit(sketch.document, "Lower", [&](Transaction& t) {
        t.plan().modify(between, [](Wall& wall) { wall.start.height = wall.finish.height = 0.5; });
    });
    EXPECT_FALSE(isOpenAt(2.0, 1.4));
    expectEqualsRebuild(sketch.document);
}

TEST_F(Linings, ALedgeUnderTheSillIsLeftWholeAndTheWallOverItCounts) {
    line(0.01, 0.8);
    window();
    const std::vector<Region> ledge =
        sectionOf(sketch.plan(), sketch.building(),
                  {sketch.building().wallsOver(sketch.level(), Bounds::around({2.0, 0.0, 0.05}, 0.0)).back()});
    EXPECT_GE(ledge.at(0).area(), 4.0 * 0.075 - 1e-6);
    EXPECT_NEAR(scheduled(ScheduleKind::Openings, "wall"), 0.2, 1e-9);
    EXPECT_NEAR(scheduled(ScheduleKind::Rooms, "wallArea"), 35.0 - 1.2 - 2.0 * 0.085 * 0.8, 1e-4);
}

TEST_F(Linings, ACavityAllRoundIsNoRoomAndGapsAreToTheLinedCorners) {
    const OpeningId id = window();
    addClearRoom(sketch, sketch.level(), {.corner = {0.5, 0.5}, .size = {3.0, 2.0}}, {.thickness = 0.4});
    EXPECT_THAT(sketch.roomAreas(), testing::ElementsAre(6.0));
    Subject inside = subjectOf(sketch.plan(), sketch.building(), ElementRef::of(id));
    inside.side = placeOf(sketch.plan(), id).along.x > 0.0 ? Side::Right : Side::Left;
    EXPECT_NEAR(dimensionCalled(sketch, inside, "gap left").value, 0.9, 1e-9);
    EXPECT_NEAR(dimensionCalled(sketch, inside, "gap right").value, 0.9, 1e-9);
}

TEST_F(Linings, AWindowCannotOverlapOneInTheOtherLeafNorLookAtAPartitionsEnd) {
    line(0.05);
    window();
    EXPECT_NE(refusalOf([&] { sketch.opening({2.5, 0.0875}, OpeningKind::Window, 1.2, 1.0, 0.9); }), "");
    EXPECT_NE(refusalOf([&] { sketch.wall({2.0, 0.125}, {2.0, 3.0}); }), "");
}

TEST_F(Linings, AWalkerUpstairsCrossesTheCavityInADoorway) {
    const LevelId upstairs = addStorey(sketch, 2.62);
    addClearRoom(sketch, upstairs, {.size = {4.0, 3.0}});
    edit(sketch.document, "Lined partition", [&](Transaction& t) {
        addWall(t, upstairs, {0.0, 1.5}, {4.0, 1.5}, 0.1, 2.5);
        addWall(t, upstairs, {0.0, 1.6875}, {4.0, 1.6875}, 0.075, 2.5);
        addOpening(t, upstairs, {2.0, 1.5}, {.width = 0.9});
    });
    EXPECT_THAT(walk(sketch.plan(), sketch.building(), {2.0, 2.62, 0.5}, {0.0, 2.0}), isNear(Vec3(2.0, 2.62, 2.5)));
}

}  // namespace
}  // namespace clearspan::test
