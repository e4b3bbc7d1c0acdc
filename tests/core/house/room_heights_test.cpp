// Each room's own floor and ceiling, and the areas that follow from them.
#include "core/edit/clear_span.h"
#include "core/edit/draw_walls.h"
#include "core/edit/elements.h"
#include "core/edit/levels.h"
#include "core/query/counted_area.h"
#include "core/query/room_faces.h"
#include "core/query/walk.h"
#include "tests/support/house.h"

namespace clearspan::test {
namespace {

using enum DimensionName;

/// Two rooms, 4 × 3 and 2 × 3, with a door of 0.9 in the wall of 0.1 between them.
class RoomHeights : public HouseTest {
protected:
    RoomHeights() {
        room({6.1, 3.0});
        wall({4.05, -0.1}, {4.05, 3.1}, 0.1, 2.5);
        door = opening({4.05, 1.5}, OpeningKind::Door, 0.9, 2.0);
    }
    double wallAreaOf(Vec2 point) const {
        double area = 0.0;
        for (const RoomFace& face : facesOf(plan(), building(), roomAt(point))) {
            area += areaOf(face.masonry);
        }
        return area;
    }
    double countedIn(Vec2 point, Rules rules) const { return countedAreaOf(plan(), building(), roomAt(point), rules); }

    static constexpr Vec2 kLarge{1.0, 1.0};
    static constexpr Vec2 kSmall{5.0, 1.0};
    OpeningId door;
};

TEST_F(RoomHeights, ACeilingIsLoweredAndRaisedForThatRoomAlone) {
    retype(roomSubject(kSmall), Height, 2.2);
    EXPECT_NEAR(heightAt(kSmall), 2.2, 1e-9);
    EXPECT_NEAR(heightAt(kLarge), 2.5, 1e-9);
    EXPECT_NEAR(wallAreaOf(kSmall), 10.0 * 2.2 - 1.8, 1e-4);
    retype(roomSubject(kSmall), Height, 3.0);
    EXPECT_NEAR(span({5.0, 2.9, 1.0}, {1.0, 0.0, 0.0}), 2.0, 1e-9);
    EXPECT_NEAR(heightAt(kLarge), 2.5, 1e-9);
    EXPECT_EQ(plan()[level()].height, 2.5);
}

TEST_F(RoomHeights, RaisingItIntoTheFloorAboveLiftsThatAndLeavesFalseCeilings) {
    LevelId upper;
    change([&](Transaction& t) { upper = copyLevel(t, level(), LevelCopy::Walls); });
    retype(roomSubject(kSmall), Height, 2.2);
    EXPECT_NEAR(plan()[upper].elevation, 2.62, 1e-9);
    retype(roomSubject(kLarge), Height, 2.8);
    EXPECT_NEAR(plan()[upper].elevation, 2.92, 1e-9);
    EXPECT_NEAR(heightAt(kLarge), 2.8, 1e-9);
    EXPECT_NEAR(heightAt(kSmall), 2.2, 1e-9);
    retype(roomSubject(kSmall), Height, 3.0);
    EXPECT_NEAR(plan()[upper].elevation, 3.12, 1e-9);
    EXPECT_NEAR(heightAt(kSmall), 3.0, 1e-9);
}

TEST_F(RoomHeights, ACeilingIsRetypedUnderAPartitionOfTheFloorAbove) {
    LevelId upper;
    change([&](Transaction& t) {
        upper = copyLevel(t, level(), LevelCopy::Walls);
        addWall(t, upper, {kLarge.x, -0.1}, {kLarge.x, 3.1}, 0.1, 2.5);
    });
    retype(roomSubject(kLarge), Height, 2.7);
    EXPECT_NEAR(plan()[upper].elevation, 2.82, 1e-9);
    change([&](Transaction& t) { setClearSpan(t, atHeight(kLarge, 1.0), kUp, 2.3); });
    EXPECT_NEAR(heightAt(kLarge), 2.3, 1e-9);
    EXPECT_NEAR(heightAt({3.0, 1.0}), 2.3, 1e-9);
    EXPECT_NEAR(plan()[upper].elevation, 2.82, 1e-9);
}

TEST_F(RoomHeights, ASunkenFloorHasWallsDownToItAndCanBeWalkedInto) {
    const BoxId table = box({1.0, 0.0, 2.0}, {0.5, 0.7, 0.5});
    retype(roomSubject(kLarge), FloorHeight, -0.2);
    EXPECT_NEAR(walk(plan(), building(), {5.0, 0.0, 1.5}, {-2.5, 0.0}).y, -0.2, 1e-9);
    retype(roomSubject(kLarge), FloorHeight, -0.45);
    EXPECT_NEAR(heightAt(kLarge), 2.95, 1e-9);
    EXPECT_NEAR(span({1.0, -0.4, 1.5}, {1.0, 0.0, 0.0}), 4.0, 1e-9);
    EXPECT_NEAR(wallAreaOf(kLarge), 14.0 * 2.95 - 1.8, 1e-4);
    EXPECT_NEAR(plan()[table].position.y, -0.45, 1e-9);
    const Side inside = plan().centreLine(plan()[door].wall).lateralOf(kLarge) > 0.0 ? Side::Left : Side::Right;
    EXPECT_NEAR(valueOf(subject(door, kLarge, inside), Sill), 0.45, 1e-9);
    expectEqualsRebuild(document);
    setSpan({1.0, 1.0, 1.0}, {0.0, 0.0, -1.0}, 3.5);
    expectEqualsRebuild(document);
    document.undo();
    document.undo();
    document.undo();
    EXPECT_NEAR(building().bounds().low.y, -0.12, 1e-4);
}

TEST_F(RoomHeights, AStepAtASeparatorHasARiser) {
    change([&](Transaction& t) {
        const Savepoint start = t.savepoint();
        t.plan().add(Separator{level(), {2.0, 0.0}, {2.0, 3.0}});
        t.acceptRoomsSince(start);
    });
    retype(roomSubject(kLarge), FloorHeight, -0.6);
    EXPECT_NEAR(span({1.0, -0.4, 1.5}, {1.0, 0.0, 0.0}), 2.0, 1e-6);
    expectEqualsRebuild(document);
}

TEST_F(RoomHeights, ABuildUpTakesItsDoorAlong) {
    retype(roomSubject(kSmall), FloorHeight, 0.12);
    EXPECT_NEAR(heightAt(kSmall), 2.38, 1e-9);
    EXPECT_NEAR(span({4.05, 1.0, 1.5}, kUp), 2.0, 1e-9);
    EXPECT_NEAR(plan()[door].sill, 0.12, 1e-9);
    EXPECT_NEAR(plan()[opening({6.2, 1.5}, OpeningKind::Window, 1.0, 1.0, 0.9)].sill, 1.02, 1e-9);
}

TEST_F(RoomHeights, ADoorwayIsFlooredButIsNoClearArea) {
    EXPECT_NEAR(roomAt(kLarge).floorArea, 12.0, 1e-9);
    EXPECT_NEAR(flooringOf(plan(), building(), building().roomAt(level(), kLarge).value()), 12.045, 1e-9);
    opening({1.0, -0.1}, OpeningKind::Door, 1.0);
    opening({3.0, -0.1}, OpeningKind::Window, 1.0, 1.0, 0.9);
    EXPECT_NEAR(flooringOf(plan(), building(), building().roomAt(level(), kLarge).value()), 12.245, 1e-9);
}

TEST_F(RoomHeights, ALowCeilingCountsByHalfInWoflv) {
    retype(roomSubject(kSmall), Height, 1.9);
    EXPECT_NEAR(countedIn(kSmall, {AreaRule::Woflv}), 3.0, 1e-6);
    EXPECT_NEAR(countedIn(kSmall, {AreaRule::Carrez}), 6.0, 1e-6);
    EXPECT_NEAR(countedIn(kSmall, {}), 6.0, 1e-6);
    retype(roomSubject(kSmall), Height, 2.0);
    EXPECT_NEAR(countedIn(kSmall, {AreaRule::Woflv}), 6.0, 1e-6);
}

TEST_F(RoomHeights, MembersStopTheSpanAndOnlyLargePiersAreOutOfWoflv) {
    change([&](Transaction& t) {
        t.plan().add(
            Box{.level = level(), .position = {0.2, 0.0, 1.5}, .size = {0.4, 2.5, 1.0}, .use = BoxUse::ChimneyBreast});
        t.plan().add(
            Box{.level = level(), .position = {3.0, 0.0, 0.5}, .size = {0.3, 2.5, 0.3}, .use = BoxUse::Column});
    });
    EXPECT_NEAR(roomAt(kLarge).floorArea, 12.0 - 0.4 - 0.09, 1e-6);
    EXPECT_NEAR(countedIn(kLarge, {AreaRule::Woflv}), 11.6, 1e-6);
    EXPECT_NEAR(wallAreaOf(kLarge), (14.0 + 0.8 + 1.2) * 2.5 - 1.8, 1e-3);
    const Subject room = roomSubject({2.0, 1.2});
    EXPECT_NEAR(valueOf(room, Width), 3.6, 1e-7);
    retype(room, Width, 3.8);
    EXPECT_NEAR(span({2.0, 2.3, 1.2}, {1.0, 0.0, 0.0}), 3.8, 1e-7);
    expectEqualsRebuild(document);
}

}  // namespace
}  // namespace clearspan::test
