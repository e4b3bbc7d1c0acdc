// What the IFC schema and ISO 10303-21 allow, though few programs write it.
#include <QString>
#include "core/derive/box_place.h"
#include "core/io/ifc/ifc.h"
#include "core/io/ifc/step.h"
#include "core/query/tape.h"
#include "tests/support/ifc_text.h"
#include "tests/support/imported.h"

namespace clearspan::test {
namespace {

class IfcStandard : public Imported {
protected:
    void load() { take(importIfc(ifc.file())); }
    double reach(Vec3 from, Vec3 direction) const {
        return measure(plan(), sketch.building(), from, from + direction * 40.0, false).metres;
    }
    std::vector<double> elevations() const {
        std::vector<double> all;
        for (const LevelId level : plan().levelsUpward()) {
            all.push_back(plan()[level].elevation);
        }
        return all;
    }

    std::string direction(const std::string& ratios) { return ifc.add("IFCDIRECTION((" + ratios + "))"); }
    std::string shape(const std::string& context, const std::string& identifier, const std::string& items) {
        return ifc.add("IFCSHAPEREPRESENTATION(" + context + "," + identifier + ",$,(" + items + "))");
    }
    std::string drawn(const std::string& type, const std::string& name, const std::string& shapes,
                      const std::string& place = "$") {
        return ifc.add(type + "('id',$,'" + name + "',$,$," + place + "," +
                       (shapes.empty() ? "$" : ifc.add("IFCPRODUCTDEFINITIONSHAPE($,$,(" + shapes + "))")) + ",$)");
    }
    std::string mapped(const std::string& item, const std::string& transformation) {
        const std::string source = ifc.add("IFCREPRESENTATIONMAP(" + ifc.axes({}) + "," + shape("$", "$", item) + ")");
        return ifc.add("IFCMAPPEDITEM(" + source + "," + ifc.add(transformation) + ")");
    }
    std::string storeyAt(const std::string& place, const std::string& elevation) {
        return ifc.add("IFCBUILDINGSTOREY('id',$,$,$,$," + place + ",$,$,.ELEMENT.," + elevation + ")");
    }
    void addBuilding(const std::string& place, const std::string& storeys) {
        ifc.relate("IFCRELAGGREGATES", ifc.add("IFCBUILDING('id',$,$,$,$," + place + ",$)"), "(" + storeys + ")");
    }

    IfcText ifc;
};

TEST(StepText, EveryEscapeAndPageIsDecoded) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"(\PB\\S\#azienka)", "Łazienka"},
        {R"(\S\#\PC\\S\!\PD\\S\`\PE\\S\:\PF\\S\G\PG\\S\a\PH\\S\`\PI\\S\p\PA\\S\D)", "£ĦāКاαאğÄ"},
        {R"(\PE\\X\C4)", "Ä"},
        {R"(\X2\53a8623F\X0\ \X4\0001F6C1\X0\\X2\D83DDEC1\X0\)", "厨房 🛁🛁"},
        {R"(\S\' 1; \S\'' 2)", "§ 1; § 2"},
        {R"(\S\')", "§"},
        {R"(\S\'')", "§"},
        {R"(\S\\)", "Ü"},
        {R"(C:\\S\\)", R"(C:\S\)"},
        {"it''s\\N\\ o\r\nne \\X2\\00\nE9\\X0\\", "it's one é"},
        {"K\xFC"
         "che",
         "Küche"},
        {"Küche", "Küche"}};
    for (const auto& [written, meant] : cases) {
        const ifc::StepFile file("ISO-10303-21;#1=A('" + written + "','\\S\\#');#2=A();", Report());
        ASSERT_EQ(file.all("A").size(), 2U) << written;
        EXPECT_EQ(file.all("A")[0][0].text(), meant);
        EXPECT_EQ(file.all("A")[0][1].text(), "£") << "a page lasts only to the end of its string";
    }
}

TEST_F(IfcStandard, CaseAndLineBreaksMeanNothing) {
    ifc = IfcText("IFCSIUNIT(*,.LENGTHUNIT.,.MILLI.,.METRE.)");
    ifc.fourWalls({0.0, 2.5}, "$", 1000.0);
    for (const char* schema : {"IFC2x3", "ifc4", "Ifc4x3_Add2"}) {
        std::string file = QString::fromStdString(ifc.file(schema)).toLower().toStdString();
        for (std::size_t at = 37; at < file.size(); at += 37) {
            file.insert(at, "\r\n");
        }
        take(importIfc(file));
        EXPECT_THAT(sketch.roomAreas(), testing::ElementsAre(12.0)) << schema;
    }
}

TEST_F(IfcStandard, TheWallsDecideHowFarAPlanIsShifted) {
    for (const bool wallsAreFar : {true, false}) {
        ifc = IfcText();
        const std::string near = ifc.placement({10.0, 20.0, 0.0});
        const std::string far = ifc.placement({500010.0, 5400020.0, 0.0});
        for (int i = 0; i < 6; ++i) {
            ifc.product("IFCBUILDINGELEMENTPROXY", "Marker", ifc.block({}, Vec3(0.5)), wallsAreFar ? near : far);
        }
        ifc.product("IFCWALL", "Stray", ifc.block({}, {1.0, 0.1, 1.0}), wallsAreFar ? near : far);
        ifc.fourWalls({0.0, 2.5}, wallsAreFar ? far : near);
        load();
        EXPECT_NEAR(sketch.span({11.0, 1.0, -21.0}, {1.0, 0.0, 0.0}), 4.0, 1e-6);
        EXPECT_THAT(warnings, testing::Contains(testing::HasSubstr("Left out 7 shapes")));
    }
}

TEST_F(IfcStandard, AStoreysElevationCountsOnlyWhereItsPlacementSaysNothing) {
    const auto expectLevels = [&](const std::vector<double>& expected) {
        ifc.fourWalls({expected[0], expected[0] + 2.5});
        load();
        EXPECT_EQ(elevations(), expected);
        ifc = IfcText();
    };
    const auto at = [&](double height, const std::string& within = "$") {
        return ifc.placement({0.0, 0.0, height}, 0.0, within);
    };
    addBuilding(at(0.0), storeyAt(at(0.45), "0.45"));
    addBuilding(at(0.45), storeyAt(at(0.45), "0."));
    expectLevels({0.45, 0.45});

    addBuilding(at(2.0, at(100.0)), storeyAt("$", "0.") + "," + storeyAt("$", "2.75"));
    expectLevels({102.0, 104.75});

    addBuilding(at(10.0), storeyAt(at(10.0), "-2.5") + "," + storeyAt(at(10.0), "0."));
    addBuilding(at(0.0), storeyAt(at(20.0), "20."));
    expectLevels({7.5, 10.0, 20.0});

    addBuilding(at(0.0), storeyAt(at(0.5), "0.5") + "," + storeyAt(at(0.5), "3.25"));
    expectLevels({0.5, 3.25});
}

TEST_F(IfcStandard, EachOfTwoBuildingsKeepsItsOwnStorey) {
    for (const double x : {0.0, 10.0}) {
        const std::string storey = ifc.storey(x == 0.0 ? "House" : "Garage", 0.45);
        const std::string wall = ifc.fourWalls({0.0, 2.5}, ifc.placement({x, 0.0, 0.45}));
        ifc.relate("IFCRELCONTAINEDINSPATIALSTRUCTURE", "(" + wall + ")", storey);
    }
    load();
    EXPECT_TRUE(sketch.building().roomAt(levelNamed(plan(), "House"), {2.0, -1.5}));
    EXPECT_TRUE(sketch.building().roomAt(levelNamed(plan(), "Garage"), {12.0, -1.5}));
}

TEST_F(IfcStandard, AnOperatorsMissingAxesAreThoseOfIfcBaseAxis) {
    struct Case {
        std::string dimensions;
        std::array<std::string, 3> axes;
        Vec3 middle;  // where (1, 2, 3) goes, in the file's axes
    };
    const std::vector<Case> cases{
        {"3D", {"-1.,0.,0.", "", ""}, {-1.0, 2.0, 3.0}},  {"3D", {"", "", "0.,0.,-1."}, {1.0, 2.0, -3.0}},
        {"3D", {"", "0.,-1.,0.", ""}, {1.0, -2.0, 3.0}},  {"3D", {"-1.,0.,0.", "0.,-1.,0.", ""}, {-1.0, -2.0, 3.0}},
        {"3D", {"0.,1.,0.", "", ""}, {-2.0, 1.0, 3.0}},   {"3D", {"-3.,4.,0.", "", ""}, {1.0, 2.0, 3.0}},
        {"3D", {"", "", "1.,0.,0."}, {3.0, 1.0, 2.0}},    {"2D", {"-1.,0.", "", ""}, {-1.0, -2.0, 3.0}},
        {"2D", {"", "-1.,0.", ""}, {-2.0, 1.0, 3.0}},     {"2D", {"", "0.,-1.", ""}, {-1.0, -2.0, 3.0}},
        {"2D", {"-1.,0.", "0.,1.", ""}, {-1.0, 2.0, 3.0}}};
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const auto axis = [&](std::size_t which) {
            return cases[i].axes.at(which).empty() ? "$" : direction(cases[i].axes.at(which));
        };
        ifc.product("IFCFURNITURE", std::to_string(i),
                    mapped(ifc.block({0.9, 1.9, 2.9}, {1.1, 2.1, 3.1}),
                           "IFCCARTESIANTRANSFORMATIONOPERATOR" + cases[i].dimensions + "(" + axis(0) + "," + axis(1) +
                               "," + ifc.point({}) + ",$," + axis(2) + ")"));
    }
    load();
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Vec3 middle = cases[i].middle;
        EXPECT_THAT(blockOf(plan(), boxNamed(std::to_string(i))).centre(),
                    isNear({middle.x, middle.z, -middle.y}, 1e-5))
            << i;
    }
}

TEST_F(IfcStandard, TheModelsBodyIsTakenWhereverItStands) {
    const std::string flat = ifc.add("IFCGEOMETRICREPRESENTATIONCONTEXT($,'Plan',2,$,$,$)");
    const std::string model = ifc.add("IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,$,$,$)");
    const auto within = [&](const std::string& whole, const std::string& view) {
        return ifc.add("IFCGEOMETRICREPRESENTATIONSUBCONTEXT('Body',$,*,*,*,*," + whole + ",$," + view + ",$)");
    };
    const std::vector<std::string> others{
        shape(within(flat, ".PLAN_VIEW."), "'Body'", ifc.polyline({{0.0, 0.0}, {1.0, 0.0}})),
        shape(flat, "'Body'", ifc.block({}, {1.0, 1.0, 0.01})),
        shape(within(model, ".ELEVATION_VIEW."), "'Body'", ifc.block({}, {1.0, 0.01, 2.0})),
        shape(model, "'Clearance'", ifc.block({}, Vec3(3.0))),
        shape(model, "'Body'", ifc.add("IFCSECTIONEDSPINE($,$,$)"))};
    for (std::size_t i = 0; i < others.size(); ++i) {
        drawn("IFCFURNITURE", std::to_string(i),
              others[i] + "," +
                  shape(within(model, ".MODEL_VIEW."), i % 2 == 0 ? "'Body-Fallback'" : "$",
                        ifc.block({}, {1.0, 1.0, 0.75})));
    }
    load();
    for (std::size_t i = 0; i < others.size(); ++i) {
        EXPECT_THAT(plan()[boxNamed(std::to_string(i))].size, isNear(Vec3(1.0, 0.75, 1.0))) << i;
    }
}

TEST_F(IfcStandard, ASpaceWithoutABodyStillNamesAndDividesItsRoom) {
    const Polygon ring{{0.0, 0.0}, {1.5, 0.0}, {1.5, 3.0}, {0.0, 3.0}, {0.0, 0.0}};
    const auto footprint = [&](const std::string& items) {
        drawn("IFCSPACE", "Kitchen", shape("$", "'FootPrint'", items));
    };
    const std::vector<std::function<void()>> ways{
        [&] { footprint(ifc.polyline(ring)); },
        [&] { footprint(ifc.add("IFCANNOTATIONFILLAREA(" + ifc.polyline(ring) + ",$)")); },
        [&] {
            footprint(ifc.add("IFCGEOMETRICCURVESET((" + ifc.polyline({ring[2], ring[1]}) + "," +
                              ifc.polyline({ring[3], ring[0], ring[1]}) + "," + ifc.polyline({ring[2], ring[3]}) +
                              "))"));
        },
        [&] {
            footprint(mapped(ifc.polyline(ring), "IFCCARTESIANTRANSFORMATIONOPERATOR2D($,$," + ifc.point({}) + ",$)"));
        },
        [&] {
            const std::string space = drawn("IFCSPACE", "Kitchen", "");
            for (std::size_t i = 0; i < 4; ++i) {
                const std::string side = ifc.add(
                    "IFCSURFACEOFLINEAREXTRUSION(" +
                    ifc.add("IFCARBITRARYOPENPROFILEDEF(.CURVE.,$," + ifc.polyline({ring[i], ring[i + 1]}) + ")") +
                    ",$," + direction("0.,0.,1.") + ",2.5)");
                ifc.relate("IFCRELSPACEBOUNDARY", space,
                           "$," + ifc.add("IFCCONNECTIONSURFACEGEOMETRY(" + side + ",$)"));
            }
        }};
    for (const std::function<void()>& addKitchen : ways) {
        ifc = IfcText();
        ifc.fourWalls({0.0, 2.5});
        addKitchen();
        ifc.product("IFCSPACE", "Hall", ifc.block({1.5, 0.0, 0.0}, {4.0, 3.0, 2.5}));
        load();
        EXPECT_THAT(areasByName(), testing::ElementsAre(std::pair("Hall", 7.5), std::pair("Kitchen", 4.5)));
    }
}

TEST_F(IfcStandard, ASpaceWithNoOutlineNamesTheRoomThatItIsIn) {
    ifc.fourWalls({0.0, 2.5});
    ifc.fourWalls({0.0, 2.5}, ifc.placement({10.0, 0.0, 0.0}));
    drawn("IFCSPACE", "Boxed", shape("$", "'Box'", ifc.add("IFCBOUNDINGBOX(" + ifc.point({}) + ",4.,3.,2.5)")));
    drawn("IFCSPACE", "Placed", "", ifc.placement({12.0, 1.0, 0.0}));
    drawn("IFCSPACE", "Nowhere", "");
    load();
    EXPECT_THAT(areasByName(), testing::ElementsAre(std::pair("Boxed", 12.0), std::pair("Placed", 12.0)));
    EXPECT_THAT(warnings, testing::Contains(testing::HasSubstr("name of 1 space")));
}

TEST_F(IfcStandard, EverySubtractionTakesAwayAndIsNoShape) {
    const std::string wall = ifc.fourWalls({0.0, 2.5});
    const auto subtract = [&](const std::string& host, const std::string& type, const std::string& body) {
        ifc.relate("IFCRELVOIDSELEMENT", host, ifc.product(type, "", body));
    };
    subtract(wall, "IFCVOIDINGFEATURE", ifc.block({1.0, -0.3, 1.0}, {2.0, 0.1, 2.0}));
    const std::string gable = ifc.product("IFCWALL", "", ifc.block({0.0, 6.0, 0.0}, {4.0, 6.2, 3.0}));
    subtract(gable, "IFCVOIDINGFEATURE",
             ifc.clipped(ifc.block({-1.0, 5.0, 0.0}, {5.0, 7.0, 4.0}), {0.0, 0.0, 1.0}, {0.5, 0.0, -1.0}));
    const std::string beam = ifc.product("IFCBEAM", "Beam", ifc.block({0.0, 9.0, 0.0}, {3.0, 9.2, 0.2}));
    subtract(beam, "IFCCHAMFEREDGEFEATURE", ifc.block({2.0, 8.0, -1.0}, {4.0, 10.0, 1.0}));
    load();
    ASSERT_EQ(plan().all<Opening>().size(), 1U);
    EXPECT_NEAR(sketch.span({1.5, 1.5, 0.1}, {1.0, 0.0, 0.0}), 1.0, 1e-6);
    EXPECT_NEAR(reach({2.0, 5.0, -6.1}, -kUp), 3.0, 1e-6);
    EXPECT_EQ(plan().all<Box>().size(), 1U);
    EXPECT_NEAR(plan()[boxNamed("Beam")].size.x, 2.0, 1e-6);
}

TEST_F(IfcStandard, ATrimmedPolylineEndsAtItsTrims) {
    const std::string side = ifc.add("IFCTRIMMEDCURVE(" + ifc.polyline({{-4.0, 0.0}, {2.0, 0.0}, {2.0, 8.0}}) + ",(" +
                                     ifc.point({}) + "),(IFCPARAMETERVALUE(1.125)),.T.,.UNSPECIFIED.)");
    ifc.product("IFCCOLUMN", "Column",
                ifc.add("IFCEXTRUDEDAREASOLID(" + ifc.add("IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$," + side + ")") +
                        ",$,$,2.5)"));
    load();
    EXPECT_THAT(plan()[boxNamed("Column")].size, isNear(Vec3(2.0, 2.5, 1.0), 1e-6));
}

}  // namespace
}  // namespace clearspan::test
