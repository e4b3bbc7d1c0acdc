#include "core/derive/wall_frame.h"
#include "core/edit/elements.h"
#include "core/query/snap.h"
#include "core/query/tape.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::ElementsAre;

/// In millimetres.
std::vector<long> valuesOf(const std::vector<Member>& members, MemberKind kind,
                           const std::function<double(const Patch&)>& value) {
    std::vector<long> values;
    for (const Member& member : members) {
        if (member.kind == kind) {
            values.push_back(std::lround(value(member.patch) * 1000.0));
        }
    }
    return values;
}

double startOf(const Patch& patch) { return patch.along.from; }
double lengthOf(const Patch& patch) { return patch.along.length(); }

TEST(Framing, StudsKeepTheirSpacingAndTheLastIsFlush) {
    const std::vector<Member> members = frameMembers({2.5, 2.4, 0.0, 0.038, 0.4});
    EXPECT_THAT(valuesOf(members, MemberKind::Stud, startOf), ElementsAre(0, 400, 800, 1200, 1600, 2000, 2400, 2462));
    EXPECT_THAT(valuesOf(members, MemberKind::Fireblock, lengthOf), ElementsAre(362, 362, 362, 362, 362, 362, 24));
    EXPECT_THAT(valuesOf(members, MemberKind::Plate, lengthOf), ElementsAre(2500, 2500));
    EXPECT_THAT(valuesOf(typicalFireblocks(members), MemberKind::Fireblock, lengthOf), ElementsAre(362, 24));
}

TEST(Framing, TheEndStudPushesItsNeighbourBack) {
    EXPECT_THAT(valuesOf(frameMembers({2.45, 2.4, 0.0, 0.038, 0.4}), MemberKind::Stud, startOf),
                ElementsAre(0, 400, 800, 1200, 1600, 2000, 2374, 2412));
}

TEST(Framing, EqualBaysHaveOneTypicalFireblock) {
    EXPECT_THAT(
        valuesOf(typicalFireblocks(frameMembers({2.438, 2.4, 0.0, 0.038, 0.4})), MemberKind::Fireblock, lengthOf),
        ElementsAre(362));
}

TEST(Framing, AWindowGetsKingsJacksAHeaderASillAndCripples) {
    const std::vector<Member> members = frameMembers({3.0, 2.4, 0.0, 0.038, 0.4, 0, {{{1.0, 1.9}, {0.9, 2.0}}}});
    EXPECT_THAT(valuesOf(members, MemberKind::King, startOf), ElementsAre(924, 1938));
    EXPECT_THAT(valuesOf(members, MemberKind::Jack, startOf), ElementsAre(962, 1900));
    EXPECT_THAT(valuesOf(members, MemberKind::Header, lengthOf), ElementsAre(976));
    EXPECT_THAT(valuesOf(members, MemberKind::Sill, lengthOf), ElementsAre(900));
    EXPECT_THAT(valuesOf(members, MemberKind::Cripple, startOf), ElementsAre(1200, 1200, 1600, 1600));
}

TEST(Framing, NoMemberOverlapsAnotherOrAHole) {
    Random random(8);
    for (int round = 0; round < 300; ++round) {
        FrameSpec spec{random.between(0.05, 6.0), random.between(1.5, 3.0),
                       round % 3 == 0 ? random.between(-0.2, 0.5) : 0.0, 0.038, random.between(0.08, 0.6)};
        std::vector<Polygon> taken;
        for (double from = random.between(0.0, 0.5); from + 0.6 < spec.length;) {
            const Patch hole{{from, from + 0.6},
                             {round % 2 == 0 ? 0.0 : random.between(0.0, 1.0), random.between(1.2, 2.2)}};
            spec.holes.push_back(hole);
            taken.push_back(
                rectangle({hole.along.middle(), hole.heights.middle()}, {1.0, 0.0}, 0.6, hole.heights.length()));
            from += random.between(0.6, 1.5);
        }
        for (const Member& member : frameMembers(spec)) {
            for (const Vec2 corner : member.outline) {
                ASSERT_TRUE(Interval({0.0, spec.length}).contains(corner.x, 2e-6)) << round;
                ASSERT_TRUE(Interval({0.0, spec.height + spec.rise * corner.x}).contains(corner.y, 1e-6)) << round;
            }
            for (const Polygon& other : taken) {
                ASSERT_LT(penetration(member.outline, other), 2e-6) << round << " " << static_cast<int>(member.kind);
            }
            taken.push_back(member.outline);
        }
    }
}

class FramedWall : public testing::Test {
protected:
    void frame(WallId wall) {
        edit(sketch.document, "Frame", [&](Transaction& t) { frameWall(t, wall, Framing{}); });
    }

    Sketch sketch;
    RoomWalls walls = addRoomR(sketch);
};

TEST_F(FramedWall, FollowsItsWallAndDoorsAcrossAJunction) {
    sketch.wall({2.0, -0.18}, {2.0, 2.0});
    frame(walls.north);
    EXPECT_EQ(continuousWalls(sketch.plan(), walls.north).size(), 2U);
    EXPECT_NEAR(frameOf(sketch.plan(), walls.north).value().spec.length, 5.15, 1e-9);
    sketch.opening({4.0, -0.18}, OpeningKind::Door, 0.9);
    expectEqualsRebuild(sketch.document);
    sketch.setSpan({3.0, 1.2, 5.0}, {1.0, 0.0, 0.0}, 5.4);
    expectEqualsRebuild(sketch.document);
    const FrameSpec spec = frameOf(sketch.plan(), walls.north).value().spec;
    EXPECT_NEAR(spec.length, 5.4, 1e-9);
    EXPECT_THAT(valuesOf(frameMembers(spec), MemberKind::Jack, startOf), ElementsAre(3512, 4450));
}

TEST_F(FramedWall, TwoFramesMeetAtACornerWithoutGapOrOverlap) {
    frame(walls.north);
    frame(walls.east);
    expectEqualsRebuild(sketch.document);
    EXPECT_NEAR(frameOf(sketch.plan(), walls.north).value().spec.length, 5.15 + 0.25 - 0.0125, 1e-9);
    EXPECT_NEAR(frameOf(sketch.plan(), walls.east).value().spec.length, 10.5 + 0.0125, 1e-9);
}

TEST_F(FramedWall, TheRoomKeepsItsFinishedSizeAndATapeOnTheStudsReadsTheStuds) {
    frame(walls.north);
    EXPECT_EQ(sketch.span({0.2, 0.7, 3.0}, {0.0, 0.0, 1.0}), 10.5) << "between two studs";
    const auto studSide = [&](double way) {
        return snap(sketch.plan(), sketch.building(), {{0.219, 0.7, 0.1}, glm::normalize(Vec3(way, 0.0, -1.2))}, {})
            .value()
            .point;
    };
    const TapeReading bay = measure(sketch.plan(), sketch.building(), studSide(-1.0), studSide(1.0), true);
    EXPECT_NEAR(bay.metres, 0.362, 1e-8);
    EXPECT_TRUE(bay.bareTimber);
    EXPECT_FALSE(bay.clipped);
}

}  // namespace

}  // namespace clearspan::test
