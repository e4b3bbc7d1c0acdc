// Rooms, and all that describes them, last through the edits that move walls.
#include "core/document/locking.h"
#include "core/edit/clear_span.h"
#include "core/edit/draw_walls.h"
#include "core/edit/elements.h"
#include "core/edit/move_walls.h"
#include "core/edit/push.h"
#include "core/edit/wall_graph.h"
#include "core/query/anchor.h"
#include "tests/support/drafter.h"

namespace clearspan::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

constexpr std::array kEveryScope{WallScope::Least, WallScope::Run, WallScope::Segment, WallScope::Beyond};

std::map<std::string, double> areasByName(const Building& building) {
    std::map<std::string, double> areas;
    for (const auto& [id, room] : building.rooms()) {
        areas[room.name] += std::round(room.clear.area() * 1e6) / 1e6;
    }
    return areas;
}

/// 7 × 6 clear, with its inner corner at the origin.
class KeptRooms : public DrafterTest {
protected:
    KeptRooms() {
        change([&](Transaction& t) { addRoom(t, level(), {.size = {7.0, 6.0}}, {0.2, 2.5}); });
    }

    void change(const std::function<void(Transaction&)>& how) { edit(document, "Change", how); }
    void separate(Vec2 from, Vec2 to) {
        change([&](Transaction& t) { addSeparator(t, level(), from, to); });
    }
    void name(Vec2 point, const std::string& text) {
        change([&](Transaction& t) { t.plan().add(RoomTag{level(), point, text}); });
    }
    void setWidth(WallScope scope, Vec2 point, double metres) {
        UndoStep transaction(document, "Widen");
        setClearSpan(transaction, atHeight(point, 1.0), {1.0, 0.0, 0.0}, metres, {scope});
        transaction.commit();
    }
    std::string nameAt(Vec2 point) const {
        return building().rooms().at(building().roomAt(level(), point).value()).name;
    }
    MeasurementId keepTape(Vec3 from, Vec3 to) {
        MeasurementId id;
        change([&](Transaction& t) { id = t.plan().add(Measurement{level(), {from}, {to}}); });
        return id;
    }

    /// A kitchen in the far corner, behind two separators, and a stub that is nothing to do with it.
    void drawOpenPlan() {
        wall({2.05, -0.1}, {2.05, 2.0}, 0.1, 2.5);
        separate({0.0, 3.0}, {5.0, 3.0});
        separate({5.0, 3.0}, {5.0, 6.0});
        name({4.0, 1.5}, "Living");
        name({3.0, 4.5}, "Kitchen");
    }

    /// A stub whose near face a separator carries on.
    WallId drawStubAndSeparator() {
        const WallId stub = wall({2.05, -0.1}, {2.05, 2.0}, 0.1, 2.5);
        separate({2.0, 2.0}, {2.0, 6.0});
        name({1.0, 1.0}, "Hall");
        name({4.0, 1.0}, "Living");
        return stub;
    }
};

TEST_F(KeptRooms, ADuctKeepsItsSizeWhenItsWallIsPushed) {
    wall({6.55, -0.1}, {6.55, 0.25}, 0.1, 2.5);
    wall({6.55, 0.25}, {7.1, 0.25}, 0.1, 2.5);
    for (const double width : {7.3, 6.2}) {
        setWidth(WallScope::Beyond, {1.0, 3.0}, width);
        ASSERT_EQ(building().rooms().size(), 1U);
        EXPECT_NEAR(areasByName(building())[""], width * 6.0 - 0.5 * 0.3, 1e-6);
    }
}

TEST_F(KeptRooms, ADuctLeavesTheWallThatItsSideContinues) {
    wall({3.0, -0.1}, {3.0, 6.1}, 0.1, 2.5);
    wall({6.75, -0.1}, {6.75, 6.1}, 0.1, 2.5);
    wall({6.75, 3.0}, {7.1, 3.0}, 0.1, 2.5);
    wall({3.0, 5.7}, {7.1, 5.7}, 0.1, 2.5);
    const std::size_t count = building().rooms().size();
    UndoStep transaction(document, "Lengthen");
    setClearSpan(transaction, {1.0, 1.0, 1.0}, {0.0, 0.0, 1.0}, 6.6, {WallScope::Beyond});
    transaction.commit();
    EXPECT_EQ(building().rooms().size(), count);
    EXPECT_NEAR(span({6.9, 1.0, 6.5}, {0.0, 0.0, 1.0}), 0.25, 1e-9);
    EXPECT_NEAR(span({4.0, 1.0, 1.0}, {0.0, 0.0, 1.0}), 5.65, 1e-9);
}

TEST_F(KeptRooms, SlantingWallsStillMeetTheCornersThatArePushed) {
    change([&](Transaction& t) { addRoom(t, level(), {.corner = {2.05, 2.05}, .size = {2.9, 1.9}}, {0.1, 2.5}); });
    wall({-0.1, -0.1}, {2.0, 2.0}, 0.1, 2.5);
    wall({-0.1, 6.1}, {2.0, 4.0}, 0.1, 2.5);
    ASSERT_EQ(building().rooms().size(), 3U);
    for (const double width : {2.25, 1.65}) {
        setWidth(WallScope::Beyond, {1.0, 3.0}, width);
        EXPECT_EQ(building().rooms().size(), 3U);
        EXPECT_NEAR(span({3.0, 1.0, 3.0}, {1.0, 0.0, 0.0}), 2.9, 1e-9);
        EXPECT_NEAR(span({3.0, 1.0, 3.0}, {0.0, 0.0, 1.0}), 1.9, 1e-9);
        document.undo();
    }
}

TEST_F(KeptRooms, APierOfSeveralBlocksDoesNotStopItsOwnWall) {
    const auto addBlock = [&](double x) {
        change([&](Transaction& t) {
            addLooseWall(t.plan(), {.level = level(), .thickness = 0.3}, {x, 2.0}, {x + 0.1, 2.0});
        });
    };
    addBlock(7.2);
    addBlock(7.3);
    addBlock(7.6);
    EXPECT_THAT(refusalOf([&] { setWidth(WallScope::Run, {1.0, 1.0}, 7.5); }), HasSubstr("run into"));
    setWidth(WallScope::Run, {1.0, 1.0}, 7.15);
    EXPECT_THAT(areasByName(building()), ElementsAre(Pair("", 42.9)));
}

TEST_F(KeptRooms, PushingEverythingStretchesASeparatorToTheOneThatItMeets) {
    drawOpenPlan();
    setWidth(WallScope::Beyond, {1.0, 1.0}, 2.3);
    EXPECT_THAT(areasByName(building()), ElementsAre(Pair("Kitchen", 15.9), Pair("Living", 27.7)));
    setWidth(WallScope::Beyond, {1.0, 1.0}, 1.5);
    EXPECT_THAT(areasByName(building()), ElementsAre(Pair("Kitchen", 13.5), Pair("Living", 25.3)));
    EXPECT_EQ(plan().all<Separator>().size(), 2U);
}

TEST_F(KeptRooms, ADragPushesSeparatorsAsTypingDoes) {
    drawOpenPlan();
    editor.moveOptions.scope = WallScope::Beyond;
    drag({2.02, 1.0}, {2.32, 1.0});
    EXPECT_THAT(areasByName(building()), ElementsAre(Pair("Kitchen", 15.9), Pair("Living", 27.7)));
}

TEST_F(KeptRooms, ATerraceThatIsFencedBySeparatorsGrowsWithTheHouse) {
    wall({2.05, -0.1}, {2.05, 6.1}, 0.1, 2.5);
    separate({1.0, 6.2}, {1.0, 8.2});
    separate({1.0, 8.2}, {6.0, 8.2});
    separate({6.0, 8.2}, {6.0, 6.2});
    name({3.0, 7.0}, "Terrace");
    setWidth(WallScope::Beyond, {1.0, 1.0}, 2.5);
    EXPECT_EQ(areasByName(building()).at("Terrace"), 11.0);
}

TEST_F(KeptRooms, ASeparatorThatContinuesAWallGoesWithItOrMakesAJog) {
    drawStubAndSeparator();
    for (const auto& [scope, hall] :
         {std::pair(WallScope::Run, 15.0), std::pair(WallScope::Segment, 13.0), std::pair(WallScope::Beyond, 15.0)}) {
        setWidth(scope, {1.0, 1.0}, 2.5);
        EXPECT_EQ(areasByName(building()).at("Hall"), hall);
        setWidth(scope, {1.0, 1.0}, 2.0);
        EXPECT_THAT(areasByName(building()), ElementsAre(Pair("Hall", 12.0), Pair("Living", 29.8)));
        EXPECT_EQ(plan().all<Separator>().size(), 1U) << "the jog goes when the wall is back";
    }
}

TEST_F(KeptRooms, ASeparatorFollowsAWallThatIsShortenedOrThinned) {
    const WallId stub = drawStubAndSeparator();
    separate({2.1, 1.0}, {7.0, 1.0});
    change([&](Transaction& t) { extendWall(t, stub, End::Finish, -0.5); });
    EXPECT_THAT(roomAreas(), ElementsAre(4.9, 12.0, 24.95));
    change([&](Transaction& t) { thickenWalls(t, {stub}, {-1.0, 0.0}, -0.05); });
    EXPECT_THAT(roomAreas(), ElementsAre(4.95, 12.0, 24.975));
}

TEST_F(KeptRooms, ADraggedSeparatorTakesItsNeighbourAlongAndPassesNoName) {
    drawOpenPlan();
    const SeparatorId side = plan().all<Separator>().rbegin()->first;
    change([&](Transaction& t) { shiftGroup(t, Group(std::set{side}), {-2.5, 0.0}, {}); });
    EXPECT_THAT(areasByName(building()), ElementsAre(Pair("Kitchen", 7.5), Pair("Living", 34.3)));
    EXPECT_THAT(
        refusalOf([&] {
            change([&](Transaction& t) { shiftGroup(t, Group(std::set{side}), {-2.5, 0.0}, {WallScope::Run}); });
        }),
        HasSubstr("no separate room for Kitchen"));
}

TEST_F(KeptRooms, AWallThatGoesFarLeavesEachNameNoteAndLockInItsOwnRoom) {
    wall({3.05, -0.1}, {3.05, 6.1}, 0.1, 2.5);
    wall({3.55, -0.1}, {3.55, 6.1}, 0.1, 2.5);
    name({1.0, 1.0}, "Study");
    name({3.3, 1.0}, "Cupboard");
    NoteId note;
    change([&](Transaction& t) { note = t.plan().add(Note{level(), {1.5, 3.0}, "Damp"}); });
    editor.select(Subject{kKindOf<Room>, 0, level(), {1.5, 0.0, 2.0}});
    toggleLock(document, dimension("length"));
    for (const WallScope scope : kEveryScope) {
        setWidth(scope, {0.2, 1.0}, 0.5);
        EXPECT_EQ(nameAt({0.2, 1.0}), "Study");
        EXPECT_EQ(nameAt({0.8, 1.0}), "Cupboard");
        EXPECT_EQ(nameAt(plan()[note].point), "Study");
        EXPECT_EQ(nameAt(plan().all<Lock>().begin()->second.point), "Study");
        document.undo();
    }
}

TEST_F(KeptRooms, AKeptMeasurementGoesWithTheRoomThatIsPushed) {
    wall({2.05, -0.1}, {2.05, 6.1}, 0.1, 2.5);
    wall({2.05, 4.05}, {7.1, 4.05}, 0.1, 2.5);
    const MeasurementId alongFloor = keepTape({2.1, 0.0, 1.0}, {3.1, 0.0, 1.0});
    const MeasurementId across = keepTape({2.3, 1.0, 0.0}, {2.3, 1.0, 4.0});
    setWidth(WallScope::Beyond, {1.0, 1.0}, 2.7);
    EXPECT_NEAR(readingOf(plan(), building(), plan()[alongFloor]).metres, 1.0, 1e-9);
    EXPECT_NEAR(readingOf(plan(), building(), plan()[across]).metres, 4.0, 1e-9);
    EXPECT_THAT(plan()[across].to.point, isNear(Vec3(3.0, 1.0, 4.0)));
}

TEST_F(KeptRooms, AKeptMeasurementStaysOnItsFacesWhenTheyAreTurnedOrMirrored) {
    const MeasurementId width = keepTape({0.0, 1.0, 1.0}, {7.0, 1.0, 1.0});
    for (const Transform& transform : {Transform{.mirrored = true}, Transform{.degrees = 90.0}}) {
        change([&](Transaction& t) { transformGroup(t, groupOfLevel(t.plan(), level()), transform); });
        const TapeReading reading = readingOf(plan(), building(), plan()[width]);
        EXPECT_NEAR(reading.metres, 7.0, 1e-9);
        EXPECT_EQ(caveatOf(plan()[width], reading), "");
    }
}

TEST_F(KeptRooms, AJogIsFramedLikeItsWall) {
    const WallId partition = wall({2.05, -0.1}, {2.05, 6.1}, 0.1, 2.5);
    const Framing framing{.spacing = 0.6};
    change([&](Transaction& t) {
        frameWall(t, partition, framing);
        splitWallAt(t, partition, {2.05, 3.0});
    });
    setWidth(WallScope::Segment, {1.0, 1.0}, 2.5);
    EXPECT_EQ(plan()[wallNearest(plan(), level(), {2.3, 3.0}, 0.01).value()].framing, framing);
}

/// Divides a house again and again with walls, separators, and stubs that separators carry on. All lie on a grid of
/// half a metre, and the whole is turned by `turn`.
void divideAtRandom(Sketch& sketch, Random& random, double turn, Vec2 low, Vec2 high, int depth) {
    const int axis = high.x - low.x > high.y - low.y ? 0 : 1;
    if (depth == 0 || high[axis] - low[axis] < 3.0) {
        return;
    }
    Vec2 from = low;
    Vec2 to = high;
    from[axis] = to[axis] = std::round(random.between(low[axis] + 1.5, high[axis] - 1.5) * 2.0) / 2.0;
    const Vec2 tip = from + (to - from) * std::array{0.0, 0.413, 1.0}.at(random.below(3));
    if (tip != from) {
        sketch.wall(rotated(from, turn), rotated(tip, turn));
    }
    if (tip != to) {
        edit(sketch.document, "Separate",
             [&](Transaction& t) { addSeparator(t, sketch.level(), rotated(tip, turn), rotated(to, turn)); });
    }
    divideAtRandom(sketch, random, turn, low, to, depth - 1);
    divideAtRandom(sketch, random, turn, from, high, depth - 1);
}

Sketch randomOpenPlan(Random& random, double turn) {
    Sketch sketch;
    const std::array<Vec2, 4> corners{{{0.0, 0.0}, {12.0, 0.0}, {12.0, 9.0}, {0.0, 9.0}}};
    for (std::size_t i = 0; i < 4; ++i) {
        sketch.wall(rotated(corners.at(i), turn), rotated(corners.at((i + 1) % 4), turn));
    }
    divideAtRandom(sketch, random, turn, corners[0], corners[2], 3);
    edit(sketch.document, "Name", [&](Transaction& t) {
        for (const auto& [id, room] : sketch.building().rooms()) {
            // Near a corner, where a wall soon passes it.
            const Vec2 point = glm::mix(room.middle, room.clear.outline[0], 0.8);
            t.plan().add(
                RoomTag{sketch.level(), room.clear.contains(point) ? point : room.middle, std::to_string(id.value)});
        }
    });
    return sketch;
}

/// The length of the line that is in the room.
double widthAlong(const Room& room, const Line& line) {
    const Polygon band = rectangle(line.point, line.direction, 100.0, 1e-3);
    double area = room.clear.area();
    for (const Region& rest : difference(room.clear.rings(), {band})) {
        area -= rest.area();
    }
    return area / 1e-3;
}

TEST(KeptRoomsAtRandom, EveryScopeKeepsEveryRoomAndPushingEverythingStretchesOnlyThoseOnTheLine) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        Random random(seed);
        Sketch sketch = randomOpenPlan(random, seed % 2 == 0 ? 0.0 : random.between(0.0, 6.0));
        const std::map<RoomId, Room> before = sketch.building().rooms();
        for (int push = 0; push < 4; ++push) {
            const auto& walls = sketch.plan().all<Wall>();
            const WallId wall =
                std::next(walls.begin(), static_cast<std::ptrdiff_t>(random.below(walls.size())))->first;
            const CentreLine line = sketch.plan().centreLine(wall);
            const double side = random.below(2) == 0 ? 1.0 : -1.0;
            const Vec2 away = leftOf(line.chordDirection()) * side;
            const Line inFront = line.tangentNear(line.start(), -0.06 * side);
            const double distance = random.between(-0.3, 0.3);
            for (const WallScope scope : kEveryScope) {
                SCOPED_TRACE(testing::Message()
                             << "seed " << seed << ", push " << push << ", scope " << static_cast<int>(scope));
                UndoStep transaction(sketch.document, "Push");
                ASSERT_EQ(refusalOf([&] {
                              pushWall(transaction, {wall, away}, distance, {scope});
                              transaction.verify();
                          }),
                          "");
                const std::map<std::string, double> after = areasByName(transaction.building());
                ASSERT_EQ(after.size(), before.size());
                for (const auto& [id, room] : before) {
                    ASSERT_TRUE(after.contains(room.name));
                    EXPECT_EQ(transaction.building()
                                  .rooms()
                                  .at(transaction.building().roomAt(room.level, room.middle).value())
                                  .name,
                              room.name);
                    if (scope == WallScope::Beyond) {
                        EXPECT_NEAR(after.at(room.name), room.clear.area() + distance * widthAlong(room, inFront),
                                    1e-3);
                    }
                }
            }
        }
    }
}

}  // namespace
}  // namespace clearspan::test
