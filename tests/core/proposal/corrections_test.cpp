// A correction of the existing building carries into its proposals.
#include "core/edit/group_edits.h"
#include "core/edit/levels.h"
#include "core/edit/members.h"
#include "core/edit/move_walls.h"
#include "core/edit/sections.h"
#include "core/survey/fit_readings.h"
#include "tests/support/renovating.h"
#include "tests/support/surveys.h"

namespace clearspan::test {
namespace {

class Corrections : public Renovating {
protected:
    using enum WorkAction;

    std::vector<std::string> conflicts() const {
        return mapped<std::string>(std::views::values(plan().all<Conflict>()), &Conflict::text);
    }
};

TEST_F(Corrections, AMovedPartitionFollowsALongerRoom) {
    document.addProposal("A");
    setSpan(kInKitchen, kEast, 4.4);
    correct([&] { setSpan(kInKitchen, kSouth, 3.2); });
    EXPECT_THAT(roomAreas(), testing::ElementsAre(8.0, 14.08));
    EXPECT_NEAR(sumOf(Demolish), 8.0, 1e-5);
    EXPECT_NEAR(sumOf(Build), 8.0, 1e-5);
    EXPECT_THAT(conflicts(), testing::IsEmpty());
    document.undo();
    document.open(document.lastProposal());
    EXPECT_THAT(roomAreas(), testing::ElementsAre(7.5, 13.2));
}

TEST_F(Corrections, ANibAHoleAndALiningStayOnTheirWalls) {
    document.addProposal("A");
    const WallId partition = wallAt({4.05, 1.0});
    change([&](Transaction& t) { splitWallAt(t, partition, {4.05, 0.4}); });
    removeWallAt({4.05, 2.0});
    opening({2.0, 3.1}, OpeningKind::Window, 1.0, 1.0, 1.0);
    line({0.1, 1.5}, 0.05);
    correct([&] {
        setSpan(kInKitchen, kEast, 4.1);
        setSpan(kInKitchen, -kEast, 4.3);
        setSpan(kInKitchen, kSouth, 3.1);
    });
    EXPECT_NEAR(span({1.0, 1.0, 0.2}, kEast), 4.25, 1e-6);
    EXPECT_NEAR(sumOf(Demolish), 2.7 * 2.5 + 1.0, 1e-5);
    EXPECT_NEAR(sumOf(Build), 0.0, 1e-9);
    EXPECT_NEAR(sumOf(Build, &Work::area, WorkKind::Lining), 3.1 * 2.5, 1e-5);
    EXPECT_THAT(conflicts(), testing::IsEmpty());
}

TEST_F(Corrections, WhatWasForgottenAppearsInEveryProposal) {
    document.addProposal("A");
    setSpan(kInKitchen, kEast, 4.4);
    line({1.0, 0.1}, 0.05);
    correct([&] {
        opening({2.0, -0.1}, OpeningKind::Window, 1.0, 1.0, 1.0);
        wall({6.0, -0.1}, {6.0, 3.1}, 0.1, 2.5);
    });
    EXPECT_EQ(plan().all<Opening>().size(), 1U);
    EXPECT_THAT(roomAreas(), testing::SizeIs(3));
    EXPECT_NEAR(sumOf(Demolish), 7.5, 1e-5);
    EXPECT_NEAR(sumOf(Build, &Work::area, WorkKind::Lining), 4.4 * 2.5 - 1.0, 1e-5);
}

TEST_F(Corrections, AHigherCeilingTakesNewWallsWithIt) {
    document.addProposal("A");
    wall({2.0, -0.1}, {2.0, 3.1}, 0.1, 2.5);
    correct([&] { change([&](Transaction& t) { raiseCeiling(t, level(), 2.5, 0.1); }); });
    EXPECT_NEAR(sumOf(Demolish), 0.0, 1e-9);
    EXPECT_NEAR(sumOf(Build), 7.8, 1e-5);
}

TEST_F(Corrections, ANewDoorInAWallThatIsGoneIsKeptAndMarked) {
    document.addProposal("A");
    opening({4.05, 1.0}, OpeningKind::Door, 0.9, 2.1);
    correct([&] { removeWallAt({4.05, 2.0}); });
    EXPECT_EQ(plan().all<Opening>().size(), 1U);
    EXPECT_THAT(conflicts(), testing::SizeIs(1));
    reopen();
    document.open(document.lastProposal());
    EXPECT_THAT(conflicts(), testing::SizeIs(1));
}

TEST_F(Corrections, ADoorThatNoLongerFitsIsKeptAndMarked) {
    document.addProposal("A");
    opening({4.05, 1.5}, OpeningKind::Passage, 2.9, 2.1);
    correct([&] { setSpan(kInKitchen, kSouth, 2.5); });
    EXPECT_EQ(plan().all<Opening>().size(), 1U);
    EXPECT_THAT(conflicts(), testing::Not(testing::IsEmpty()));
}

TEST_F(Corrections, ABeamWhoseNibIsGoneIsMarked) {
    document.addProposal("A");
    const WallId partition = wallAt({4.05, 1.0});
    change([&](Transaction& t) { splitWallAt(t, partition, {4.05, 0.4}); });
    removeWallAt({4.05, 2.0});
    change([&](Transaction& t) {
        addBeam(t, {.level = level(), .from = {4.05, 0.4}, .to = {4.05, 3.0}, .width = 0.1, .underside = 2.2});
    });
    correct([&] { removeWallAt({4.05, 2.0}); });
    EXPECT_EQ(plan().all<Box>().size(), 1U);
    EXPECT_THAT(conflicts(), testing::ElementsAre(testing::HasSubstr("no longer has")));
    document.undo();
    document.open(document.lastProposal());
    EXPECT_THAT(conflicts(), testing::IsEmpty());
}

TEST_F(Corrections, ADoorStaysWhenTheWallThatItWentByIsDeleted) {
    document.addProposal("A");
    const OpeningId door = opening({3.0, 3.1}, OpeningKind::Door, 0.9, 2.1);
    correct([&] { setSpan(kInKitchen, kEast, 4.08); });
    const Vec2 centre = centreOf(plan(), door);
    EXPECT_THAT(centre, isNear(Vec2(3.08, 3.1)));
    correct([&] { removeWallAt({4.13, 2.0}); });
    EXPECT_THAT(centreOf(plan(), door), isNear(centre));
    reopen();
    document.open(document.lastProposal());
    EXPECT_THAT(centreOf(plan(), door), isNear(centre));
}

TEST_F(Corrections, ThatHoldsForALaterDeletionToo) {
    wall({6.0, -0.1}, {6.0, 3.1}, 0.1, 2.5);
    document.addProposal("A");
    const OpeningId door = opening({3.0, 3.1}, OpeningKind::Door, 0.9, 2.1);
    correct([&] {
        removeWallAt({6.0, 2.0});
        setSpan(kInKitchen, kEast, 4.08);
    });
    EXPECT_THAT(centreOf(plan(), door), isNear(Vec2(3.08, 3.1)));
    correct([&] { removeWallAt({4.13, 2.0}); });
    EXPECT_THAT(centreOf(plan(), door), isNear(Vec2(3.08, 3.1)));
}

TEST_F(Corrections, ASectionLineIsInEveryProposalAndOutlastsItsLevel) {
    document.addProposal("A");
    change([&](Transaction& t) { addSection(t, {addLevelAbove(t, level()), {-1.0, 1.0}, {8.0, 1.0}}); });
    document.open({});
    EXPECT_EQ(plan().all<Section>().size(), 1U);
    expectEqualsRebuild(document);
    document.undo();
    EXPECT_THAT(document.planOf({}).all<Section>(), testing::IsEmpty());
}

TEST_F(Corrections, ANewWallStaysInTheHouseWhenItsNeighbourIsTurnedToRunWithIt) {
    const WallId stub = wall({9.0, 0.0}, {9.0, 3.0}, 0.1, 2.5);
    document.addProposal("A");
    wall({7.1, 1.5}, {9.0, 1.5}, 0.1, 2.5);
    correct([&] { change([&](Transaction& t) { turnWall(t, stub, {9.0, 0.0}, toRadians(-90.0), {}); }); });
    EXPECT_LT(glm::length(building().bounds().size()), 20.0);
    EXPECT_THAT(conflicts(), testing::Each(testing::Not(testing::HasSubstr("could not follow"))));
}

TEST_F(Corrections, TurningOrMirroringTheBuildingTakesItsProposalsAlong) {
    document.addProposal("A");
    setSpan(kInKitchen, kEast, 4.4);
    opening({4.45, 1.0}, OpeningKind::Door, 0.9, 2.1);
    line({1.0, 0.1}, 0.05);
    const std::vector<double> areas = roomAreas();
    for (const Transform& motion : {Transform{.degrees = 30.0}, Transform{.mirrored = true}}) {
        correct([&] { change([&](Transaction& t) { transformBuilding(t, motion); }); });
        EXPECT_THAT(roomAreas(), testing::Pointwise(testing::DoubleNear(1e-5), areas));
        EXPECT_NEAR(sumOf(Demolish), 7.5, 1e-4);
        EXPECT_NEAR(sumOf(Build), 7.5 - 1.89, 1e-4);
        EXPECT_THAT(conflicts(), testing::IsEmpty());
    }
}

/// The proposal takes down, lines, opens and adds a wall each, at random.
void renovateAtRandom(Surveyor& site, Random& random) {
    const auto anyRoom = [&] {
        const auto& rooms = site.building().rooms();
        return std::next(rooms.begin(), static_cast<long>(random.below(rooms.size())))->second.middle;
    };
    const auto anyFace = [&] {
        const Vec2 near = anyRoom() + rotated({0.9, 0.0}, random.between(0.0, 6.3));
        return faceToLine(site.plan(), site.building(), site.level(), near, 9.0);
    };
    for (int step = 0; step < 4; ++step) {
        const std::optional<Subject> face = anyFace();
        const Vec2 middle = anyRoom();
        refusalOf([&] {
            site.change([&](Transaction& t) {
                if (step == 0) {
                    addWall(t, site.level(), middle, middle + Vec2(0.0, 0.8), 0.1, 2.4);
                } else if (face && step == 1) {
                    addOpening(t, site.level(), onPlan(face->point), {.kind = OpeningKind::Passage, .width = 0.5});
                } else if (face && step == 2) {
                    addLining(t, *face, 0.05);
                } else if (face) {
                    removeWalls(t, {WallId{face->id}});
                }
            });
        });
    }
}

TEST(CorrectedSurveys, AddNoWorkToAnyProposal) {
    for (unsigned seed = 0; seed < randomRuns(8) && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Surveyor site;
        const CrookedHouse house = crookedHouse(seed, 2, 2);
        site.document.reset(house.sketch);
        const auto survey = [&](double stretch) {
            std::vector<TrueReading> readings = house.readings;
            for (TrueReading& reading : readings) {
                reading.metres *= stretch;
            }
            site.change([&](Transaction& t) {
                while (!t.plan().all<Reading>().empty()) {
                    t.plan().erase(t.plan().all<Reading>().begin()->first);
                }
                addReadings(t, placed(site.document, readings));
            });
        };
        survey(1.0);
        const ProposalId proposal = site.document.addProposal("A");
        renovateAtRandom(site, random);
        const std::vector<Work> before = site.document.renovation()->works;
        const std::size_t rooms = site.roomAreas().size();
        site.document.open({});
        survey(1.005);
        site.document.open(proposal);
        expectEqualsRebuild(site.document);
        EXPECT_EQ(site.roomAreas().size(), rooms);
        EXPECT_THAT(site.file(), testing::Not(testing::HasSubstr("no longer has")));
        const std::vector<Work> after = site.document.renovation()->works;
        ASSERT_EQ(after.size(), before.size());
        for (const Work& work : before) {
            EXPECT_TRUE(std::ranges::any_of(after, [&](const Work& twin) {
                return twin.action == work.action && twin.kind == work.kind &&
                       std::abs(twin.area - work.area) < 0.02 + work.area * 0.05;
            })) << work.area;
        }
    }
}

}  // namespace
}  // namespace clearspan::test
