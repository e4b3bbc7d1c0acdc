#include "core/dimension/dimension.h"
#include "core/edit/elements.h"
#include "core/edit/move_walls.h"
#include "core/edit/push.h"
#include "core/io/native/native.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

TEST(Document, UndoRedoAndTheSavedMark) {
    Sketch sketch;
    sketch.wall({}, {3.0, 0.0});
    sketch.document.markSaved();
    const std::string saved = sketch.saved();
    sketch.box({}, Vec3(1.0));
    EXPECT_TRUE(sketch.document.isModified());
    EXPECT_EQ(sketch.document.undoName(), "Add box");
    EXPECT_TRUE(sketch.document.undo());
    EXPECT_FALSE(sketch.document.isModified());
    EXPECT_TRUE(sketch.document.undo());
    EXPECT_FALSE(sketch.document.undo());
    EXPECT_TRUE(sketch.document.redo());
    EXPECT_EQ(sketch.saved(), saved);
    sketch.document.undo();
    sketch.box({}, Vec3(2.0));
    EXPECT_TRUE(sketch.document.isModified()) << "the saved state is no longer in the history";
    EXPECT_FALSE(sketch.document.redo());
}

TEST(Document, ADoorIsDrawnAgainOnlyIfItLooksDifferent) {
    Sketch sketch;
    sketch.wall({0.0, 0.0}, {4.0, 0.0});
    const WallId side = sketch.wall({0.0, 0.0}, {0.0, 3.0});
    const OpeningId door = sketch.opening({2.0, 0.0}, OpeningKind::Door, 0.8);
    const auto redraws = [&](const std::function<void(Transaction&)>& change) {
        sketch.document.takeRebuilt();
        edit(sketch.document, "Change", change);
        return sketch.document.takeRebuilt().contains(ElementRef::of(door));
    };
    EXPECT_FALSE(redraws([&](Transaction& t) { shiftGroup(t, Group(std::set{side}), {-0.3, 0.0}, {}); }));
    EXPECT_TRUE(redraws([&](Transaction& t) { t.plan().modify(door, [](Opening& each) { each.position += 1e-4; }); }));
    EXPECT_TRUE(redraws([&](Transaction& t) { t.plan().modify(door, [](Opening& each) { each.height -= 0.1; }); }));
    sketch.document.setDoorSwing(door, 0.5);
    EXPECT_TRUE(sketch.document.takeRebuilt().contains(ElementRef::of(door)));
}

TEST(Document, AnEditRebuildsOnlyWhatItTouches) {
    std::vector<std::size_t> counts;
    for (const int rooms : {6, 12}) {
        Sketch sketch;
        for (int i = 0; i <= rooms; ++i) {
            sketch.wall({0.0, 4.0 * i}, {4.0 * rooms, 4.0 * i});
            sketch.wall({4.0 * i, 0.0}, {4.0 * i, 4.0 * rooms});
        }
        const WallId stub = sketch.wall({10.0, 8.0}, {10.0, 12.0});
        sketch.document.takeRebuilt();
        sketch.opening({12.0, 10.0}, OpeningKind::Door, 0.8);
        EXPECT_EQ(sketch.document.takeRebuilt().size(), 2U);
        edit(sketch.document, "Move", [&](Transaction& t) { shiftGroup(t, Group(std::set{stub}), {0.3, 0.0}, {}); });
        counts.push_back(sketch.document.takeRebuilt().size());
    }
    EXPECT_EQ(counts[0], counts[1]);
}

/// Retypes a random dimension of a random element, and checks that it then reads what was typed.
void retypeSomething(Sketch& sketch, Random& random) {
    const Building& building = sketch.building();
    const std::vector<ElementRef> elements = building.elementsWithin(building.bounds());
    const ElementRef element = elements[random.below(elements.size())];
    const bool isRoom = element.is<Room>();
    Subject selection{
        element.kind, isRoom ? 0 : element.id, building.bodyOf(element)->level,
        isRoom ? atHeight(building.rooms().at(RoomId{element.id}).middle, 0.0) : building.boundsOf(element).centre(),
        random.below(2) == 0 ? Side::Left : Side::Right};
    const std::vector<Dimension> dimensions = dimensionsOf(sketch.plan(), building, selection);
    const Dimension& dimension = dimensions.at(random.below(dimensions.size()));
    // Corners are left square, so that any wall that turns is a fault.
    if (dimension.movable.empty() || nameOf(dimension.name).starts_with("corner")) {
        return;
    }
    const double parts = dimension.quantity == Quantity::Count ? 1.0 : 1000.0;
    const double wanted = std::round(dimension.value * random.between(0.7, 1.3) * parts) / parts;
    edit(sketch.document, "Retype", [&](Transaction& t) {
        dimension.set(t, selection, {wanted, dimension.movable[random.below(dimension.movable.size())]});
    });
    const std::vector<Dimension> after = dimensionsOf(sketch.plan(), building, selection);
    const auto same = std::ranges::find(after, dimension.name, &Dimension::name);
    // A box that has moved may have a new nearest neighbour.
    const bool isToNeighbour =
        element.is<Box>() && (nameOf(dimension.name).starts_with("gap") || nameOf(dimension.name) == "angle");
    if (same != after.end() && !isRoom && !isToNeighbour && !nameOf(dimension.name).starts_with("clear") &&
        nameOf(dimension.name) != "length") {
        ASSERT_NEAR(same->value, wanted, 1e-6) << nameOf(dimension.name);
    }
}

void changeSomething(Sketch& sketch, Random& random) {
    const Vec2 spot(random.between(0.0, 9.6), random.between(0.0, 10.5));
    const auto& walls = sketch.plan().all<Wall>();
    const WallId wall = std::next(walls.begin(), static_cast<std::ptrdiff_t>(random.below(walls.size())))->first;
    const std::size_t choice = random.below(10);
    if (choice == 0) {
        sketch.wall(
            spot,
            spot + rotated({random.between(0.5, 5.0), 0.0}, toRadians(45.0 * static_cast<double>(random.below(8)))),
            random.between(0.05, 0.4));
    } else if (choice == 1) {
        edit(sketch.document, "Delete", [&](Transaction& t) { removeWalls(t, {wall}); });
    } else if (choice < 5) {
        edit(sketch.document, "Move", [&](Transaction& t) {
            pushWall(t, {wall, leftOf(t.plan().centreLine(wall).chordDirection())}, random.between(-1.5, 1.5));
        });
    } else {
        retypeSomething(sketch, random);
    }
}

TEST(Document, RandomEditsEqualARebuildAndUndoCompletely) {
    for (unsigned seed = 0; seed < randomRuns(12); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Sketch sketch = exampleHouse();
        const std::string original = sketch.saved();
        for (int step = 0; step < 40 && !testing::Test::HasFailure(); ++step) {
            SCOPED_TRACE(step);
            const std::string before = sketch.saved();
            if (!refusalOf([&] { changeSomething(sketch, random); }).empty()) {
                ASSERT_EQ(sketch.saved(), before);
            }
            expectEqualsRebuild(sketch.document);
            for (const auto& [id, wall] : sketch.plan().all<Wall>()) {
                const Vec2 direction = sketch.plan().centreLine(id).chordDirection();
                ASSERT_NEAR(std::remainder(toDegrees(std::atan2(direction.y, direction.x)), 45.0), 0.0, 1e-5)
                    << "wall " << id.value << " has turned";
            }
            ASSERT_EQ(writeNative(readNative(sketch.saved()).plan), sketch.saved());
        }
        const std::string last = sketch.saved();
        while (sketch.document.undo()) {
        }
        ASSERT_EQ(sketch.saved(), original);
        while (sketch.document.redo()) {
        }
        ASSERT_EQ(sketch.saved(), last);
        expectEqualsRebuild(sketch.document);
    }
}

}  // namespace
}  // namespace clearspan::test
