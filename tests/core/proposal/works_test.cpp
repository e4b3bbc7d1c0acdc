// What a proposal demolishes and builds.
#include "core/edit/group_edits.h"
#include "core/edit/members.h"
#include "core/edit/room_heights.h"
#include "core/sheets/work_list.h"
#include "tests/support/renovating.h"
#include "tests/support/surveys.h"

namespace clearspan::test {
namespace {

class Works : public Renovating {
protected:
    using enum WorkAction;

    std::vector<std::string> listed() const {
        return mapped<std::string>(entriesOf(*document.renovation(), plan(), building()), [](const WorkEntry& entry) {
            return entry.mark + ": " + entry.task + ", " + entry.place;
        });
    }
};

TEST_F(Works, APartitionThatMovesAtAllIsRebuilt) {
    for (const double move : {0.4, 0.04, -0.004}) {
        document.addProposal(std::to_string(move));
        EXPECT_THAT(listed(), testing::IsEmpty());
        setSpan(kInKitchen, kEast, 4.0 + move);
        for (const WorkAction action : {Demolish, Build}) {
            EXPECT_NEAR(sumOf(action), 7.5, 1e-5) << move;
            EXPECT_NEAR(sumOf(action, &Work::volume), 0.75, 1e-5) << move;
        }
        setSpan(kInKitchen, kEast, 4.0);
        EXPECT_THAT(listed(), testing::IsEmpty());
    }
}

TEST_F(Works, AMovedDoorCutsAndFillsOnlyTheDifference) {
    const OpeningId door = opening({4.05, 1.0}, OpeningKind::Door, 0.9, 2.1);
    document.addProposal("A");
    Opening moved = plan()[door];
    moved.position += 0.3;
    change([&](Transaction& t) { changeOpening(t, door, moved); });
    EXPECT_NEAR(sumOf(Demolish), 0.63, 1e-5);
    EXPECT_NEAR(sumOf(Build), 0.63, 1e-5);
}

TEST_F(Works, ABlockedDoorIsTakenOutAndFilled) {
    const OpeningId door = opening({4.05, 1.0}, OpeningKind::Door, 0.9, 2.1);
    document.addProposal("A");
    change([&](Transaction& t) { t.plan().erase(door); });
    EXPECT_NEAR(sumOf(Demolish), 0.0, 1e-9);
    EXPECT_NEAR(sumOf(Build, &Work::volume), 0.189, 1e-6);
    EXPECT_THAT(listed(), testing::ElementsAre(testing::StartsWith("D1: "), testing::StartsWith("N1: ")));
    EXPECT_THAT(listed(), testing::Each(testing::HasSubstr("Kitchen")));
}

TEST_F(Works, ANibStaysAndABeamIsNew) {
    document.addProposal("A");
    const WallId partition = wallAt({4.05, 1.0});
    change([&](Transaction& t) { splitWallAt(t, partition, {4.05, 0.4}); });
    EXPECT_THAT(listed(), testing::IsEmpty());
    removeWallAt({4.05, 2.0});
    change([&](Transaction& t) {
        addBeam(t, {.level = level(), .from = {4.05, 0.4}, .to = {4.05, 3.0}, .width = 0.1, .underside = 2.2});
    });
    EXPECT_NEAR(sumOf(Demolish), 2.6 * 2.5, 1e-5);
    EXPECT_NEAR(sumOf(Build), 0.0, 1e-9);
    EXPECT_NEAR(sumOf(Build, &Work::volume, WorkKind::Beam), 2.6 * 0.1 * 0.3, 1e-6);
}

TEST_F(Works, AWallThatIsDrawnAgainWhereItStoodIsNoWork) {
    document.addProposal("A");
    removeWallAt({4.05, 1.0});
    wall({4.05, 3.1}, {4.05, -0.1}, 0.1, 2.5);
    EXPECT_THAT(listed(), testing::IsEmpty());
}

TEST_F(Works, ALiningIsNewAndItsWallStays) {
    document.addProposal("A");
    line({1.0, 0.1}, 0.05, "Insulated board");
    box({2.0, 0.0, 2.0}, {1.0, 1.0, 1.0});
    EXPECT_THAT(listed(), testing::SizeIs(1));
    EXPECT_NEAR(sumOf(Build, &Work::area, WorkKind::Lining), 10.0, 1e-5);
}

TEST_F(Works, ALoweredWallLosesItsTop) {
    document.addProposal("A");
    const WallId partition = wallAt({4.05, 1.0});
    change([&](Transaction& t) { setWallHeight(t, {partition}, {}, 1.0); });
    EXPECT_NEAR(sumOf(Demolish), 4.5, 1e-5);
    EXPECT_NEAR(sumOf(Build), 0.0, 1e-9);
}

TEST_F(Works, ASunkenFloorIsTakenUpAndLaidAgain) {
    document.addProposal("A");
    const RoomId room = kitchen();
    change([&](Transaction& t) { setRoomFloor(t, room, -0.2); });
    for (const WorkAction action : {Demolish, Build}) {
        EXPECT_NEAR(sumOf(action, &Work::area, WorkKind::Floor), 12.0, 1e-5);
    }
}

TEST_F(Works, ProposalsAreApartAndShareOneHistory) {
    const std::string before = file();
    const ProposalId first = document.addProposal("Open");
    removeWallAt({4.05, 1.0});
    const ProposalId second = document.addProposal("Wider");
    setSpan(kInKitchen, kEast, 4.5);
    EXPECT_THAT(refusalOf([&] { document.addProposal(" open "); }), testing::HasSubstr("already"));
    document.open(first);
    EXPECT_THAT(roomAreas(), testing::ElementsAre(21.0));
    document.open({});
    EXPECT_THAT(roomAreas(), testing::ElementsAre(8.7, 12.0));
    document.undo();
    EXPECT_EQ(document.openProposal(), second);
    EXPECT_THAT(roomAreas(), testing::ElementsAre(8.7, 12.0));
    document.redo();
    const std::string both = file();
    document.removeProposal(first);
    document.undo();
    EXPECT_EQ(file(), both);
    Sketch reopened{Document(readNative(both).plan)};
    reopened.document.open(reopened.document.proposalNamed("Wider"));
    EXPECT_THAT(reopened.roomAreas(), testing::ElementsAre(7.2, 13.5));
    for (int step = 0; step < 4; ++step) {
        document.undo();
    }
    EXPECT_EQ(file(), before);
}

TEST_F(Works, AFileHoldsOnlyTheDifferences) {
    document.reset(exampleHouse().plan());
    const std::size_t size = file().size();
    document.addProposal("A");
    box({2.0, 0.0, 2.0}, {1.0, 1.0, 1.0});
    EXPECT_LT(file().size(), size + 300);
}

}  // namespace
}  // namespace clearspan::test
