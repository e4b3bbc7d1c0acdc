// A wall that is started at a typed distance from a corner.
#include "core/editor/tools/tool_session.h"
#include "tests/support/drafter.h"

namespace clearspan::test {
namespace {

using testing::Contains;
using testing::DoubleNear;
using testing::HasSubstr;
using testing::IsEmpty;

class WallStart : public DrafterTest {
protected:
    WallStart() {
        drawRoom({0.0, 0.0}, "400", "300");
        editor.toolSettings.wallThickness = 0.15;
    }

    void startAt(Vec2 pointed, const std::string& distance) {
        editor.setTool(Tool::Wall);
        aim(pointed);
        enter({{"Distance", distance}});
    }
    /// The tape along the face, just off it and just past the corner.
    double clearFrom(Vec2 corner, Vec2 along, Vec2 outward) const {
        return span(atHeight(corner + along * 0.05 + outward * 0.05, 1.0), atHeight(along, 0.0));
    }
};

TEST_F(WallStart, PointingAtAFaceShowsTheDistanceFromTheNearerCorner) {
    editor.setTool(Tool::Wall);
    aim({3.0, 0.02});
    const ToolCues& cues = editor.session()->cues();
    EXPECT_NEAR(cues.entries.at(0).value, 1.0, 1e-9);
    EXPECT_NEAR(cues.lengths.at(0).dimension.value, 1.0, 1e-9);
    EXPECT_THAT(cues.snap.value().point, isNear(Vec2(4.0, 0.0)));
    for (const Vec2 elsewhere : {Vec2(2.0, 1.5), Vec2(0.01, 0.01)}) {
        aim(elsewhere);
        EXPECT_THAT(editor.session()->cues().entries, IsEmpty());
    }
}

TEST_F(WallStart, TheRoomHasTheTypedSizeFromEveryCornerHoweverTheWallIsDrawn) {
    const Polygon corners{{0.0, 0.0}, {4.0, 0.0}, {4.0, 3.0}, {0.0, 3.0}};
    for (std::size_t i = 0; i < 8; ++i) {
        const Vec2 corner = corners[i % 4];
        const Vec2 along = glm::normalize(corners[(i + (i < 4 ? 1 : 3)) % 4] - corner);
        const Vec2 across = corners[(i + (i < 4 ? 3 : 1)) % 4] - corner;
        for (const WallLine line : {WallLine::InsideFace, WallLine::OutsideFace, WallLine::Centre}) {
            for (const bool flipped : {false, true}) {
                SCOPED_TRACE(testing::Message() << corner << along << static_cast<int>(line) << flipped);
                editor.toolSettings.wallLine = line;
                startAt(corner + along * 0.6, "123.4");
                aim(corner + along * 1.25 + across / 2.0);
                if (flipped) {
                    editor.session()->flip();
                }
                enter({{"Length", std::to_string(std::lround(glm::length(across) * 100.0))}});
                editor.setTool(Tool::Select);
                EXPECT_NEAR(clearFrom(corner, along, glm::normalize(across)), 1.234, 1e-9);
                EXPECT_THAT(roomAreas(), Contains(DoubleNear(1.234 * glm::length(across), 1e-6)));
                document.undo();
            }
        }
    }
}

TEST_F(WallStart, AChainKeepsTheDistanceWhicheverWayItTurns) {
    for (const auto& [angle, length, area] :
         {std::tuple("180", "120", 1.2 * 1.5), std::tuple("0", "265", 2.65 * 1.5)}) {
        startAt({0.5, 0.0}, "120");
        enter({{"Length", "150"}, {"Angle", "270"}});
        enter({{"Length", length}, {"Angle", angle}});
        editor.setTool(Tool::Select);
        EXPECT_NEAR(clearFrom({0.0, 0.0}, {1.0, 0.0}, {0.0, 1.0}), 1.2, 1e-9) << angle;
        EXPECT_THAT(roomAreas(), Contains(DoubleNear(area, 1e-6))) << angle;
        document.undo();
    }
}

TEST_F(WallStart, AWallThatLeavesByTheOtherFaceIsMeasuredOnThatOne) {
    startAt({0.5, -0.1}, "120");
    click({1.2, 3.0});
    editor.setTool(Tool::Select);
    EXPECT_THAT(roomAreas(), Contains(DoubleNear(3.6, 1e-6)));
}

TEST_F(WallStart, AClickMakesTheDistanceThatItShows) {
    editor.setTool(Tool::Wall);
    click({3.0, 0.0});
    click({3.0, 3.0});
    editor.setTool(Tool::Select);
    EXPECT_NEAR(clearFrom({4.0, 0.0}, {-1.0, 0.0}, {0.0, 1.0}), 1.0, 1e-9);
}

TEST_F(WallStart, ADistanceBeyondTheFaceSaysByHowMuch) {
    EXPECT_THAT(refusalOf([&] { startAt({0.5, 0.0}, "450"); }), HasSubstr("50.0 cm past the next corner"));
    EXPECT_EQ(editor.session()->clicks(), 0U);
}

}  // namespace
}  // namespace clearspan::test
