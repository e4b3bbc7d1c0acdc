#include "core/edit/marking.h"
#include "core/edit/elements.h"
#include "core/edit/group_edits.h"
#include "core/io/identity.h"
#include "core/io/native/native.h"
#include "core/query/marks.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::HasSubstr;

/// Room R, with three doors that were put in from the bottom of the page upwards.
class Marking : public testing::Test {
protected:
    OpeningId doorAt(double z) { return sketch.opening({5.275, z}, OpeningKind::Door, 0.9); }
    ElementRef roomAt(Vec2 point) const {
        return ElementRef::of(sketch.building().roomAt(sketch.level(), point).value());
    }
    std::string roomMarkAt(Vec2 point) const { return markOf(sketch.plan(), sketch.building(), roomAt(point)); }
    void change(const std::function<void(Transaction&)>& how) { edit(sketch.document, "Edit", how); }
    std::string retype(ElementRef element, const std::string& mark) {
        return refusalOf([&] { change([&](Transaction& transaction) { retypeMark(transaction, element, mark); }); });
    }
    void remove(OpeningId door) {
        change([&](Transaction& transaction) { transaction.plan().erase(door); });
    }

    Sketch sketch;
    RoomWalls walls = addRoomR(sketch);
    std::array<OpeningId, 3> doors{doorAt(9.0), doorAt(7.0), doorAt(5.0)};
};

TEST_F(Marking, AMarkStaysWithItsDoorAndIsNeverGivenAgainEvenAfterSaving) {
    remove(doors[0]);
    remove(doors[2]);
    sketch.document.reset(readNative(sketch.saved()).plan);
    EXPECT_EQ(sketch.plan()[doors[1]].mark, "D2");
    EXPECT_EQ(sketch.plan()[doorAt(1.0)].mark, "D4");
    EXPECT_EQ(sketch.plan()[sketch.opening({5.275, 3.0}, OpeningKind::Window, 0.9, 1.0, 1.0)].mark, "W1");
}

TEST_F(Marking, ARoomKeepsItsMarkWhenAnotherIsAddedBeforeIt) {
    const std::string before = sketch.saved();
    sketch.wall({-0.18, 1.5}, {5.275, 1.5});
    EXPECT_EQ(roomMarkAt({1.0, 8.0}), "R1");
    EXPECT_EQ(roomMarkAt({1.0, 1.0}), "R2");
    expectEqualsRebuild(sketch.document);
    sketch.document.undo();
    EXPECT_EQ(sketch.saved(), before);
}

TEST_F(Marking, MergedRoomsKeepTheFinishThatOneOfThemWasGiven) {
    const WallId partition = sketch.wall({-0.18, 1.5}, {5.275, 1.5});
    change([&](Transaction& transaction) {
        changeRoomTag(transaction, RoomId{roomAt({1.0, 1.0}).id},
                      [](RoomTag& tag) { tag.finish = FloorFinish::Tiles; });
    });
    change([&](Transaction& transaction) { removeGroup(transaction, Group(std::set{partition})); });
    const Room& room = sketch.building().rooms().at(RoomId{roomAt({1.0, 8.0}).id});
    EXPECT_EQ(sketch.plan()[room.tags.at(0)].finish, FloorFinish::Tiles);
}

TEST_F(Marking, ACopyGetsAMarkOfItsOwn) {
    OpeningId copy;
    change([&](Transaction& transaction) {
        Opening opening = sketch.plan()[doors[0]];
        opening.position = 2.0;
        copy = transaction.plan().add(opening);
    });
    EXPECT_EQ(sketch.plan()[doors[0]].mark, "D1");
    EXPECT_EQ(sketch.plan()[copy].mark, "D4");
}

TEST_F(Marking, ARetypedMarkIsUniqueAndTheSeriesGoesOnFromIt) {
    EXPECT_THAT(retype(ElementRef::of(doors[0]), "d2"), HasSubstr("D2 is already"));
    EXPECT_THAT(retype(ElementRef::of(doors[0]), "R1"), HasSubstr("already"));
    EXPECT_THAT(retype(ElementRef::of(doors[0]), " "), HasSubstr("needs some text"));
    EXPECT_THAT(retype(ElementRef::of(doors[0]), "The door to the garden"), HasSubstr("at most 12"));
    EXPECT_EQ(retype(ElementRef::of(doors[0]), " D10 "), "");
    EXPECT_EQ(retype(roomAt({1.0, 1.0}), "Küche 1"), "");
    EXPECT_EQ(roomMarkAt({1.0, 1.0}), "Küche 1");
    doorAt(1.0);
    EXPECT_THAT(marksOf(sketch.plan(), sketch.building()).openings,
                testing::ElementsAre(testing::Pair(doors[1], "D2"), testing::Pair(doors[2], "D3"),
                                     testing::Pair(doors[0], "D10"), testing::Pair(testing::_, "D11")));
}

TEST_F(Marking, RenumberingGoesInReadingOrderFromOne) {
    remove(doors[1]);
    change(renumberMarks);
    EXPECT_EQ(sketch.plan()[doors[2]].mark, "D1");
    EXPECT_EQ(sketch.plan()[doors[0]].mark, "D2");
    EXPECT_EQ(sketch.plan()[doorAt(1.0)].mark, "D3");
}

TEST_F(Marking, APlanWithoutMarksIsNumberedInReadingOrderOnceAndForAll) {
    Plan old = sketch.plan();
    for (const OpeningId door : doors) {
        old.modify(door, [](Opening& opening) { opening.mark.clear(); });
    }
    old.erase(old.all<RoomTag>().begin()->first);
    old.setLastMarks({});
    sketch.document.reset(old);
    EXPECT_FALSE(sketch.document.isModified());
    expectEqualsRebuild(sketch.document);
    remove(doors[2]);
    EXPECT_EQ(sketch.plan()[doors[1]].mark, "D2");
    EXPECT_EQ(sketch.plan()[doors[0]].mark, "D3");
    EXPECT_EQ(roomMarkAt({1.0, 1.0}), "R1");
}

TEST_F(Marking, AnIdentityFollowsFromTheContentUntilOneIsStored) {
    const std::string first = identityOf(sketch.plan());
    EXPECT_EQ(identityOf(readNative(sketch.saved()).plan), first);
    remove(doors[0]);
    EXPECT_NE(identityOf(sketch.plan()), first);
    sketch.document.setIdentity(first);
    remove(doors[1]);
    EXPECT_EQ(identityOf(readNative(sketch.saved()).plan), first);
    EXPECT_NE(newIdentity(), newIdentity());
}

}  // namespace
}  // namespace clearspan::test
