// A wall whose faces are not parallel, through the tape, the edits and the exports.
#include <QRegularExpression>
#include "core/edit/add_lining.h"
#include "core/edit/clear_span.h"
#include "core/edit/elements.h"
#include "core/edit/reshape_walls.h"
#include "core/edit/wall_graph.h"
#include "core/editor/actions.h"
#include "core/io/dxf/dxf.h"
#include "core/io/ifc/ifc.h"
#include "core/io/native/native.h"
#include "core/query/opening_sides.h"
#include "core/query/wall_face.h"
#include "tests/support/drafter.h"

namespace clearspan::test {
namespace {

using testing::DoubleNear;
using testing::Pointwise;

/// Two rooms, 3 m deep. The wall between them has its west face at x = 4, and is 0.2 thick at the top and 0.35 at the
/// bottom.
class TaperedWall : public DrafterTest {
protected:
    void SetUp() override {
        const Polygon corners{{-0.1, -0.1}, {8.1, -0.1}, {8.1, 3.1}, {-0.1, 3.1}};
        for (const auto& [from, to] : sidesOf(corners)) {
            wall(from, to, 0.2);
        }
        const WallId id = wall({4.1, -0.1}, {4.1, 3.1}, 0.2);
        edit(document, "Taper", [&](Transaction& t) {
            taperWall(t, id, Side::Right, {4.0, 0.0}, {4.0, 3.0}, 0.35, {});
        });
        editor.refresh();
    }
    void TearDown() override { expectEqualsRebuild(document); }

    double west(double z) const { return span({1.0, 1.0, z}, {1.0, 0.0, 0.0}); }
    double east(double z) const { return span({7.0, 1.0, z}, {1.0, 0.0, 0.0}); }
    void expectShape(double westWidth, double eastAtTop, double slope, double tolerance = 1e-4) const {
        for (const double z : {0.2, 2.8}) {
            EXPECT_NEAR(west(z), westWidth, 1e-4);
            EXPECT_NEAR(east(z), eastAtTop - slope * z, tolerance);
        }
    }
    void selectWestFace() {
        const WallId id = wallNearest(plan(), level(), {4.1, 1.5}, 0.01).value();
        editor.select(Subject{kKindOf<Wall>, id.value, level(), {4.0, 1.0, 1.5}, sideFacing(plan(), id, {3.0, 1.5})});
        editor.refresh();
    }
};

TEST_F(TaperedWall, StopsTheTapeAtBothFacesAndShowsBothEnds) {
    expectShape(4.0, 3.8, 0.05);
    EXPECT_THAT(roomAreas(), Pointwise(DoubleNear(1e-4), {11.175, 12.0}));
    selectWestFace();
    EXPECT_NEAR(dimension("thickness").value, 0.275, 1e-4);
    EXPECT_NEAR(dimension("thin end").value, 0.2, 1e-4);
    EXPECT_NEAR(dimension("thick end").value, 0.35, 1e-4);
}

TEST_F(TaperedWall, CanBeMadeParallelByTypingAnEnd) {
    selectWestFace();
    retype("thick end", "20 cm");
    expectShape(4.0, 3.8, 0.0);
}

TEST_F(TaperedWall, KeepsItsTaperWhenItIsThickenedOrPushed) {
    selectWestFace();
    retype("thickness", "32.5 cm");
    expectShape(4.0, 3.75, 0.05);
    setSpan({1.0, 1.0, 1.5}, {1.0, 0.0, 0.0}, 4.5);
    // It goes square to its own centre line, and so a little along itself.
    expectShape(4.5, 3.25, 0.05, 1e-3);
}

TEST_F(TaperedWall, KeepsItsFacesWhenItIsLengthenedSplitOrMet) {
    setSpan({1.0, 1.0, 1.5}, {0.0, 0.0, 1.0}, 4.0);
    expectShape(4.0, 3.8, 0.05);
    wall({-0.1, 1.5}, {4.1, 1.5});
    expectShape(4.0, 3.8, 0.05);
    EXPECT_EQ(roomAreas().size(), 3U);
}

TEST_F(TaperedWall, IsNotLengthenedUntilItsFacesMeet) {
    // It is 0.2 thick at the north face and loses 0.05 with each metre, so it runs out 4 m beyond.
    const auto deepenNorthwards = [&](double depth) {
        edit(document, "Deepen", [&](Transaction& t) {
            setClearSpan(t, {1.0, 1.0, 1.0}, {0.0, 0.0, -1.0}, depth, {WallScope::Run});
        });
    };
    EXPECT_THAT(refusalOf([&] { deepenNorthwards(8.0); }), testing::HasSubstr("faces of a tapered wall would meet"));
    deepenNorthwards(6.0);
    EXPECT_NEAR(east(-2.0), 3.9, 1e-4);
}

TEST_F(TaperedWall, CrossedFacesInAFileAreReportedAndHoldNoMasonry) {
    const OpeningId door = opening({4.1, 0.6}, OpeningKind::Door, 0.8);
    Plan damaged = plan();
    damaged.modify(damaged[door].wall, [](Wall& wall) {
        wall.thickness = 0.1;
        wall.taper = 0.2;
    });
    EXPECT_EQ(wallThicknessAt(damaged, Building(damaged), door), 0.0);
    EXPECT_THAT(textsOf(readNative(writeNative(damaged)).notices),
                testing::ElementsAre(testing::HasSubstr("faces of the tapered wall with id")));
    EXPECT_THAT(readNative(writeNative(plan())).notices, testing::IsEmpty());
}

TEST_F(TaperedWall, IsCutRightThroughByADoorAndCanBeLined) {
    opening({4.1, 1.5}, OpeningKind::Passage, 0.9);
    EXPECT_NEAR(west(1.1), 8.0, 1e-6);
    EXPECT_NEAR(west(1.9), 8.0, 1e-6);
    edit(document, "Line", [&](Transaction& t) {
        addLining(t, faceToLine(plan(), building(), level(), {4.4, 0.5}, 0.3).value(), 0.05);
    });
    expectShape(4.0, 3.75, 0.05);
    EXPECT_NEAR(west(1.5), 8.0, 1e-6);
}

TEST_F(TaperedWall, IsMirroredAndComesBackFromEveryFormat) {
    opening({4.1, 1.5}, OpeningKind::Door, 0.9);
    mirrorBuilding(editor);
    EXPECT_NEAR(west(2.8), 3.66, 1e-4);
    const std::string ifc = writeIfc(plan(), building(), {}, "Plan");
    // As from a program that gives only the walls' bodies.
    const std::string bodies =
        QString::fromStdString(ifc)
            .remove(QRegularExpression("#\\d+=IFCREL(CONNECTSPATHELEMENTS|ASSOCIATESMATERIAL)\\(.*\n"))
            .toStdString();
    for (const LoadedPlan& loaded :
         {readNative(saved()), importIfc(ifc), importIfc(bodies),
          importDrawing(dxf::readDrawing(writeDxf(plan(), building(), level(), true, {})), {})}) {
        SCOPED_TRACE(joined(textsOf(loaded.notices), " ", std::identity()));
        const Sketch reopened{Document(loaded.plan)};
        EXPECT_THAT(reopened.roomAreas(), Pointwise(DoubleNear(1e-3), {11.175, 12.0}));
        EXPECT_EQ(reopened.plan().all<Opening>().size(), 1U);
        EXPECT_EQ(reopened.plan().all<Wall>().size(), plan().all<Wall>().size());
    }
}

TEST(TaperedPartition, IsNotPiercedByAThickWallThatMeetsItAskew) {
    Sketch sketch;
    sketch.wall({0.0, 0.0}, {3.0, 0.0}, 0.06);
    const WallId kinked = sketch.wall({3.0, 0.0}, {6.0, 0.12}, 0.06);
    const WallId thick = sketch.wall({3.0, 0.0}, {3.6, -3.0}, 0.6);
    edit(sketch.document, "Taper",
         [&](Transaction& t) { t.plan().modify(kinked, [](Wall& data) { data.taper = -0.004; }); });
    for (const Vec2 corner : sketch.building().footprint(thick).facets.at(0)) {
        EXPECT_LE(corner.y, 0.05);
    }
}

}  // namespace
}  // namespace clearspan::test
