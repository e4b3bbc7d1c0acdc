#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include "core/edit/draw_walls.h"
#include "core/edit/elements.h"
#include "core/io/dxf/dxf.h"
#include "core/io/dxf/records.h"
#include "core/io/gltf/glb_writer.h"
#include "core/io/identity.h"
#include "core/io/ifc/ifc.h"
#include "core/io/models/model_file.h"
#include "core/io/native/native.h"
#include "tests/support/imported.h"

namespace clearspan::test {
namespace {

using testing::HasSubstr;
using testing::IsSupersetOf;

std::string dxfOf(const Sketch& sketch) { return writeDxf(sketch.plan(), sketch.building(), sketch.level(), true, {}); }
std::string ifcOf(const Sketch& sketch) { return writeIfc(sketch.plan(), sketch.building(), {}, kAwkwardName); }

void nameFirstRoom(Sketch& sketch, const std::string& name) {
    edit(sketch.document, "Name", [&](Transaction& transaction) {
        rename(transaction, ElementRef::of(sketch.building().rooms().begin()->first), name);
    });
}

std::set<std::string> matchesIn(const std::string& text, const QString& pattern) {
    std::set<std::string> found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(QString::fromStdString(text))) {
        found.insert(match.captured(1).toStdString());
    }
    return found;
}

/// R, with a duct, a door, a window, a partition and a curved screen.
Sketch variedRoom(double degrees) {
    Sketch sketch;
    addRoomR(sketch, degrees);
    const auto at = [&](double x, double z) { return rotated({x, z}, toRadians(degrees)); };
    sketch.wall(at(-0.18, 6.0), at(5.275, 6.0));
    sketch.wall(at(-0.18, 0.35), at(0.35, 0.35), 0.05);
    sketch.wall(at(0.35, 0.35), at(0.35, -0.18), 0.05);
    sketch.imported(at(1.0, 8.0), at(4.0, 8.0), {.level = sketch.level(), .thickness = 0.12, .bulge = 0.3});
    sketch.opening(at(2.0, 6.0), OpeningKind::Door, 0.9);
    sketch.opening(at(4.0, 6.0), OpeningKind::Passage, 1.0);
    sketch.opening(at(3.0, -0.18), OpeningKind::Window, 1.5, 1.2, 0.9);
    return sketch;
}

class RoundTrip : public Imported {
protected:
    void expectSameSpans(const Sketch& original) const {
        Random random(7);
        for (const auto& [id, room] : original.building().rooms()) {
            for (int i = 0; i < 24 && room.level == original.level(); ++i) {
                // Under the sills, whose heights a DXF does not have.
                const Vec3 point = atHeight(room.middle, 0.1);
                const Vec3 way = atHeight(rotated({1.0, 0.0}, random.between(0.0, 6.28)), 0.0);
                EXPECT_NEAR(sketch.span(point, way), original.span(point, way), 1e-3) << room.name << " " << way;
            }
        }
    }

    void expectSameSwings(const Sketch& original) const {
        for (const auto& [id, opening] : original.plan().all<Opening>()) {
            for (const Swing& swing : original.plan()[opening.wall].level == original.level()
                                          ? swingsOf(original.plan(), id)
                                          : std::vector<Swing>{}) {
                EXPECT_TRUE(std::ranges::any_of(plan().all<Opening>(), [&](const auto& entry) {
                    return std::ranges::any_of(swingsOf(plan(), entry.first), [&](const Swing& other) {
                        return glm::distance(other.hinge + other.open, swing.hinge + swing.open) < 1e-4;
                    });
                })) << opening.name;
            }
        }
    }
};

TEST_F(RoundTrip, DxfAndIfcKeepSpansOpeningsAndSwings) {
    for (int which = 0; which < 3; ++which) {
        const Sketch original = which == 0 ? exampleHouse() : variedRoom(which == 1 ? 0.0 : 23.0);
        take(importIfc(ifcOf(original)));
        expectSameSpans(original);
        expectSameSwings(original);
        EXPECT_EQ(plan().all<Opening>().size(), original.plan().all<Opening>().size());
        take(importDrawing(dxf::readDrawing(dxfOf(original)), {}));
        expectSameSpans(original);
        expectSameSwings(original);
    }
    EXPECT_EQ(openings(OpeningKind::Window).size(), 1U);
    EXPECT_EQ(openings(OpeningKind::Passage).size(), 1U);
}

TEST_F(RoundTrip, AnIfcOpeningThroughAWallAndItsLiningStaysOne) {
    Sketch original;
    addRoomR(original);
    original.opening({2.0, -0.18}, OpeningKind::Door, 0.9);
    original.imported({0.5, 0.025}, {4.0, 0.025}, {.level = original.level(), .thickness = 0.05});
    take(importIfc(ifcOf(original)));
    EXPECT_EQ(plan().all<Opening>().size(), 1U);
    EXPECT_NEAR(sketch.span({2.0, 1.0, 0.025}, {1.0, 0.0, 0.0}), 0.9, 1e-6);
}

TEST_F(RoundTrip, AnIfcKeepsASlopingTop) {
    Sketch original;
    original.imported({0.0, 0.0}, {3.0, 4.0},
                      {.level = original.level(), .start = {.height = 1.0}, .finish = {.height = 3.0}});
    take(importIfc(ifcOf(original)));
    EXPECT_NEAR(plan().topOf(plan().all<Wall>().begin()->first).at({0.75, 1.0}), 1.5, 1e-5);
}

TEST_F(RoundTrip, NamesSurvive) {
    Sketch original;
    addRoomR(original);
    const std::string name = "=" + kAwkwardName + " 🛁";
    nameFirstRoom(original, name);
    take(importIfc(ifcOf(original)));
    EXPECT_EQ(areasByName().begin()->first, name);
    take(importDrawing(dxf::readDrawing(dxfOf(original)), {}));
    EXPECT_EQ(areasByName().begin()->first, name);
}

TEST(DxfExport, HasItsUnitAndDimensionsWithBlocks) {
    for (const Unit unit : {Unit::Centimetre, Unit::Foot}) {
        Sketch sketch;
        addRoomR(sketch);
        edit(sketch.document, "Units",
             [&](Transaction& transaction) { transaction.plan().setUnits(usualPrecision(unit)); });
        const std::string text = dxfOf(sketch);
        const Unit drawn = isImperial(unit) ? Unit::Inch : Unit::Millimetre;
        EXPECT_EQ(dxf::readDrawing(text).headerUnit, dxf::DrawingUnit::of(drawn));
        const std::vector<dxf::Tag> tags = dxf::readTags(text, Report());
        std::set<std::string_view> blocks;
        std::set<long> millimetres;
        for (const dxf::Record& record : dxf::recordsOf(tags)) {
            if (record.type == "BLOCK") {
                blocks.insert(record.text(2));
            } else if (record.type == "DIMENSION") {
                EXPECT_TRUE(blocks.contains(record.text(2)));
                millimetres.insert(
                    std::lround(glm::distance(record.point(13), record.point(14)) * metresPer(drawn) * 1000.0));
            }
        }
        EXPECT_THAT(millimetres, IsSupersetOf({250, 360, 5150, 5760, 10500, 11220}));
    }
}

TEST(IfcExport, IdsLastThroughEditsAndSaves) {
    const QString pattern = R"(=IFC\w+\('([0-3][\w$]{21})')";
    Sketch house = exampleHouse();
    house.document.setIdentity(newIdentity());
    const std::string first = ifcOf(house);
    const std::set<std::string> ids = matchesIn(first, pattern);
    EXPECT_EQ(std::ssize(ids), QString::fromStdString(first).count(QRegularExpression(pattern)));
    house.setSpan({2.0, 0.1, 2.9}, {0.0, 0.0, -1.0}, 10.8);
    EXPECT_EQ(matchesIn(ifcOf({Document(readNative(house.saved()).plan)}), pattern), ids);
    EXPECT_THAT(matchesIn(first, R"(=(IFC\w+)\()"), IsSupersetOf({"IFCBUILDINGSTOREY", "IFCWALL", "IFCOPENINGELEMENT",
                                                                  "IFCDOOR", "IFCWINDOW", "IFCSPACE", "IFCSLAB"}));
}

TEST(IfcExport, TwoPlansShareNoIdEvenIfTheyAreDrawnAlike) {
    const auto idsOf = [](const std::string& identity, double degrees) {
        Sketch sketch = variedRoom(degrees);
        sketch.document.setIdentity(identity);
        return matchesIn(ifcOf(sketch), R"(=IFC\w+\('([0-3][\w$]{21})')");
    };
    const std::set<std::string> started = idsOf(newIdentity(), 0.0);
    ASSERT_GT(started.size(), 20U);
    EXPECT_THAT(idsOf(newIdentity(), 0.0), testing::Each(testing::Not(testing::AnyOfArray(started))));
    // With no identity stored, the content decides.
    const std::set<std::string> older = idsOf("", 0.0);
    EXPECT_EQ(idsOf("", 0.0), older);
    EXPECT_THAT(idsOf("", 30.0), testing::Each(testing::Not(testing::AnyOfArray(older))));
}

TEST(GlbExport, HasTheBuildingsSizeAndItsNames) {
    Sketch sketch;
    addRoomR(sketch);
    nameFirstRoom(sketch, kAwkwardName);
    const std::string bytes = writeGlb(sketch.plan(), sketch.building(), {}, "R");
    const Bounds bounds = readGltf(bytes, {}).bounds;
    EXPECT_THAT(bounds.low, isNear(Vec3(-0.36, -0.12, -0.36), 1e-5));
    EXPECT_THAT(bounds.high, isNear(Vec3(5.4, 2.61, 10.86), 1e-5));
    const QByteArray all = QByteArray::fromStdString(bytes);
    const QJsonObject json = QJsonDocument::fromJson(all.mid(20, all.indexOf(QByteArray("BIN\0", 4)) - 24)).object();
    EXPECT_EQ(json["nodes"][5]["name"].toString().toStdString(), kAwkwardName + " floor");
    EXPECT_THAT(json["materials"][0]["name"].toString().toStdString(), HasSubstr("Wall #"));
    EXPECT_EQ(refusalOf([] { writeGlb(emptyPlan(), {}, {}, ""); }), "There is nothing to export.");
}

TEST(IfcExport, NamingARoomKeepsItsId) {
    Sketch sketch;
    addRoomR(sketch);
    sketch.document.setIdentity(newIdentity());
    const QString pattern = R"(=IFCSPACE\('(.{22})')";
    const std::set<std::string> before = matchesIn(ifcOf(sketch), pattern);
    nameFirstRoom(sketch, "Hall");
    EXPECT_EQ(matchesIn(ifcOf(sketch), pattern), before);
}

TEST_F(RoundTrip, ADxfKeepsSeparators) {
    Sketch original;
    addRoomR(original);
    nameFirstRoom(original, "Hall");
    edit(original.document, "Divide", [&](Transaction& transaction) {
        addSeparator(transaction, original.level(), {0.0, 4.0}, {5.15, 4.0});
    });
    take(importDrawing(dxf::readDrawing(dxfOf(original)), {}));
    EXPECT_THAT(sketch.roomAreas(), testing::Pointwise(testing::DoubleNear(1e-5), original.roomAreas()));
}

}  // namespace
}  // namespace clearspan::test
