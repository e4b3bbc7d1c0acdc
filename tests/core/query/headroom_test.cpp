#include "core/query/headroom.h"
#include "core/derive/box_place.h"
#include "core/derive/stair_shape.h"
#include "core/edit/boxes.h"
#include "core/edit/elements.h"
#include "tests/support/storeys.h"

namespace clearspan::test {
namespace {

double headroomIn(const Sketch& sketch, BoxId stair) {
    return headroomOnStair(sketch.plan(), sketch.building(), stair).value().metres;
}

BoxId addBoxTo(Sketch& sketch, const Box& box) {
    BoxId id;
    edit(sketch.document, "Add", [&](Transaction& t) { id = addBox(t, box); });
    return id;
}

/// The block has its underside at 3 m, and its middle over a point that is given in the stair's own frame.
double headroomUnderBlock(Sketch& sketch, BoxId stair, Vec2 fromBackLeft, Vec2 size) {
    const Block block = blockOf(sketch.plan(), stair);
    const Vec3 place = block.at({fromBackLeft.x / block.size.x, 0.0, fromBackLeft.y / block.size.z});
    addBoxTo(sketch, {sketch.level(), "Beam", place + kUp * 3.0, {size.x, 0.1, size.y}, sketch.plan()[stair].angle});
    const double headroom = headroomIn(sketch, stair);
    sketch.document.undo();
    return headroom;
}

TEST(Headroom, TheExampleStairHasItsLeastAtTheFirstNosing) {
    const Sketch house = exampleHouse();
    const auto stair =
        std::ranges::find(house.plan().all<Box>(), "stair", [](const auto& entry) { return entry.second.shape; });
    const Dimension headroom =
        dimensionCalled(house, subjectOf(house.plan(), house.building(), ElementRef::of(stair->first)), "headroom");
    EXPECT_NEAR(headroom.value, 2.41, 1e-9);
    EXPECT_THAT(headroom.at(0.0), isNear(Vec3(9.125, 0.19, 9.5), 1e-4));
}

TEST(Headroom, TheWorkedCaseIsFromThePitchLine) {
    for (const bool repeats : {false, true}) {
        for (const auto& [well, headroom] : {std::pair(2.9, 1.9519), std::pair(2.9633, 2.0)}) {
            Sketch sketch;
            const LevelId upstairs = addStorey(sketch, 2.7, 0.25);
            // The top nosing is at z = 0.
            Box box{sketch.level(), "Stair", {0.0, 0.0, 6 * 0.254}, {0.9, 2.7, 14 * 0.254}};
            const BoxId stair = addBoxTo(sketch, box);
            edit(sketch.document, "Steps and the end of the well", [&](Transaction& t) {
                if (repeats) {
                    const BoxId tread = addBox(t, {.level = box.level, .size = {0.8, 0.04, 0.25}, .parent = stair});
                    box.repeater = {.item = tread, .style = RepeatStyle::Stairs, .axis = Axis::Height, .count = 14};
                } else {
                    box.shape = "stair";
                    box.flights = Flights{0.9, 14};
                }
                changeBox(t, stair, box);
                addWall(t, upstairs, {-2.0, well + 0.3}, {2.0, well + 0.3}, 0.6, 2.5);
            });
            EXPECT_NEAR(headroomIn(sketch, stair), headroom, 5e-5) << repeats;
        }
    }
}

TEST(Headroom, InATallStairwellItIsToTheFirstThingOverhead) {
    for (const double underside : {5.0, 6.1, 6.3, 6.6, 20.0}) {
        Sketch sketch;
        Box box{sketch.level(), "Stair", {}, {0.9, 2.8, 3.5}};
        box.shape = "stair";
        box.flights = Flights{0.9, 14};
        const BoxId stair = addBoxTo(sketch, box);
        const auto addSlabAt = [&](double height) {
            addBoxTo(sketch, {sketch.level(), "Slab", kUp * (2.8 + height), {9.0, 0.05, 9.0}});
        };
        addSlabAt(underside);
        addSlabAt(underside + 0.1);
        EXPECT_NEAR(headroomIn(sketch, stair), underside, 1e-6);
    }
}

TEST(Headroom, EachFlightOfATurningStairSlopesAndItsLandingIsLevel) {
    for (const StairForm form : {StairForm::L, StairForm::U}) {
        for (const bool mirrored : {false, true}) {
            for (const double angle : {0.0, 90.0, 217.0}) {
                SCOPED_TRACE(testing::Message() << static_cast<int>(form) << " " << mirrored << " " << angle);
                // Six steps of 0.2 by 0.25, a landing of 1 m, and six more.
                const bool isU = form == StairForm::U;
                Sketch sketch;
                const BoxId stair = addBoxTo(sketch, {.level = sketch.level(),
                                                      .size = {2.5, 2.6, 2.5},
                                                      .angle = angle,
                                                      .shape = isU ? "stair-u" : "stair-l",
                                                      .mirrored = mirrored,
                                                      .flights = Flights{1.0, 13}});
                const auto under = [&](Vec2 at) {
                    return headroomUnderBlock(sketch, stair, {mirrored ? 2.5 - at.x : at.x, at.y}, {0.1, 0.1});
                };
                EXPECT_NEAR(under({0.5, 1.95}), 3.0 - 0.2 - 0.6 * 0.8, 1e-8);
                EXPECT_NEAR(under({0.5, 0.3}), 3.0 - 1.4, 1e-8);
                EXPECT_NEAR(under(isU ? Vec2(2.0, 1.35) : Vec2(1.35, 0.5)), 3.0 - 1.6 - 0.4 * 0.8, 1e-8);
                EXPECT_NEAR(under(isU ? Vec2(2.0, 2.4) : Vec2(2.4, 0.5)), 3.0 - 2.6, 1e-8);
            }
        }
    }
}

TEST(Headroom, APieceIsTooTallForAWallThatHangsDownFromUpstairs) {
    Sketch sketch;
    addClearRoom(sketch, sketch.level(), {.size = {4.0, 3.0}});
    const LevelId upstairs = addStorey(sketch, 2.5);
    edit(sketch.document, "Wall", [&](Transaction& t) { addWall(t, upstairs, {2.0, 0.0}, {2.0, 3.0}, 0.1, 2.5); });
    const BoxId wardrobe = sketch.box({2.0, 0.0, 1.0}, {1.0, 2.45, 0.6});
    EXPECT_NEAR(gapToCeiling(sketch.plan(), sketch.building(), wardrobe).value().metres, -0.07, 1e-9);
}

}  // namespace
}  // namespace clearspan::test
