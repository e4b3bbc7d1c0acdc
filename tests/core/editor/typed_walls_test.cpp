// A wall is built as long as it was typed, and a copy of one holds its openings.
#include "core/edit/draw_walls.h"
#include "core/edit/wall_graph.h"
#include "core/editor/actions.h"
#include "core/editor/tools/tool_session.h"
#include "core/query/opening_fit.h"
#include "core/query/tape.h"
#include "tests/support/drafter.h"

namespace clearspan::test {
namespace {

using testing::HasSubstr;

class TypedWalls : public DrafterTest {
protected:
    TypedWalls() { drawRoom({0.0, 0.0}, "400", "300"); }

    std::vector<Polygon> masonry() const {
        std::vector<Polygon> facets;
        for (const auto& [id, data] : plan().all<Wall>()) {
            std::ranges::copy(building().footprint(id).facets, std::back_inserter(facets));
        }
        return facets;
    }

    void typeWall(Vec2 from, Vec2 towards, const std::string& length, bool flipped) {
        editor.setTool(Tool::Wall);
        click(from);
        aim(from + towards);
        editor.session()->startEntering();
        editor.session()->type("Length", length);
        if (flipped) {
            editor.session()->flip();
        }
        editor.session()->enter();
        editor.setTool(Tool::Select);
    }
};

TEST_F(TypedWalls, AThickWallAlongAFaceIsAsLongAsItWasTyped) {
    editor.toolSettings.wallThickness = 0.38;
    typeWall({1.0, 0.0}, {1.0, 0.0}, "135", true);
    EXPECT_NEAR(span({0.5, 1.0, 0.2}, {1.0, 0.0, 0.0}), 1.0, 1e-9);
    EXPECT_NEAR(span({3.5, 1.0, 0.2}, {1.0, 0.0, 0.0}), 4.0 - 1.0 - 1.35, 1e-9);
}

TEST_F(TypedWalls, NewMasonryEndsWhereThePreviewDoesFromAnyFaceOrCorner) {
    const std::vector<Polygon> before = masonry();
    const std::vector<Line> starts{{{1.0, 0.0}, {1.0, 0.0}},    {{1.0, 0.0}, {0.0, 1.0}},    {{1.0, -0.1}, {1.0, 0.0}},
                                   {{1.0, -0.1}, {0.0, -1.0}},  {{0.0, 0.0}, {1.0, 0.0}},    {{-0.1, -0.1}, {1.0, 0.0}},
                                   {{-0.1, -0.1}, {0.0, -1.0}}, {{-0.1, -0.1}, {-1.0, 0.0}}, {{2.65, 0.0}, {1.0, 0.0}},
                                   {{2.75, -0.1}, {1.0, 0.0}},  {{3.5, -0.1}, {1.0, 0.0}}};
    for (const Line& line : starts) {
        for (const WallLine drawn : {WallLine::InsideFace, WallLine::Centre}) {
            for (const double thickness : {0.05, 0.1, 0.38}) {
                for (const bool flipped : {false, true}) {
                    SCOPED_TRACE(testing::Message() << line.point << line.direction << static_cast<int>(drawn) << " "
                                                    << thickness << " " << flipped);
                    editor.toolSettings.wallLine = drawn;
                    editor.toolSettings.wallThickness = thickness;
                    const std::size_t steps = document.stepsDone();
                    typeWall(line.point, line.direction, "135", flipped);
                    const Polygon typed = rectangle(line.at(1.35 / 2.0), line.direction, 1.35, 2.0 * thickness);
                    std::vector<Polygon> allowed = before;
                    allowed.push_back(typed);
                    // A centre line from an outer corner makes a joint there, whose notch is filled.
                    if (drawn == WallLine::Centre && line.point == Vec2(-0.1, -0.1)) {
                        allowed.push_back(rectangle(line.point, line.direction, 0.1, thickness));
                    }
                    double stray = 0.0;
                    for (const Region& region : difference(masonry(), allowed)) {
                        stray += region.area();
                    }
                    EXPECT_NEAR(stray, 0.0, 1e-6);
                    // A wall that leaves a face has its masonry away from the nearer corner, which here is on its left.
                    const bool isOnRight = flipped != (line.point == Vec2(1.0, -0.1) && line.direction.y < 0.0);
                    const Vec2 body = leftOf(line.direction) *
                                      (drawn == WallLine::Centre ? 0.0 : thickness * (isOnRight ? -0.5 : 0.5));
                    for (const double station : {0.001, 1.349}) {
                        EXPECT_TRUE(isInMasonry(building(), atHeight(line.at(station) + body, 1.0)));
                    }
                    if (document.stepsDone() > steps) {
                        document.undo();
                    }
                }
            }
        }
    }
}

TEST_F(TypedWalls, AWallThatIsTypedToStopShortIsNotLengthened) {
    typeWall({1.0, 0.0}, {0.0, 1.0}, "299.2", false);
    EXPECT_NEAR(span({1.05, 1.0, 2.996}, {0.0, 0.0, 1.0}), 0.008, 1e-9);
}

/// The door stands across a split, and the first part of the wall is duplicated.
class DuplicatedWall : public DrafterTest {
protected:
    OpeningId duplicateWithDoorAt(double middle, double split) {
        const WallId whole = wall({0.0, 0.0}, {4.0, 0.0});
        opening({middle, 0.0}, OpeningKind::Door, 0.9);
        edit(document, "Split", [&](Transaction& t) { splitWallAt(t, whole, {split, 0.0}); });
        editor.startPlacing(std::make_shared<const Plan>(extractGroup(plan(), Group(std::set{whole}))), "Duplicate");
        click({2.0, 5.0});
        return plan().all<Opening>().rbegin()->first;
    }
};

TEST_F(DuplicatedWall, ItsDoorSlidesInFromItsEnd) {
    const OpeningId copy = duplicateWithDoorAt(1.8, 2.0);
    EXPECT_EQ(misfitOf(plan(), building(), copy), 0.0);
    EXPECT_NEAR(plan().centreLine(plan()[copy].wall).length(), 2.0, 1e-9);
    EXPECT_THAT(editor.takeReport(), HasSubstr("slides 25.0 cm"));
}

TEST_F(DuplicatedWall, ItGrowsToHoldADoorThatIsWiderThanItself) {
    const OpeningId copy = duplicateWithDoorAt(0.55, 0.7);
    EXPECT_EQ(plan().all<Opening>().size(), 2U);
    EXPECT_EQ(misfitOf(plan(), building(), copy), 0.0);
    EXPECT_NEAR(plan().centreLine(plan()[copy].wall).length(), 1.0, 1e-9);
    EXPECT_THAT(editor.takeReport(), HasSubstr("30.0 cm longer"));
}

}  // namespace
}  // namespace clearspan::test
