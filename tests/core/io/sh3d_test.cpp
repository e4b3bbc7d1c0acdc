#include "core/io/sh3d/sh3d.h"
#include "core/edit/wall_graph.h"
#include "core/query/tape.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class SweetHome : public testing::Test {
protected:
    void load(const std::string& content) {
        LoadedPlan loaded = importSweetHome(zipped({{"0", "a model"}, {"Home.xml", homeXml(content)}}));
        warnings = loaded.warnings;
        sketch.document.reset(std::move(loaded.plan));
    }
    std::map<std::string, double> areasByName() const {
        std::map<std::string, double> areas;
        for (const auto& [id, room] : sketch.building().rooms()) {
            areas[room.name] = std::round(room.clear.area() * 1e4) / 1e4;
        }
        return areas;
    }
    static std::string roomXml(const std::string& attributes, Vec2 low, Vec2 high) {
        std::string xml = "<room " + attributes + ">";
        for (const Vec2 point : {low, Vec2(low.x, high.y), high, Vec2(high.x, low.y)}) {
            xml += "<point x='" + std::to_string(point.x) + "' y='" + std::to_string(point.y) + "'/>";
        }
        return xml + "</room>";
    }

    Sketch sketch;
    std::vector<std::string> warnings;
};

TEST_F(SweetHome, WallsBecomeAJoinedRoom) {
    load(fourWallsXml() + roomXml("name='Caf&#233; &lt;b&gt;'", {1.0, -1.0}, {399.0, 302.0}));
    EXPECT_EQ(sketch.plan().all<Joint>().size(), 4U);
    EXPECT_THAT(areasByName(), ElementsAre(std::pair("Café <b>", 12.0)));
    EXPECT_EQ(sketch.span({1.0, 1.0, 1.0}, kUp), 2.5);
    EXPECT_TRUE(warnings.empty());
}

TEST_F(SweetHome, APositiveArcBulgesUpThePage) {
    load("<wall xStart='0' yStart='0' xEnd='4E2' yEnd='0' thickness='10' arcExtent='3.14159265'/>");
    EXPECT_TRUE(isInMasonry(sketch.building(), {2.0, 1.0, -2.0}));
}

TEST_F(SweetHome, DoorsFindTheirWallEvenInGroups) {
    load(fourWallsXml() +
         "<furnitureGroup name='g'><doorOrWindow name='Door' x='409' y='100' angle='1.5707964' width='90' depth='14' "
         "height='205'/></furnitureGroup>"
         "<doorOrWindow name='Window' x='200' y='-10' elevation='90' width='100' depth='20' height='120' "
         "wallWidth='0.8' wallLeft='0.2' modelMirrored='true'/>"
         "<doorOrWindow name='Stray' x='200' y='150' width='90' depth='10' height='205'/>"
         "<doorOrWindow name='Hidden' visible='false' x='200' y='310' width='90' depth='20' height='205'/>");
    const auto& openings = sketch.plan().all<Opening>();
    ASSERT_EQ(openings.size(), 2U);
    EXPECT_THAT(centreOf(sketch.plan(), openings.begin()->first), isNear(Vec2(4.1, 1.0)));
    EXPECT_THAT(centreOf(sketch.plan(), openings.rbegin()->first), isNear(Vec2(1.9, -0.1)));
    EXPECT_EQ(openings.rbegin()->second.kind, OpeningKind::Window);
    EXPECT_EQ(openings.rbegin()->second.width, 0.8);
    EXPECT_THAT(warnings, AllOf(Contains(HasSubstr("in no wall")), Contains(HasSubstr("1 hidden piece"))));
}

TEST_F(SweetHome, FurnitureIsNamedBoxesOnItsLevel) {
    load(
        "<level id='b' name='Up' elevation='262' floorThickness='12' height='250'/><level id='a' name='Down' "
        "elevation='-10' floorThickness='12' height='250'/>"
        "<pieceOfFurniture level='b' name='Sofa' x='100' y='200' elevation='5' angle='1.5707964' width='200' "
        "depth='90' height='80'/>"
        "<light level='a' name='Tilted' x='0' y='0' width='10' depth='10' height='100' pitch='1' widthInPlan='10' "
        "depthInPlan='90' heightInPlan='60'/>");
    const Box sofa = sketch.plan().all<Box>().begin()->second;
    EXPECT_EQ(sketch.plan()[sketch.level()].name, "Down");
    EXPECT_EQ(sofa.name, "Sofa");
    EXPECT_EQ(sofa.angle, 90.0);
    EXPECT_THAT(sketch.building().boundsOf(ElementRef::of(sketch.plan().all<Box>().begin()->first)).low,
                isNear(Vec3(0.55, 2.67, 1.0)));
    EXPECT_THAT(sketch.plan().all<Box>().rbegin()->second.size, isNear(Vec3(0.1, 0.6, 0.9)));
}

TEST_F(SweetHome, RoomsWithoutWallsGetSeparators) {
    load(fourWallsXml() + roomXml("name='Living'", {0.0, 0.0}, {250.0, 300.0}) +
         roomXml("name='Kitchen'", {250.0, 0.0}, {400.0, 300.0}) +
         roomXml("name='Terrace' ceilingVisible='false'", {0.0, 321.0}, {400.0, 520.0}));
    EXPECT_THAT(areasByName(),
                ElementsAre(std::pair("Kitchen", 4.5), std::pair("Living", 7.5), std::pair("Terrace", 8.0)));
}

TEST_F(SweetHome, ARailingThatMissesTheHouseStillBoundsItsBalcony) {
    load(fourWallsXml() +
         "<wall xStart='0' yStart='322' xEnd='0' yEnd='420' thickness='4' height='100'/><wall xStart='0' yStart='420' "
         "xEnd='300' yEnd='420' thickness='4' height='100'/>"
         "<wall xStart='300' yStart='420' xEnd='300' yEnd='322' thickness='4' height='100'/>" +
         roomXml("name='Balcony'", {2.0, 320.0}, {298.0, 418.0}));
    EXPECT_NEAR(areasByName().at("Balcony"), 2.9, 0.01);
}

TEST_F(SweetHome, AGalleryLeavesTheRestOfItsLevelOpen) {
    load(
        "<level id='a' name='Down' elevation='0' floorThickness='12' height='250'/><level id='b' name='Up' "
        "elevation='262' floorThickness='12' height='250'/>" +
        fourWallsXml("level='a'") + fourWallsXml("level='b'") +
        roomXml("level='a' ceilingVisible='false'", {0.0, 0.0}, {400.0, 300.0}) +
        roomXml("level='b' name='Gallery'", {0.0, 0.0}, {150.0, 300.0}) +
        roomXml("level='b' floorVisible='false'", {150.0, 0.0}, {400.0, 300.0}));
    EXPECT_NEAR(sketch.span({1.0, 1.0, 1.0}, kUp), 2.5, 1e-9);
    EXPECT_NEAR(sketch.span({3.0, 1.0, 1.0}, kUp), 5.12, 1e-9);
}

TEST_F(SweetHome, WhatIsLeftOutIsReported) {
    load(
        "<wall xStart='1' yStart='1' xEnd='1' yEnd='1' thickness='10'/><label x='0' "
        "y='0'><text>Hi</text></label><dimensionLine/><dimensionLine/>");
    EXPECT_THAT(warnings, testing::UnorderedElementsAre(HasSubstr("1 wall"), HasSubstr("1 text label"),
                                                        HasSubstr("2 dimension lines")));
}

TEST_F(SweetHome, DamageIsNamed) {
    const std::string whole = zipped({{"Home.xml", homeXml(fourWallsXml())}});
    EXPECT_THAT(refusalOf([&] { importSweetHome(whole.substr(0, 100)); }), HasSubstr("cut short"));
    EXPECT_THAT(refusalOf([&] { importSweetHome(zipped({{"Home", "x"}})); }), HasSubstr("5.3"));
    EXPECT_THAT(refusalOf([&] { importSweetHome(zipped({{"readme", "x"}})); }), HasSubstr("no Sweet Home 3D home"));
    EXPECT_THAT(refusalOf([&] { load("<wall yStart='0'>"); }), AllOf(HasSubstr("line 3"), HasSubstr("no xStart")));
    EXPECT_THAT(refusalOf([&] { load("<wall xStart='NaN' yStart='0' xEnd='1' yEnd='1' thickness='10'/>"); }),
                HasSubstr("NaN"));
    EXPECT_THAT(refusalOf([&] { load("<label></room>"); }), HasSubstr("mismatch"));
    EXPECT_THAT(refusalOf([&] { load(fourWallsXml("level='x'")); }), HasSubstr("does not define"));
}

}  // namespace
}  // namespace clearspan::test
