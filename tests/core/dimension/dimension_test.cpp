#include "core/annotation/layout.h"
#include "core/editor/cameras/orbit.h"
#include "core/query/wall_face.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::HasSubstr;

class Dimensions : public testing::Test {
protected:
    void selectWall(WallId wall, Vec2 point) {
        selection = {kKindOf<Wall>, wall.value, sketch.level(), atHeight(point, 1.0),
                     sideFacing(sketch.plan(), wall, point)};
    }
    Dimension named(const std::string& name) const {
        for (const Dimension& dimension : dimensionsOf(sketch.plan(), sketch.building(), selection)) {
            if (nameOf(dimension.name) == name) {
                return dimension;
            }
        }
        throw std::logic_error("No dimension is called " + name);
    }
    void type(const std::string& name, double metres) {
        const Dimension dimension = named(name);
        edit(sketch.document, "Type", [&](Transaction& t) {
            dimension.set(t, selection, {metres, dimension.movable.at(0)});
        });
    }

    Sketch sketch;
    RoomWalls walls = addRoomR(sketch);
    Subject selection;
};

TEST_F(Dimensions, AWallIsAsLongAsTheFaceThatWasClicked) {
    sketch.wall({-0.18, 4.05}, {3.0, 4.05});
    selectWall(walls.west, {0.0, 8.0});
    EXPECT_EQ(named("length").value, 6.4);
    EXPECT_EQ(named("clear in front").value, 5.15);
    selectWall(walls.west, {-0.36, 8.0});
    EXPECT_EQ(named("length").value, 11.22) << "outside, the face runs on past the joint";
}

TEST_F(Dimensions, ThickeningHoldsTheClickedFace) {
    selectWall(walls.west, {0.0, 3.0});
    type("thickness", 0.4);
    EXPECT_EQ(sketch.span({2.0, 1.2, 3.0}, {1.0, 0.0, 0.0}), 5.15);
    EXPECT_NEAR(sketch.footprint(), 5.8 * 11.22 - 54.075, 1e-9);
    sketch.setSpan({2.0, 1.2, 3.0}, {0.0, 0.0, 1.0}, 10.0);
    EXPECT_NEAR(sketch.footprint(), 5.8 * 10.72 - 51.5, 1e-9);
}

TEST_F(Dimensions, AStubsFreeEndMovesWhicheverWayItWasDrawn) {
    for (const double z : {2.0, 6.0}) {
        const Vec2 root(-0.18, z);
        const Vec2 tip(1.0, z);
        selectWall(z == 2.0 ? sketch.wall(root, tip) : sketch.wall(tip, root), {0.5, z + 0.05});
        EXPECT_EQ(named("length").value, 1.0);
        type("length", 0.9);
        EXPECT_NEAR(sketch.span({2.0, 1.2, z}, {1.0, 0.0, 0.0}), 4.25, 1e-9);
    }
}

TEST_F(Dimensions, ADoorsGapsRunToTheCorners) {
    const OpeningId door = sketch.opening({-0.18, 1.3175}, OpeningKind::Door, 0.915);
    selection = {kKindOf<Opening>, door.value, sketch.level(), {}, sideFacing(sketch.plan(), walls.west, {1.0, 1.0})};
    EXPECT_EQ(named("gap right").value, 0.86);
    EXPECT_EQ(named("gap left").value, 8.725);
    type("gap right", 0.4);
    EXPECT_EQ(named("gap right").value, 0.4);
    EXPECT_EQ(named("gap left").value, 9.185);
    EXPECT_EQ(named("width").value, 0.915);
    EXPECT_THAT(refusalOf([&] { type("gap right", 10.0); }), HasSubstr("corner"));
    EXPECT_THAT(refusalOf([&] { type("height", 2.7); }), HasSubstr("10.0 cm above its wall"));
}

TEST_F(Dimensions, AWallTooShortForItsDoorIsRefused) {
    const WallId wall = sketch.wall({-0.18, 3.0}, {3.0, 3.0});
    sketch.opening({2.0, 3.0}, OpeningKind::Door, 0.9);
    selectWall(wall, {0.5, 3.05});
    EXPECT_THAT(refusalOf([&] { type("length", 0.8); }), HasSubstr("door"));
}

TEST_F(Dimensions, ABoxKeepsItsOtherFaceAndATypedValueExactly) {
    selection = {kKindOf<Box>, sketch.box({1.0, 0.0, 2.0}, {1.0, 0.8, 0.5}).value, sketch.level()};
    type("width", 1.23456);
    EXPECT_EQ(named("width").value, 1.23456);
    EXPECT_EQ(named("gap left").value, 0.5);
    type("gap behind", 0.0);
    EXPECT_EQ(named("gap in front").value, 10.0);
    EXPECT_THAT(refusalOf([&] { type("gap behind", 10.1); }), HasSubstr("10.0 cm into the wall"));
    EXPECT_THAT(refusalOf([&] { type("depth", 0.0); }), HasSubstr("at least"));
}

TEST_F(Dimensions, TurningACornerHoldsItAndTheOtherWallsKeepTheirAngles) {
    const OpeningId door = sketch.opening({2.0, -0.18}, OpeningKind::Door, 0.9);
    selectWall(walls.north, {3.0, 0.0});
    EXPECT_EQ(named("corner left").value, 90.0);
    const double gap = 2.0 - 0.45;
    type("corner left", 100.0);
    expectEqualsRebuild(sketch.document);
    EXPECT_EQ(named("corner left").value, 100.0);
    EXPECT_EQ(named("corner right").value, 80.0);
    EXPECT_THAT(named("length").at(0.0), isNear(Vec3(0.0)));
    EXPECT_NEAR(named("length").value, 5.15 / std::cos(toRadians(10.0)), 1e-8);
    EXPECT_EQ(sketch.span({2.0, 1.2, 3.0}, {1.0, 0.0, 0.0}), 5.15);
    EXPECT_THAT(refusalOf([&] { type("corner left", 180.0); }), HasSubstr("between"));
    selection = {kKindOf<Opening>, door.value, sketch.level(), {}, selection.side};
    EXPECT_NEAR(named("gap left").value, gap, 1e-8) << "the door turns with its wall";
}

TEST_F(Dimensions, TheOtherWallOfACornerCanTurnInstead) {
    selectWall(walls.north, {3.0, -0.36});
    const Dimension corner = named("corner left");
    edit(sketch.document, "Type", [&](Transaction& t) { corner.set(t, selection, {95.0, End::Finish}); });
    EXPECT_EQ(named("corner left").value, 95.0);
    EXPECT_EQ(named("corner right").value, 90.0);
    EXPECT_NEAR(named("length").value, 5.76, 1e-8);
}

TEST_F(Dimensions, LabelsNeverOverlapFromAnySide) {
    selection = {kKindOf<Box>, sketch.box({2.0, 0.0, 2.0}, {1.6, 0.8, 0.9}).value, sketch.level()};
    const std::vector<Dimension> dimensions = dimensionsOf(sketch.plan(), sketch.building(), selection);
    DimensionLayout layout;
    // High enough to see over the walls.
    Camera camera{{2.0, 9.0, 6.0}, {2.0, 0.4, 2.0}};
    for (int frame = 0; frame < 120; ++frame) {
        camera = orbited(camera, camera.target, {9.0, 0.0});
        std::vector<Rect> taken;
        const std::vector<Dimensional> placed = layout.place(
            annotate(sketch.plan(), sketch.building(), dimensions, false),
            layoutContextOf(sketch.building(), openedAt(sketch.plan(), sketch.level()), camera, {}, estimatedLabelSize),
            taken);
        ASSERT_GE(placed.size(), 3U) << frame;
        for (std::size_t i = 0; i < placed.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                ASSERT_FALSE(placed[i].label.overlaps(placed[j].label)) << frame;
            }
        }
    }
}

TEST(DimensionIds, AreUniqueAndOutlastAnEdit) {
    Sketch house = exampleHouse();
    const auto allIds = [&] {
        std::multiset<DimensionId> ids;
        for (const ElementRef element : house.building().elementsWithin(house.building().bounds())) {
            for (const Dimension& each :
                 dimensionsOf(house.plan(), house.building(), subjectOf(house.plan(), house.building(), element))) {
                ids.insert(each.id());
            }
        }
        return ids;
    };
    const std::multiset<DimensionId> before = allIds();
    EXPECT_GT(before.size(), 200U);
    EXPECT_EQ(std::set(before.begin(), before.end()).size(), before.size());
    house.setSpan({2.5, 1.0, 6.5}, {0.0, 0.0, 1.0}, 10.51);
    EXPECT_TRUE(allIds() == before);
}

}  // namespace
}  // namespace clearspan::test
