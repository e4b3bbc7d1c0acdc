// Linings, skirting, tiles, and the quantities of them.
#include "core/edit/finishes.h"
#include "core/edit/group_edits.h"
#include "core/editor/decor.h"
#include "core/query/fit.h"
#include "core/query/room_finishes.h"
#include "core/query/wall_names.h"
#include "tests/support/renovating.h"

namespace clearspan::test {
namespace {

class Finishes : public Renovating {
protected:
    void skirt() {
        const RoomId room = kitchen();
        change([&](Transaction& t) { setSkirting(t, room, Skirting{0.1, 0.018}); });
    }

    void tile(const Tiling& tiling) {
        const RoomId room = kitchen();
        change([&](Transaction& t) { setFloorTiling(t, room, tiling); });
    }

    TileLayout layout() const { return floorLayoutOf(plan(), building()[kitchen()]).value(); }
};

TEST_F(Finishes, TheTapeAndTheFitCheckSeeLiningsAndSkirting) {
    line({1.0, 0.1}, 0.025);
    line({1.0, 2.9}, 0.025);
    skirt();
    EXPECT_NEAR(span({1.0, 1.0, 1.0}, kSouth), 2.95, 1e-9);
    EXPECT_NEAR(span({1.0, 0.05, 1.0}, kSouth), 2.914, 1e-9);
    EXPECT_NEAR(span({6.0, 0.05, 1.0}, kSouth), 3.0, 1e-9);
    const BoxId wardrobe = box({2.0, 0.0, 1.5}, {0.6, 2.0, 2.93});
    EXPECT_NEAR(fitOf(plan(), building(), wardrobe).spareDepth.value(), -0.016, 1e-7);
    EXPECT_THAT(misfitsOf(plan(), building(), wardrobe), testing::Not(testing::IsEmpty()));
    EXPECT_THAT(misfitsOf(plan(), building(), box({0.3, 0.0, 1.5}, {0.6, 0.9, 0.6}, "cabinet")), testing::IsEmpty());
    EXPECT_THAT(misfitsOf(plan(), building(), box({1.0, 0.5, 1.5}, {0.6, 1.0, 2.93})), testing::IsEmpty());
    expectEqualsRebuild(document);
}

TEST_F(Finishes, SkirtingStopsAtADoorAndRunsUnderAWindow) {
    skirt();
    opening({4.05, 1.0}, OpeningKind::Door, 0.9, 2.1);
    opening({2.0, -0.1}, OpeningKind::Window, 1.0, 1.0, 1.0);
    EXPECT_NEAR(quantityOf("Kitchen", "skirting"), 13.1, 1e-6);
    EXPECT_NEAR(span({1.0, 0.05, 2.0}, kEast), 3.964, 1e-9);
    EXPECT_GT(span({1.0, 0.05, 1.0}, kEast), 3.98);
    EXPECT_NEAR(quantityOf("Kitchen", "floor"), 12.0, 1e-6);
    EXPECT_NEAR(quantityOf("Kitchen", "ceiling"), 12.0, 1e-6);
    EXPECT_NEAR(quantityOf("Kitchen", "walls"), 35.0 - 1.89 - 1.0 + 5.1 * 0.05 + 3.0 * 0.1, 0.15);
    expectEqualsRebuild(document);
}

TEST_F(Finishes, TheBareStructureIsMeasuredAndRetypedWithoutThem) {
    line({1.0, 0.1}, 0.025);
    line({1.0, 2.9}, 0.025);
    skirt();
    const std::string finished = file();
    document.setBare(true);
    EXPECT_NEAR(span({1.0, 0.05, 1.0}, kSouth), 3.0, 1e-9);
    EXPECT_EQ(file(), finished);
    setSpan(kInKitchen, kSouth, 3.2);
    document.setBare(false);
    EXPECT_NEAR(span({1.0, 0.05, 1.0}, kSouth), 3.114, 1e-7);
    document.undo();
    EXPECT_EQ(file(), finished);
}

TEST_F(Finishes, TilesAreCentredWithNoCutUnderHalfATile) {
    setSpan(kInKitchen, kEast, 3.13);
    setSpan(kInKitchen, kSouth, 2.3);
    tile({});
    EXPECT_THAT(layout().first, isNear(Vec2(0.3525, 0.5405), 1e-6));
    EXPECT_THAT(layout().last, isNear(Vec2(0.3525, 0.5405), 1e-6));
    EXPECT_EQ(layout().whole, 8U);
    EXPECT_EQ(layout().count(), 24U);
    EXPECT_EQ(quantityOf("Kitchen", "boards"), 24.0);
    tile({.firstLength = 0.6, .firstWidth = 0.6});
    EXPECT_THAT(layout().last, isNear(Vec2(0.105, 0.481), 1e-6));
    EXPECT_EQ(layout().whole, 15U);
}

TEST_F(Finishes, AnyRectangleIsCoveredWithNoSlivers) {
    Random random(1);
    for (unsigned run = 0; run < randomRuns(100); ++run) {
        const Vec2 size(random.between(1.3, 6.0), random.between(1.3, 6.0));
        const Tiling tiling{.length = random.between(0.15, 0.6), .width = random.between(0.15, 0.6)};
        const double angle = random.between(0.0, 6.3);
        Region floor;
        floor.outline =
            mapped<Vec2>(Polygon{{0, 0}, {size.x, 0}, size, {0, size.y}}, [&](Vec2 at) { return rotated(at, angle); });
        const TileLayout laid = layOutTiles(tiling, {floor}, rotated({1.0, 0.0}, angle));
        EXPECT_THAT(laid.first, isNear(laid.last, 1e-5));
        EXPECT_GT(laid.first.x, tiling.length / 2.0 - tiling.joint - 1e-5);
        EXPECT_GT(laid.first.y, tiling.width / 2.0 - tiling.joint - 1e-5);
        const Vec2 pitch(tiling.length + tiling.joint, tiling.width + tiling.joint);
        const Vec2 between = (size - 2.0 * (laid.first + tiling.edgeGap) - tiling.joint) / pitch;
        EXPECT_EQ(laid.count(), std::lround(between.x + 2.0) * std::lround(between.y + 2.0)) << run;
    }
}

TEST_F(Finishes, WallTilesStopAtTheirHeightAndLeaveOutTheDoor) {
    const Subject face = faceNear({3.9, 1.5});
    change([&](Transaction& t) {
        changeFinish(t, face, [](FaceFinish& finish) {
            finish.name = "Metro";
            finish.tiling = Tiling{.length = 0.5, .width = 0.5, .joint = 0.0, .edgeGap = 0.0, .height = 2.0};
        });
    });
    EXPECT_EQ(quantityOf("Kitchen", "wall tiles"), 24.0);
    opening({4.05, 1.5}, OpeningKind::Door, 1.0, 2.1);
    EXPECT_EQ(quantityOf("Kitchen", "wall tiles"), 16.0);
    EXPECT_EQ(quantityOf("Hall", "wall tiles"), 0.0);
}

TEST_F(Finishes, WallTilesAreMirroredWithTheirWall) {
    // The door takes the place of one column of tiles, but only if they are counted from that end.
    opening({4.05, 1.35}, OpeningKind::Door, 0.7, 2.1);
    const Subject face = faceNear({3.9, 2.5});
    change([&](Transaction& t) {
        changeFinish(t, face, [](FaceFinish& finish) {
            finish.tiling =
                Tiling{.length = 0.7, .width = 0.5, .joint = 0.0, .edgeGap = 0.0, .firstLength = 0.3, .height = 2.0};
        });
    });
    const double count = quantityOf("Kitchen", "wall tiles");
    EXPECT_EQ(count, 16.0);
    change([&](Transaction& t) { transformBuilding(t, {.mirrored = true}); });
    EXPECT_EQ(quantityOf("Kitchen", "wall tiles"), count);
}

TEST_F(Finishes, TheJointsIn3dFollowEachEdit) {
    Decor decor;
    const auto joints = [&](Decor& kept) {
        const std::shared_ptr<const std::vector<Body>> bodies = kept.of(plan(), building(), nullptr);
        return bodies ? bodies->at(0).solids.size() : 0;
    };
    EXPECT_EQ(joints(decor), 0U);
    const Subject face = faceNear({3.9, 1.5});
    for (const std::function<void()>& step : std::vector<std::function<void()>>{
             [&] { tile({}); }, [&] { tile({.length = 0.3}); }, [&] { setSpan(kInKitchen, kEast, 5.0); },
             [&] {
                 change([&](Transaction& t) {
                     changeFinish(t, face, [](FaceFinish& finish) { finish.tiling = Tiling(); });
                 });
             },
             [&] { document.undo(); }}) {
        const std::size_t before = joints(decor);
        step();
        Decor fresh;
        EXPECT_EQ(joints(decor), joints(fresh));
        EXPECT_NE(joints(decor), before);
    }
}

TEST_F(Finishes, APriceIsTheSameInEveryProposalAndTheyCompareByCost) {
    document.addProposal("Open");
    removeWallAt({4.05, 1.0});
    const Compared open{"Open", amounts()};
    const auto demolition = std::ranges::find_if(open.amounts, [](const Amount& each) {
        return each.key.item.starts_with("demolish") && each.unit == AmountUnit::SquareMetre;
    });
    ASSERT_NE(demolition, open.amounts.end());
    change([&](Transaction& t) { setPrice(t.plan(), demolition->key, 40.0); });
    EXPECT_THAT(refusalOf([&] { change([&](Transaction& t) { setPrice(t.plan(), demolition->key, -1.0); }); }),
                testing::Not(""));
    document.addProposal("Hatch");
    opening({4.05, 1.5}, OpeningKind::Passage, 1.0, 2.0);
    reopen();
    document.open(document.lastProposal());
    EXPECT_EQ(priceOf(jobOf(plan()), demolition->key), 40.0);
    const Schedule table = comparisonSchedule(open, {"Hatch", amounts()}, jobOf(plan()), plan().units());
    EXPECT_THAT(table.rows.front().cells,
                testing::Contains(testing::VariantWith<double>(testing::DoubleNear(300.0, 1e-3))));
}

TEST_F(Finishes, WallsHaveTheNamesThatPeopleUse) {
    EXPECT_EQ(wallTitle(plan(), building(), wallAt({4.05, 1.0})), "Wall between Hall and Kitchen");
    EXPECT_EQ(wallTitle(plan(), building(), wallAt({-0.1, 1.0})), "West wall of Kitchen");
    change([&](Transaction& t) { setJob(t.plan(), {.north = 90.0}); });
    EXPECT_EQ(wallTitle(plan(), building(), wallAt({-0.1, 1.0})), "South wall of Kitchen");
}

}  // namespace
}  // namespace clearspan::test
