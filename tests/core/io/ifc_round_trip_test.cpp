// Plans that are exported as IFC and opened again.
#include <QRegularExpression>
#include "core/derive/stair_shape.h"
#include "core/edit/boxes.h"
#include "core/edit/draw_walls.h"
#include "core/edit/levels.h"
#include "core/edit/presets.h"
#include "core/edit/wall_graph.h"
#include "core/io/ifc/ifc.h"
#include "tests/support/crooked_plans.h"
#include "tests/support/imported.h"

namespace clearspan::test {
namespace {

class IfcRoundTrip : public Imported {
protected:
    static std::string exported(const Sketch& original) {
        return writeIfc(original.plan(), original.building(), {}, "Plan");
    }

    /// The file as a program would write it that leaves out those relations.
    static std::string lacking(const std::string& file, const QString& relations) {
        return QString::fromStdString(file)
            .remove(QRegularExpression("#\\d+=IFCREL(" + relations + ")\\(.*\n"))
            .toStdString();
    }

    void expectSameRooms(const Sketch& original, double tolerance = 1e-4) const {
        ASSERT_EQ(plan().all<Level>().size(), original.plan().all<Level>().size());
        ASSERT_EQ(sketch.building().rooms().size(), original.building().rooms().size());
        const std::vector<LevelId> levels = original.plan().levelsUpward();
        for (const auto& [id, room] : original.building().rooms()) {
            const auto level = static_cast<std::size_t>(std::ranges::find(levels, room.level) - levels.begin());
            const std::optional<RoomId> twin = sketch.building().roomAt(plan().levelsUpward().at(level), room.middle);
            ASSERT_TRUE(twin) << room.title();
            const Room& found = sketch.building().rooms().at(twin.value());
            EXPECT_EQ(found.title(), room.title());
            EXPECT_NEAR(found.clear.area(), room.clear.area(), tolerance) << room.title();
        }
    }

    static void addBoxOfWalls(Sketch& original, LevelId level, Vec2 corner, Vec2 size) {
        edit(original.document, "Room", [&](Transaction& t) {
            addRoom(t, level, {.corner = corner, .size = size}, {0.2, 2.5});
        });
    }
};

TEST_F(IfcRoundTrip, CrookedPlansKeepTheirRooms) {
    for (unsigned seed = 1; seed <= randomRuns(20); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Sketch original{Document(crookedPlan(seed))};
        take(importIfc(exported(original)));
        expectSameRooms(original);
        EXPECT_EQ(plan().all<Opening>().size(), original.plan().all<Opening>().size());
        EXPECT_TRUE(plan().all<Box>().empty());
    }
}

TEST_F(IfcRoundTrip, AWallAtAShallowAngleKeepsItsRoomWhateverTheFileLeavesOut) {
    Sketch original;
    original.wall({0.0, 0.0}, {8.504, 0.0}, 0.2);
    original.wall({8.504, 0.0}, {8.504, 6.486}, 0.2);
    original.wall({8.504, 6.486}, {0.0, 6.486}, 0.2);
    original.wall({0.0, 6.486}, {0.0, 0.0}, 0.36);
    original.wall({0.151, 4.713}, {7.578, 6.393}, 0.36);
    ASSERT_NEAR(original.roomAreas().back(), 44.12, 0.005);
    for (const char* relations : {"NONE", "CONNECTSPATHELEMENTS", "CONNECTSPATHELEMENTS|ASSOCIATESMATERIAL"}) {
        SCOPED_TRACE(relations);
        take(importIfc(lacking(exported(original), relations)));
        expectSameRooms(original);
    }
}

TEST_F(IfcRoundTrip, AFewMillimetresOfATightCurveStayCurved) {
    Sketch original;
    addBoxOfWalls(original, original.level(), {}, {4.0, 3.0});
    edit(original.document, "Sliver", [&](Transaction& t) {
        const Wall sliver{.level = original.level(), .thickness = 0.16, .bulge = 0.012};
        addLooseWall(t.plan(), sliver, {6.0, 1.0}, {6.004, 1.0});
    });
    take(importIfc(exported(original)));
    ASSERT_EQ(plan().all<Wall>().size(), 5U);
    EXPECT_NEAR(plan().all<Wall>().rbegin()->second.bulge, 0.012, 1e-4);
}

TEST_F(IfcRoundTrip, TheExampleHouseKeepsItsLandingWhole) {
    const Sketch house = exampleHouse();
    const std::string file = exported(house);
    EXPECT_THAT(file, testing::HasSubstr("'NetFloorArea',$,$,16.175"));
    take(importIfc(file));
    expectSameRooms(house);
    EXPECT_TRUE(plan().all<Separator>().size() == house.plan().all<Separator>().size());
    EXPECT_NEAR(sketch.span({9.125, 4.0, 7.7}, kUp), house.span({9.125, 4.0, 7.7}, kUp), 1e-6);
}

TEST_F(IfcRoundTrip, EveryFormOfStairKeepsItsWell) {
    for (const StairForm form : {StairForm::Straight, StairForm::L, StairForm::U}) {
        for (const bool mirrored : {false, true}) {
            Sketch original;
            LevelId upstairs;
            edit(original.document, "Level", [&](Transaction& t) { upstairs = addLevelAbove(t, original.level()); });
            addBoxOfWalls(original, original.level(), {}, {5.0, 5.0});
            addBoxOfWalls(original, upstairs, {}, {5.0, 5.0});
            Box stair = stockStair(original.level(), form, original.plan()[upstairs].elevation, 0.9, {});
            stair.position = {2.5, 0.0, 2.5};
            stair.angle = mirrored ? 30.0 : 0.0;
            stair.mirrored = mirrored;
            edit(original.document, "Stair", [&](Transaction& t) { addBox(t, stair); });
            take(importIfc(exported(original)));
            expectSameRooms(original);
            EXPECT_EQ(plan()[boxNamed("Stair")].shape, stair.shape);
        }
    }
}

TEST_F(IfcRoundTrip, IslandsSeparatorsAndLevelsAtOneHeightKeepTheirRooms) {
    Sketch original;
    LevelId twin;
    edit(original.document, "Level", [&](Transaction& t) { twin = t.plan().add(Level{"Proposed"}); });
    addBoxOfWalls(original, original.level(), {}, {7.0, 7.0});
    addBoxOfWalls(original, original.level(), {2.0, 2.0}, {3.0, 3.0});
    addBoxOfWalls(original, twin, {}, {6.0, 4.0});
    edit(original.document, "Rooms", [&](Transaction& t) {
        addSeparator(t, twin, {0.0, 0.03}, {6.0, 2.0});
        t.plan().add(RoomTag{.level = original.level(), .point = {1.0, 1.0}, .name = "Round"});
        t.plan().add(RoomTag{.level = original.level(), .point = {3.0, 3.0}, .name = "Within"});
        t.plan().add(RoomTag{.level = twin, .point = {3.0, 3.0}, .hasFloor = false});
    });
    take(importIfc(exported(original)));
    expectSameRooms(original);
}

TEST_F(IfcRoundTrip, AWallThatRisesPastAFloorDoesNotDivideTheRoomAbove) {
    Sketch original;
    LevelId upstairs;
    edit(original.document, "Level", [&](Transaction& t) { upstairs = addLevelAbove(t, original.level()); });
    addBoxOfWalls(original, original.level(), {}, {5.0, 4.0});
    addBoxOfWalls(original, upstairs, {}, {5.0, 4.0});
    original.wall({2.0, -0.1}, {2.0, 4.1}, 0.1, 3.5);
    take(importIfc(exported(original)));
    expectSameRooms(original);
}

}  // namespace
}  // namespace clearspan::test
