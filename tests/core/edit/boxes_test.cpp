#include "core/edit/boxes.h"
#include "core/annotation/annotation.h"
#include "core/derive/box_place.h"
#include "core/dimension/dimension.h"
#include "core/edit/presets.h"
#include "core/editor/selection/selected_group.h"
#include "core/io/native/native.h"
#include "core/query/snap.h"
#include "core/query/walk.h"
#include "tests/support/storeys.h"

namespace clearspan::test {
namespace {

using testing::HasSubstr;

class Boxes : public testing::Test {
protected:
    void change(const std::function<void(Transaction&)>& action) {
        edit(sketch.document, "Change", action);
        expectEqualsRebuild(sketch.document);
    }

    BoxId preset(Preset kind, Vec3 size) {
        BoxId id;
        change([&](Transaction& t) { id = addPreset(t, kind, {sketch.level(), "Piece", {}, size}); });
        return id;
    }

    std::vector<Dimension> dimensions(BoxId id) const {
        return dimensionsOf(sketch.plan(), sketch.building(), {kKindOf<Box>, id.value, sketch.level()});
    }

    Dimension named(BoxId id, const std::string& name) const {
        const std::vector<Dimension> all = dimensions(id);
        return all.at(static_cast<std::size_t>(
            std::ranges::find(all, name, [](const Dimension& each) { return nameOf(each.name); }) - all.begin()));
    }

    void type(BoxId id, const std::string& name, double value) {
        Dimension dimension = named(id, name);
        change([&](Transaction& t) { dimension.set(t, dimension.subject, {value, dimension.movable.at(0)}); });
        EXPECT_NEAR(named(id, name).value, value, 1e-8) << name;
    }

    BoxId templateOf(BoxId id) const { return sketch.plan()[id].repeater.value().item; }

    Sketch sketch;
};

TEST_F(Boxes, NestingLeavesABoxWhereItIsAndThenCarriesIt) {
    Random random(2);
    for (int round = 0; round < 20; ++round) {
        const BoxId outer = sketch.box({1.0, 0.0, 2.0}, {1.0, 1.0, 1.0});
        const BoxId inner = sketch.box({2.0, 0.5, 2.0}, {0.3, 0.2, 0.1});
        for (const BoxId id : {outer, inner}) {
            change([&](Transaction& t) {
                turnBox(t, id,
                        {random.between(-180, 180), round == 0 ? 90.0 : random.between(-180, 180),
                         random.between(-180, 180)});
            });
        }
        const Vec3 corner = blockOf(sketch.plan(), inner).at({1.0, 1.0, 0.0});
        change([&](Transaction& t) { nestBox(t, inner, outer); });
        change([&](Transaction& t) { moveBox(t, outer, {0.0, 0.0, 3.0}); });
        change([&](Transaction& t) { nestBox(t, inner, {}); });
        EXPECT_THAT(blockOf(sketch.plan(), inner).at({1.0, 1.0, 0.0}), isNear(corner + Vec3(0.0, 0.0, 3.0)));
        change([&](Transaction& t) { nestBox(t, inner, outer); });
        EXPECT_THAT(refusalOf([&] { change([&](Transaction& t) { nestBox(t, outer, inner); }); }),
                    HasSubstr("part of itself"));
        change([&](Transaction& t) { removeBox(t, outer); });
        EXPECT_TRUE(sketch.plan().all<Box>().empty());
    }
}

TEST_F(Boxes, ATiltHingesOnTheLowEdgeAndTheTapeFindsTheHighCorner) {
    const BoxId plank = sketch.box({0.0, 0.0, 0.0}, {1.0, 0.05, 6.0});
    type(plank, "tilt", 30.0);
    EXPECT_THAT(blockOf(sketch.plan(), plank).at({0.5, 0.0, 0.0}), isNear(Vec3(0.0, 0.0, -3.0)));
    const Vec3 corner = blockOf(sketch.plan(), plank).at({1.0, 1.0, 1.0});
    EXPECT_NEAR(corner.y, 3.0 + 0.05 * std::cos(toRadians(30.0)), 1e-8);
    EXPECT_THAT(snap(sketch.plan(), sketch.building(), {corner + Vec3(-0.02, 2.0, -0.02), -kUp}, {}).value().point,
                isNear(corner));
    EXPECT_NEAR(walk(sketch.plan(), sketch.building(), {-2.0, 0.0, 1.5}, {4.0, 0.0}).x, 2.0, 1e-8)
        << "under its high end";
    EXPECT_NEAR(walk(sketch.plan(), sketch.building(), {-2.0, 0.0, -1.2}, {4.0, 0.0}).x, -0.75, 1e-6);
}

TEST_F(Boxes, TheAngleIsAgainstTheNearestWallOrTheParent) {
    addRoomR(sketch, 17.0);
    const BoxId table = sketch.box(atHeight(rotated({2.5, 1.0}, toRadians(17.0)), 0.0), {1.0, 0.7, 0.6});
    EXPECT_NEAR(named(table, "angle").value, -17.0, 1e-8);
    type(table, "angle", 0.0);
    EXPECT_NEAR(named(table, "gap behind").value, 0.7, 1e-8);
    const BoxId book = sketch.box(sketch.plan()[table].position + kUp * 0.7, {0.2, 0.03, 0.3});
    change([&](Transaction& t) { nestBox(t, book, table); });
    type(book, "angle", 30.0);
    EXPECT_NEAR(blockOf(sketch.plan(), book).frame.rotation().angle, 47.0, 1e-8);
}

TEST_F(Boxes, AGapEndsOnTheNearestThingAcrossTheWholeFace) {
    addRoomR(sketch);
    const BoxId sofa = sketch.box({1.5, 0.0, 1.0}, {2.0, 0.8, 1.0});
    EXPECT_EQ(named(sofa, "gap right").value, 2.65);
    sketch.box({4.0, 0.0, 1.6}, {0.4, 0.5, 0.4});
    sketch.box({3.0, 0.0, 1.0}, {0.5, 0.01, 2.0});
    sketch.box({3.0, 1.5, 1.0}, {0.5, 0.5, 2.0});
    EXPECT_EQ(named(sofa, "gap right").value, 1.3)
        << "to the stool that catches its corner, over the rug and under the cupboard";
    type(sofa, "gap right", 0.25);
    type(sofa, "angle", 30.0);
    EXPECT_NEAR(named(sofa, "gap behind").value, 1.0 - 0.5 - 0.5 * std::cos(toRadians(30.0)), 1e-8)
        << "from its corner, square to the wall";
    change([&](Transaction& t) { moveBox(t, sofa, {0.0, 0.0, -0.1}); });
    EXPECT_LT(named(sofa, "gap behind").value, 0.0);
    type(sofa, "gap behind", 0.0);
}

TEST_F(Boxes, ShelvesFollowAResize) {
    const BoxId shelves = preset(Preset::Shelves, {0.9, 2.0, 0.3});
    type(shelves, "width", 1.2);
    type(shelves, "count", 5.0);
    type(shelves, "height", 1.618);
    EXPECT_EQ(named(templateOf(shelves), "width").value, 1.164);
    EXPECT_EQ(named(shelves, "spacing").value, 0.4);
    for (const BoxId part : sketch.plan().familyOf(shelves)) {
        EXPECT_LE(sketch.building().boundsOf(part).high.x, 0.75 + 1e-9);
    }
    EXPECT_NEAR(sketch.building().boundsOf(sketch.plan().childrenOf(shelves).back()).high.x, 0.75, 1e-9);
    EXPECT_EQ(sketch.building().bodyOf(shelves)->solids.size(), 4U);
    type(shelves, "spacing", 0.25);
    EXPECT_EQ(named(shelves, "count").value, 7.0);
    EXPECT_THAT(refusalOf([&] { type(shelves, "spacing", 0.01); }), HasSubstr("overlap"));
    EXPECT_THAT(refusalOf([&] { type(shelves, "width", 0.03); }), HasSubstr("\"Shelf\""));
    EXPECT_THAT(refusalOf([&] { change([&](Transaction& t) { removeBox(t, templateOf(shelves)); }); }),
                HasSubstr("template"));
}

TEST_F(Boxes, AStudWallShowsItsFirstFireblockAndALastThatDiffers) {
    const BoxId wall = preset(Preset::StudWall, {2.5, 2.4, 0.089});
    const auto drawn = [&] {
        std::vector<std::string> names;
        for (const Annotation& each : annotate(sketch.plan(), sketch.building(), dimensions(wall), false)) {
            if (!each.edges.empty()) {
                names.push_back(nameOf(each.dimension.name));
            }
        }
        return names;
    };
    EXPECT_THAT(drawn(), testing::ElementsAre("width", "depth", "height", "fireblock", "last fireblock"));
    EXPECT_EQ(named(wall, "last fireblock").value, 0.024);
    type(wall, "last fireblock", 0.2);
    EXPECT_EQ(named(wall, "width").value, 2.676);
    type(wall, "width", 2.438);
    EXPECT_THAT(drawn(), testing::ElementsAre("width", "depth", "height", "fireblock"));
    type(wall, "fireblock", 0.562);
    EXPECT_EQ(named(wall, "spacing").value, 0.6);
    type(templateOf(wall), "height", 2.0);
    EXPECT_EQ(named(wall, "height").value, 2.076);
}

TEST_F(Boxes, StairsKeepTheirRiseLowAndCanBeClimbed) {
    const BoxId stairs = preset(Preset::Stairs, {0.9, 2.8, 3.75});
    EXPECT_EQ(named(stairs, "steps").value, 15.0);
    EXPECT_NEAR(walk(sketch.plan(), sketch.building(), {0.0, 0.0, 2.5}, {0.0, -4.3}).y, 2.8, 1e-8);
    type(stairs, "height", 3.0);
    EXPECT_EQ(named(stairs, "steps").value, 16.0);
    type(stairs, "rise", 0.175);
    type(templateOf(stairs), "depth", 0.26);
    EXPECT_EQ(sketch.plan()[stairs].size, Vec3(0.9, 2.8, 4.16));
}

TEST_F(Boxes, AStairGrowsWithTheFloorThatItClimbsThrough) {
    const LevelId upstairs = addStorey(sketch, 2.7, 0.2);
    const BoxId stair = preset(Preset::Stairs, {0.9, 2.7, 3.5});
    const BoxId steps = preset(Preset::Stairs, {0.9, 0.6, 0.8});
    change([&](Transaction& t) { setFloorThickness(t, upstairs, 0.4); });
    EXPECT_NEAR(sketch.plan()[upstairs].elevation, 2.9, 1e-9);
    EXPECT_NEAR(sketch.plan()[stair].size.y, 2.9, 1e-9);
    EXPECT_NEAR(sketch.plan()[steps].size.y, 0.6, 1e-9);
}

TEST_F(Boxes, APartThatIsCopiedWithItsGrandparentStaysInPlace) {
    const BoxId outer = sketch.box({3.0, 0.0, 2.0}, Vec3(1.0));
    const BoxId middle = sketch.box({3.1, 0.1, 2.0}, Vec3(0.5));
    const BoxId inner = sketch.box({3.2, 0.2, 2.0}, Vec3(0.2));
    change([&](Transaction& t) {
        nestBox(t, middle, outer);
        nestBox(t, inner, middle);
    });
    const std::vector<Subject> selected{{kKindOf<Box>, outer.value, sketch.level()},
                                        {kKindOf<Box>, inner.value, sketch.level()}};
    EXPECT_EQ(groupOf(sketch.plan(), sketch.building(), selected).of<Box>(), std::set{outer});
    const Plan copy = extractGroup(sketch.plan(), Group(std::set{outer, inner}));
    ASSERT_EQ(copy.all<Box>().size(), 3U);
    EXPECT_THAT(blockOf(copy, copy.all<Box>().rbegin()->first).frame.origin, isNear(Vec3(3.2, 0.2, 2.0)));
}

TEST_F(Boxes, RepeatersNestAndHaveALimit) {
    const BoxId post = sketch.box({}, {0.1, 1.0, 0.1});
    BoxId row;
    BoxId grid;
    change([&](Transaction& t) { row = repeatBox(t, post, {.spacing = 0.5}, 2.1); });
    change([&](Transaction& t) { grid = repeatBox(t, row, {.axis = Axis::Depth, .count = 3}, 200.0); });
    EXPECT_EQ(sketch.building().solidsWithin(sketch.building().bounds()).size(), 15U);
    change([&](Transaction& t) { setRepeatAxis(t, grid, Axis::Height); });
    EXPECT_THAT(sketch.building().bounds().low, isNear(Vec3(-0.05, 0.0, -0.05), 1e-4));
    EXPECT_NEAR(sketch.building().bounds().size().z, 0.1, 1e-4);
    EXPECT_EQ(named(grid, "count").value, 3.0);
    EXPECT_THAT(refusalOf([&] { type(grid, "width", 5000.0); }), HasSubstr("at most 2000"));
    EXPECT_EQ(writeNative(readNative(sketch.saved()).plan), sketch.saved());
    change([&](Transaction& t) { stopRepeating(t, row); });
    EXPECT_EQ(sketch.building().solidsWithin(sketch.building().bounds()).size(), 3U);
}

TEST_F(Boxes, BoxesInAFileThatHoldEachOtherAreLeftOut) {
    const auto open = [](const std::string& first, const std::string& second) {
        const LoadedPlan loaded = readNative(
            R"({"format":"clearspan","version":1,"levels":[{"id":1,"name":"","elevation":0,"height":2,"floorThickness":0.1}],"boxes":[)"
            R"({"id":2,"level":1,"position":[0,0,0],"size":[100,1,1])" +
            first + R"(},{"id":3,"level":1,"position":[-49,0,0],"size":[0.001,1,1])" + second + "}]}");
        EXPECT_EQ(loaded.has(NoticeKind::Omission), !loaded.plan.has(BoxId{2}));
        return textsOf(loaded.notices).empty() ? std::string() : textsOf(loaded.notices)[0];
    };
    EXPECT_THAT(open(R"(,"parent":3)", R"(,"parent":2)"), HasSubstr("part of itself"));
    EXPECT_THAT(open(R"(,"parent":9)", ""), HasSubstr("no box"));
    EXPECT_THAT(open(R"(,"repeat":{"template":3,"axis":"width","spacing":1})", ""), HasSubstr("template"));
    EXPECT_THAT(open(R"(,"repeat":{"template":3,"axis":"width","spacing":0.001})", R"(,"parent":2)"),
                HasSubstr("more than 2000"));
    EXPECT_EQ(open(R"(,"repeat":{"template":3,"axis":"width","spacing":1})", R"(,"parent":2)"), "");
}

}  // namespace

}  // namespace clearspan::test
