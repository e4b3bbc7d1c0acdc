#include "core/query/anchor.h"
#include "core/edit/elements.h"
#include "core/io/native/native.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

class Kept : public testing::Test {
protected:
    void keep(Vec3 from, Vec3 to) {
        edit(sketch.document, "Keep", [&](Transaction& t) {
            id = t.plan().add(Measurement{sketch.level(), anchorAt(t.plan(), t.building(), from),
                                          anchorAt(t.plan(), t.building(), to),
                                          measure(t.plan(), t.building(), from, to, true).straightening});
        });
    }
    TapeReading reading() const { return readingOf(sketch.plan(), sketch.building(), sketch.plan()[id]); }

    Sketch sketch;
    RoomWalls walls = addRoomR(sketch);
    MeasurementId id;
};

TEST_F(Kept, FollowsFacesThroughSplitsSavingAndUndo) {
    keep({0.0, 1.2, 8.0}, {5.15, 1.25, 8.1});
    sketch.wall({5.275, 4.0}, {8.0, 4.0});
    sketch.document.reset(readNative(sketch.saved()).plan);
    sketch.setSpan({2.0, 1.2, 3.0}, {1.0, 0.0, 0.0}, 5.4);
    EXPECT_EQ(reading().metres, 5.4);
    EXPECT_EQ(caveatOf(sketch.plan()[id], reading()), "");
    sketch.document.undo();
    EXPECT_EQ(reading().metres, 5.15);
}

TEST_F(Kept, FollowsCornersInEveryDirection) {
    keep({0.0, 0.0, 0.0}, {5.15, 2.6, 10.5});
    sketch.setSpan({2.0, 1.2, 3.0}, {-1.0, 0.0, 0.0}, 4.0);
    sketch.setSpan({2.0, 1.2, 3.0}, {0.0, 0.0, 1.0}, 12.0);
    sketch.setSpan({2.0, 1.2, 3.0}, kUp, 3.0);
    EXPECT_EQ(reading().metres, 13.0);
}

TEST_F(Kept, FollowsAJambAndABox) {
    const OpeningId door = sketch.opening({-0.18, 2.0}, OpeningKind::Door, 1.0);
    const BoxId box = sketch.box({0.5, 0.0, 6.0}, {0.8, 1.0, 1.0});
    keep({0.0, 0.0, 2.5}, {0.1, 0.0, 5.5});
    EXPECT_EQ(reading().metres, 3.0);
    edit(sketch.document, "Move", [&](Transaction& t) {
        t.plan().modify(door, [](Opening& opening) { opening.width = 0.8; });
        t.plan().modify(box, [](Box& data) { data.position.z += 1.0; });
    });
    EXPECT_EQ(reading().metres, 4.1);
}

TEST_F(Kept, SaysSoWhenItsFaceIsGoneOrAWallComesBetween) {
    keep({0.0, 1.2, 3.0}, {5.15, 1.2, 3.0});
    sketch.wall({3.0, 1.0}, {3.0, 5.0});
    EXPECT_EQ(reading().metres, 2.95);
    EXPECT_THAT(caveatOf(sketch.plan()[id], reading()), testing::HasSubstr("in between"));
    sketch.document.undo();
    edit(sketch.document, "Delete", [&](Transaction& t) { removeWalls(t, {walls.east}); });
    EXPECT_THAT(caveatOf(sketch.plan()[id], reading()), testing::HasSubstr("mid-air"));
}

}  // namespace
}  // namespace clearspan::test
