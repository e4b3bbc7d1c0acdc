#include "core/io/sh3d/sh3d.h"
#include "core/derive/box_place.h"
#include "core/edit/boxes.h"
#include "core/edit/wall_graph.h"
#include "core/query/anchor.h"
#include "core/query/ray_cast.h"
#include "core/query/tape.h"
#include "tests/support/drawings.h"
#include "tests/support/files.h"
#include "tests/support/imported.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class SweetHome : public Imported {
protected:
    void load(const std::string& content) {
        // A table: a top on one leg, which is at its left, front corner.
        const std::string table = objBlock({0, 9, 0}, {10, 10, 10}) + objBlock({0, 0, 9}, {1, 9, 10}, "leg");
        take(importSweetHome(zipped({{"0", "not a model"},
                                     {"1/table.obj", "mtllib table.mtl\n" + table},
                                     {"1/table.mtl", "newmtl leg\nKd 1 0 0\n"},
                                     {"2", twoPixelPng()},
                                     {"Home.xml", homeXml(content)}})));
    }

    static std::string tableXml(const std::string& attributes, const std::string& inside = "") {
        return "<pieceOfFurniture model='1/table.obj' width='200' depth='100' height='80' " + attributes + ">" +
               inside + "</pieceOfFurniture>";
    }

    /// The height of what is seen, looking up from below.
    double undersideAt(Vec2 point) const {
        return castSight(sketch.building(), {atHeight(point, -1.0), kUp}, {}, [](const Solid& /*any*/) { return true; })
            .value()
            .point.y;
    }

    static std::string roomXml(const std::string& attributes, Vec2 low, Vec2 high) {
        std::string xml = "<room " + attributes + ">";
        for (const Vec2 point : {low, Vec2(low.x, high.y), high, Vec2(high.x, low.y)}) {
            xml += "<point x='" + std::to_string(point.x) + "' y='" + std::to_string(point.y) + "'/>";
        }
        return xml + "</room>";
    }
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
    EXPECT_THAT(sketch.building().boundsOf(sketch.plan().all<Box>().begin()->first).low, isNear(Vec3(0.55, 2.67, 1.0)));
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

TEST_F(SweetHome, LevelsAtOneHeightAreLayersOfOneFloor) {
    const auto level = [](const std::string& id, const std::string& rest) {
        return "<level id='" + id + "' name='" + id + "' floorThickness='12' height='250' " + rest + "/>";
    };
    load(level("Rooms", "elevation='0'") + level("Walls", "elevation='0' elevationIndex='1'") +
         level("Idea", "elevation='0' elevationIndex='2' viewable='false'") + level("Up", "elevation='262'") +
         fourWallsXml("level='Walls'") + roomXml("level='Rooms' name='Kitchen'", {0.0, 0.0}, {400.0, 300.0}) +
         "<wall level='Idea' xStart='200' yStart='0' xEnd='200' yEnd='300' thickness='10'/>"
         "<doorOrWindow level='Rooms' name='Door' x='100' y='-10' width='80' depth='20' height='200'/>");
    EXPECT_EQ(plan().all<Level>().size(), 2U);
    EXPECT_EQ(plan()[sketch.level()].name, "Walls");
    EXPECT_THAT(areasByName(), ElementsAre(std::pair("Kitchen", 12.0)));
    EXPECT_EQ(openings(OpeningKind::Door).size(), 1U);
    EXPECT_THAT(warnings, AllOf(Contains(HasSubstr("Merged 1 layer")), Contains(HasSubstr("\"Idea\""))));
}

TEST_F(SweetHome, AThinDoorAgainstAWallIsInIt) {
    load(fourWallsXml() +
         "<doorOrWindow name='Door' x='200' y='0.2' width='80' depth='0.1' height='200'/>"
         "<doorOrWindow name='Window' x='422' y='150' angle='1.5707964' width='90' depth='0' height='100' "
         "elevation='90'/>"
         "<doorOrWindow name='Wardrobe door' x='200' y='240' width='60' depth='2' height='200'/>");
    EXPECT_EQ(openings(OpeningKind::Door).at(0).width, 0.8);
    EXPECT_EQ(openings(OpeningKind::Window).at(0).width, 0.9);
    ASSERT_EQ(plan().all<Box>().size(), 1U);
    EXPECT_EQ(plan().all<Box>().begin()->second.name, "Wardrobe door");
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

TEST_F(SweetHome, ADimensionLineReadsFromFaceToFaceAboveTheBaseboards) {
    const std::string boards =
        " thickness='10' height='250'><baseboard attribute='leftSideBaseboard' thickness='2' height='10'/>"
        "<baseboard attribute='rightSideBaseboard' thickness='2' height='10'/></wall>";
    load("<wall xStart='0' yStart='0' xEnd='400' yEnd='0'" + boards +
         "<wall xStart='400' yStart='0' xEnd='400' yEnd='300'" + boards +
         "<wall xStart='400' yStart='300' xEnd='0' yEnd='300'" + boards +
         "<wall xStart='0' yStart='300' xEnd='0' yEnd='0'" + boards +
         "<dimensionLine xStart='5' yStart='150' xEnd='395' yEnd='150' offset='20'/>"
         "<dimensionLine xStart='6' yStart='5' xEnd='6' yEnd='295' offset='0'/>");
    std::vector<double> lengths;
    for (const Measurement& kept : std::views::values(plan().all<Measurement>())) {
        const TapeReading reading = readingOf(plan(), sketch.building(), kept);
        EXPECT_FALSE(reading.clipped);
        lengths.push_back(reading.metres);
    }
    EXPECT_THAT(lengths, testing::ElementsAre(testing::DoubleNear(3.9, 1e-6), testing::DoubleNear(2.9, 1e-6)));
}

TEST_F(SweetHome, WhatIsLeftOutIsReported) {
    load(
        "<wall xStart='1' yStart='1' xEnd='1' yEnd='1' thickness='10'><texture attribute='leftSideTexture' "
        "image='9'/></wall><dimensionLine/><dimensionLine/><light model='0' x='0' y='0' width='1' depth='1' "
        "height='1'/>");
    EXPECT_THAT(warnings, testing::UnorderedElementsAre(HasSubstr("1 wall"), HasSubstr("1 texture"),
                                                        HasSubstr("2 labels, lines"), HasSubstr("only OBJ")));
    EXPECT_FALSE(plan().all<Box>().begin()->second.appearance);
}

TEST_F(SweetHome, ModelsFillTheirBoxesTurnedAndMirrored) {
    load(tableXml("x='0' y='0'") + tableXml("x='500' y='0' modelMirrored='true'") +
         tableXml("x='1000' y='0' angle='1.5707964'") + tableXml("x='1500' y='0' modelRotation='1 0 0 0 0 -1 0 1 0'"));
    EXPECT_NEAR(undersideAt({-0.9, 0.45}), 0.0, 1e-6);
    EXPECT_NEAR(undersideAt({0.9, 0.45}), 0.72, 1e-6);
    EXPECT_NEAR(undersideAt({5.9, 0.45}), 0.0, 1e-6);
    EXPECT_NEAR(undersideAt({9.55, -0.9}), 0.0, 1e-6);
    EXPECT_NEAR(undersideAt({15.5, 0.45}), 0.0, 1e-6) << "on its side, the top is at the front";
    EXPECT_TRUE(warnings.empty());
}

TEST_F(SweetHome, ColoursAndTexturesAreKeptAndSavedOnce) {
    const std::string texture = "<texture image='2' width='20' height='10' attribute=";
    load("<wall xStart='0' yStart='900' xEnd='100' yEnd='900' thickness='10'>" + texture +
         "'rightSideTexture'/></wall>" + tableXml("name='a' x='0' y='0'", "<material name='white' color='FF0000FF'/>") +
         tableXml("name='b' x='300' y='0'", texture + "''/>"));
    const std::vector<Material> materials = plan()[boxNamed("a")].appearance.value().materials;
    EXPECT_EQ(materials.at(0).colour, Colour{0x0000FF});
    EXPECT_EQ(materials.at(1).colour, Colour{0xFF0000});
    EXPECT_THAT(plan().all<Wall>().begin()->second.right.texture.value().size, isNear(Vec2(0.2, 0.1)));
    const QByteArray saved = QByteArray::fromStdString(sketch.saved());
    EXPECT_EQ(saved.count(QByteArray::fromStdString(twoPixelPng()).toBase64()), 1);
    EXPECT_EQ(saved.count("triangles"), 2) << "one model of two parts";
}

TEST_F(SweetHome, AGroupMovesAsOneUntilItIsUngrouped) {
    load("<furnitureGroup name='Set' angle='1.5707964'>" + tableXml("name='a' x='0' y='0'") +
         tableXml("name='b' x='300' y='100'") + "</furnitureGroup>");
    edit(sketch.document, "Move", [&](Transaction& transaction) {
        moveBox(transaction, boxNamed("Set"), {1.0, 0.0, 0.0});
    });
    edit(sketch.document, "Ungroup", [&](Transaction& transaction) { ungroup(transaction, boxNamed("Set")); });
    EXPECT_EQ(plan().all<Box>().size(), 2U);
    EXPECT_THAT(blockOf(plan(), boxNamed("b")).at({1.0, 0.0, 1.0}), isNear(Vec3(5.0, 0.0, 1.5)));
    expectEqualsRebuild(sketch.document);
}

TEST_F(SweetHome, ADoorWearsItsModelWhereThePieceStood) {
    load(fourWallsXml() +
         "<doorOrWindow name='Door' model='1/table.obj' x='200' y='-5' width='90' depth='30' height='200' "
         "modelMirrored='true'/>");
    const Skin& skin = sketch.building().bodyOf(plan().all<Opening>().begin()->first)->skins.at(0);
    EXPECT_THAT(skin.at(Vec3(0.0)), isNear(Vec3(2.45, 0.0, -0.2)));
    EXPECT_THAT(skin.at(Vec3(1.0)), isNear(Vec3(1.55, 2.0, 0.1)));
}

TEST_F(SweetHome, LabelsLinesAndBackgroundsArrive) {
    load(fourWallsXml() +
         "<label x='50' y='60'><text>Damp &lt;b&gt;</text></label><dimensionLine xStart='0' yStart='0' xEnd='400' "
         "yEnd='0' offset='30'/><dimensionLine xStart='-10' yStart='0' xEnd='410' yEnd='0' offset='-50'/>"
         "<polyline><point x='0' y='0'/><point x='5' y='5'/></polyline>"
         "<backgroundImage image='2' scaleDistance='500' scaleDistanceXStart='0' scaleDistanceYStart='0' "
         "scaleDistanceXEnd='1' scaleDistanceYEnd='0' xOrigin='100' yOrigin='50'/>");
    EXPECT_EQ(plan().all<Note>().begin()->second.text, "Damp <b>");
    EXPECT_EQ(plan().all<Linework>().begin()->second.strokes->size(), 2U);
    EXPECT_EQ(plan().all<Linework>().begin()->second.captions->at(0).text, "420.0")
        << "centre line to centre line is no measurement";
    EXPECT_EQ(plan().all<Tracing>().begin()->second.width, 10.0);
    EXPECT_THAT(plan().all<Tracing>().begin()->second.corner, isNear(Vec2(-1.0, -0.5)));
    sketch.setSpan({1.0, 1.0, 1.0}, {1.0, 0.0, 0.0}, 4.5);
    EXPECT_EQ(readingOf(plan(), sketch.building(), plan().all<Measurement>().begin()->second).metres, 4.5);
}

TEST_F(SweetHome, ACutOffHomeXmlKeepsItsWholeElements) {
    std::string walls;
    for (int i = 0; i < 300; ++i) {
        walls += "<wall xStart='0' xEnd='100' thickness='10' yStart='" + std::to_string(97 * i) + "' yEnd='" +
                 std::to_string(97 * i) + "'/>";
    }
    const std::string whole = zipped({{"Home.xml", homeXml(walls)}});
    take(importSweetHome(whole.substr(0, whole.size() / 2)));
    EXPECT_THAT(plan().all<Wall>().size(), AllOf(testing::Gt(50U), testing::Lt(300U)));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("only the first part")));
}

TEST_F(SweetHome, DamageIsNamed) {
    const std::string whole = zipped({{"Home.xml", homeXml(fourWallsXml())}});
    EXPECT_THAT(refusalOf([&] { importSweetHome(whole.substr(0, 100)); }), HasSubstr("cut short"));
    EXPECT_THAT(refusalOf([&] { importSweetHome(zipped({{"Home", "x"}})); }), HasSubstr("not a serialised home"));
    EXPECT_THAT(refusalOf([&] { importSweetHome(zipped({{"readme", "x"}})); }), HasSubstr("no Sweet Home 3D home"));
    EXPECT_THAT(refusalOf([&] { load("<label></room>"); }), HasSubstr("mismatch"));
    EXPECT_THAT(refusalOf([&] { load(fourWallsXml("level='x'")); }), HasSubstr("does not define"));
}

TEST(SweetHomeFaults, AnElementWithABadNumberIsLeftOutAndNamed) {
    const std::string piece = "<pieceOfFurniture y='100' width='50' depth='50' height='50' x=";
    const LoadedPlan loaded =
        importSweetHome(zipped({{"Home.xml", homeXml("<wall yStart='0'/>" + fourWallsXml() + "<furnitureGroup>" +
                                                     piece + "'NaN'/>" + piece + "'100'/></furnitureGroup>")}}));
    EXPECT_EQ(loaded.plan.all<Wall>().size(), 4U);
    EXPECT_EQ(loaded.plan.all<Box>().size(), 1U);
    EXPECT_THAT(textsOf(loaded.notices), Contains(AllOf(HasSubstr("line 3"), HasSubstr("no xStart"))));
    EXPECT_THAT(textsOf(loaded.notices), Contains(HasSubstr("NaN")));
}

}  // namespace
}  // namespace clearspan::test
