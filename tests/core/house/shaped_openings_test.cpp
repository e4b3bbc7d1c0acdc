// Arches, splays, niches, sliding and double doors, linings and glazed walls.
#include "core/edit/add_lining.h"
#include "core/edit/elements.h"
#include "core/edit/wall_graph.h"
#include "core/query/counted_area.h"
#include "core/query/wall_face.h"
#include "core/sheets/schedule.h"
#include "tests/support/house.h"

namespace clearspan::test {
namespace {

using testing::HasSubstr;
using enum DimensionName;

/// 4 × 3 clear, in walls of 0.4.
class ShapedOpenings : public HouseTest {
protected:
    ShapedOpenings() { room({4.0, 3.0}, 0.4); }

    /// In the middle of the north wall, looking into the room.
    Subject inNorthWall(Opening opening) {
        opening.swing = sideFacing(plan(), north(), {2.0, 1.0});
        OpeningId id;
        change([&](Transaction& t) { id = addOpening(t, level(), {2.0, -0.2}, opening); });
        return subject(id, {2.0, 0.0}, opening.swing);
    }
    WallId north() const { return wallNearest(plan(), level(), {2.0, -0.2}, 0.1).value(); }
    WallId line(Vec2 at, double thickness) {
        WallId id;
        change([&](Transaction& t) {
            id = addLining(t, faceToLine(plan(), building(), level(), at, 9.0).value(), thickness);
        });
        return id;
    }
    double wallArea() const {
        return std::get<double>(scheduleOf(plan(), building(), ScheduleKind::Rooms).rows[0].cells[6]);
    }
};

TEST_F(ShapedOpenings, TheTapeFollowsAnArch) {
    const Subject arch = inNorthWall({.kind = OpeningKind::Passage, .width = 1.0, .height = 2.2, .arch = 0.5});
    EXPECT_NEAR(span({2.0, 1.0, -0.2}, kUp), 2.2, 1e-6);
    EXPECT_NEAR(span({2.3, 1.0, -0.2}, kUp), 1.7 + 0.4, 3e-4);
    EXPECT_NEAR(wallArea(), 35.0 - 1.7 - std::numbers::pi / 8.0, 1e-3);
    retype(arch, ArchRise, 0.2);
    EXPECT_NEAR(span({2.0, 1.99, -0.2}, {1.0, 0.0, 0.0}), 1.0, 1e-7);
    EXPECT_LT(span({2.0, 2.01, -0.2}, {1.0, 0.0, 0.0}), 0.99);
    EXPECT_THAT(refusalOf([&] { retype(arch, ArchRise, 0.6); }), HasSubstr("at most 50.0"));
}

TEST_F(ShapedOpenings, ASplayHasTwoWidthsAndItsGapsAreOnTheFace) {
    const Subject window =
        inNorthWall({.kind = OpeningKind::Window, .width = 0.9, .height = 1.0, .sill = 1.0, .splay = 0.1});
    retype(window, InsideWidth, 1.3);
    EXPECT_NEAR(span({2.0, 1.5, -1e-5}, {1.0, 0.0, 0.0}), 1.3, 1e-4);
    EXPECT_NEAR(span({2.0, 1.5, -0.4 + 1e-5}, {1.0, 0.0, 0.0}), 0.9, 1e-4);
    EXPECT_NEAR(valueOf(window, Width), 0.9, 1e-9);
    EXPECT_NEAR(valueOf(window, GapLeft), 1.35, 1e-9);
    EXPECT_THAT(refusalOf([&] { retype(window, InsideWidth, 4.1); }), HasSubstr("corner"));
}

TEST_F(ShapedOpenings, ANicheStopsInItsWallAndCountsIfItIsDeepAndReachesTheFloor) {
    const Subject niche = inNorthWall({.kind = OpeningKind::Niche, .width = 1.0, .height = 2.1, .depth = 0.1});
    EXPECT_NEAR(span({2.0, 1.0, 1.0}, {0.0, 0.0, 1.0}), 3.1, 1e-9);
    EXPECT_NEAR(countedAreaOf(plan(), building(), roomAt({1, 1}), {AreaRule::Woflv}), 12.0, 1e-6);
    retype(niche, Depth, 0.2);
    EXPECT_NEAR(span({2.0, 1.0, 1.0}, {0.0, 0.0, 1.0}), 3.2, 1e-9);
    EXPECT_NEAR(countedAreaOf(plan(), building(), roomAt({1, 1}), {AreaRule::Woflv}), 12.2, 1e-6);
    EXPECT_THAT(refusalOf([&] { retype(niche, Depth, 0.4); }), HasSubstr("break through"));
    expectEqualsRebuild(document);
}

TEST_F(ShapedOpenings, AKindChangesAndTheHeadStays) {
    const Subject opening = inNorthWall({.kind = OpeningKind::Window, .width = 1.0, .height = 1.2, .sill = 0.9});
    const OpeningId id{opening.id};
    change([&](Transaction& t) { changeOpeningKind(t, id, OpeningKind::Door, opening.side); });
    EXPECT_NEAR(span({2.0, 1.0, -0.2}, kUp), 2.1, 1e-9);
    EXPECT_EQ(plan()[id].mark, "D1");
    for (const auto& [leaves, swings] : {std::pair(Leaves::Single, 1U), {Leaves::Double, 2U}, {Leaves::Sliding, 0U}}) {
        change([&](Transaction& t) { t.plan().modify(id, [&](Opening& door) { door.leaves = leaves; }); });
        EXPECT_EQ(swingsOf(plan(), id).size(), swings);
    }
    retype(opening, Head, 2.3);
    change([&](Transaction& t) { changeOpeningKind(t, id, OpeningKind::Window, opening.side); });
    EXPECT_NEAR(valueOf(opening, Sill), 0.9, 1e-9);
    EXPECT_NEAR(valueOf(opening, Head), 2.3, 1e-9);
}

TEST_F(ShapedOpenings, LiningsTakeFromTheRoomAndStayOnTheirWalls) {
    inNorthWall({.kind = OpeningKind::Window, .width = 1.0, .height = 1.2, .sill = 0.9});
    line({1.0, 0.2}, 0.025);
    line({1.0, 2.8}, 0.025);
    line({0.1, 1.5}, 0.0125);
    EXPECT_NEAR(span({1.0, 1.0, 1.0}, {0.0, 0.0, 1.0}), 2.95, 1e-9);
    EXPECT_NEAR(roomAt({1, 1}).floorArea, 2.95 * 3.9875, 1e-7);
    EXPECT_NEAR(span({2.0, 1.5, 0.01}, {1.0, 0.0, 0.0}), 0.95, 1e-9);  // between its returns
    const WallId lining = wallNearest(plan(), level(), {1.0, 0.01}, 0.001).value();
    retype(subject(lining, {1.0, 0.025}, sideFacing(plan(), lining, {1.0, 1.0})), Thickness, 0.1);
    EXPECT_NEAR(roomAt({1, 1}).floorArea, 2.875 * 3.9875, 1e-7);
    setSpan({1.0, 1.0, 1.0}, {0.0, 0.0, -1.0}, 3.2);
    setSpan({1.0, 1.0, 1.0}, {1.0, 0.0, 0.0}, 4.5);
    EXPECT_NEAR(roomAt({1, 1}).floorArea, 3.2 * 4.5, 1e-7);
    expectEqualsRebuild(document);
}

TEST_F(ShapedOpenings, AWallThatALiningMeetsIsThickenedRightToItsCorner) {
    line({0.1, 1.5}, 0.05);
    const double masonry = footprint();
    retype(subject(north(), {2.0, 0.0}, sideFacing(plan(), north(), {2.0, 1.0})), Thickness, 0.5);
    EXPECT_NEAR(footprint() - masonry, 4.8 * 0.1, 1e-6);
}

TEST_F(ShapedOpenings, AChimneyBreastIsMeasuredFromTheLiningBesideIt) {
    BoxId breast;
    change([&](Transaction& t) {
        breast = t.plan().add(Box{
            .level = level(), .position = {2.0, 0.0, 0.175}, .size = {1.2, 2.5, 0.35}, .use = BoxUse::ChimneyBreast});
    });
    line({0.5, 0.1}, 0.05);
    EXPECT_NEAR(valueOf(subject(breast), Depth), 0.3, 1e-9);
    retype(subject(breast), Depth, 0.4);
    EXPECT_NEAR(span({0.5, 1.0, 1.0}, {0.0, 0.0, 1.0}) - span({2.0, 1.0, 1.0}, {0.0, 0.0, 1.0}), 0.4, 1e-9);
}

TEST(AddedLinings, FillTheCornersOfACrookedRoom) {
    House house;
    house.ring({{0, 0}, {5, 0.4}, {4.2, 3}, {2.5, 3.1}, {2.4, 5}, {-0.6, 4.6}});
    const Region before = house.roomAt({1, 1}).clear;
    for (const auto [from, to] : sidesOf(before.outline)) {
        const Vec2 at = (from + to) / 2.0 - leftOf(glm::normalize(to - from)) * 0.1;
        house.change([&](Transaction& t) {
            addLining(t, faceToLine(t.plan(), t.building(), house.level(), at, 1.0).value(), 0.05);
        });
    }
    EXPECT_NEAR(house.roomAt({1, 1}).floorArea, areaOf(shrunk(before, 0.05)), 1e-5);
}

TEST_F(ShapedOpenings, AGlazedWallStopsTheTapeAndIsNotPainted) {
    change([&](Transaction& t) { t.plan().modify(north(), [](Wall& wall) { wall.use = WallUse::Glazed; }); });
    EXPECT_NEAR(span({1.5, 1.0, 1.0}, {0.0, 0.0, 1.0}), 3.0, 1e-9);
    EXPECT_NEAR(wallArea(), 25.0, 1e-4);
    EXPECT_GT(std::ranges::count(building().bodyOf(north())->solids, Role::Glass, &Solid::role), 0);
}

}  // namespace
}  // namespace clearspan::test
