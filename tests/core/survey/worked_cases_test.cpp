// Surveys whose answers follow from plain arithmetic.
#include "core/survey/advice.h"
#include "core/survey/fit_readings.h"
#include "core/survey/judge.h"
#include "core/survey/slips.h"
#include "tests/support/surveys.h"

namespace clearspan::test {
namespace {

using testing::AllOf;
using testing::DoubleNear;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pointwise;

// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest needs its own base, and the two share nothing.
class WorkedCase : public testing::Test, protected Surveyor {
protected:
    void readFirstRoom(double cd = 4040) {
        room("Hall", {}, {3.6, 3.3});
        read("Hall", {{"AB", 4000}, {"BC", 3010}, {"CD", cd}, {"DA", 2980}, {"AC", 5060}});
    }

    void readFiveCorners() {
        room("Hall", {{0.0, 0.0}, {4.0, 0.0}, {4.0, 2.0}, {3.0, 3.2}, {0.0, 3.2}});
        read("Hall", {{"AB", 4200},
                      {"BC", 2201},
                      {"CD", 1669},
                      {"DE", 3140},
                      {"EA", 3350},
                      {"AC", 4795},
                      {"AD", 4601},
                      {"BE", 5404},
                      {"CE", 4451}});
    }

    /// In millimetres.
    std::vector<double> residuals() const {
        return mapped<double>(std::views::values(plan().all<Reading>()),
                              [](const Reading& each) { return (each.present() - each.metres) * 1000.0; });
    }

    std::string nextName() const {
        return shortNameOf(plan(), building(), survey::Sketch(plan(), building(), level()),
                           survey::nextReading(plan(), building()).value());
    }

    std::vector<double> scores() const {
        const survey::Posed posed(plan(), building(), level());
        survey::Solver solver(posed.problem);
        return mapped<double>(judge(solver, posed.trusted(plan())).value().findings, &survey::Finding::score);
    }
};

TEST_F(WorkedCase, FourSidesAndADiagonalFixARoomAndCheckNothing) {
    readFirstRoom();
    EXPECT_THAT(angles("Hall"), Pointwise(DoubleNear(0.005), {89.46, 91.29, 88.29, 90.96}));
    EXPECT_NEAR(area("Hall"), 12.0372, 5e-5);
    EXPECT_NEAR(measure({"Hall", "B", "D"}), 4.9655, 5e-5);
    EXPECT_THAT(residuals(), Each(DoubleNear(0.0, 1e-3)));
    EXPECT_THAT(statuses(), Each("unchecked"));
    EXPECT_EQ(nextName(), "B–D");
    expectEqualsRebuild(document);
}

TEST_F(WorkedCase, ASecondDiagonalSharesOutTheDifference) {
    readFirstRoom();
    read("Hall", {{"BD", 4971}});
    EXPECT_THAT(residuals(), Pointwise(DoubleNear(0.006), {1.10, 0.81, 1.09, 0.82, -1.38, -1.35}));
    EXPECT_NEAR(area("Hall"), 12.0441, 5e-5);
    EXPECT_THAT(statuses(), Each("ok"));
    EXPECT_FALSE(survey::nextReading(plan(), building()));
}

TEST_F(WorkedCase, OneSpareReadingShowsABlunderButBlamesNothing) {
    readFirstRoom(4400);
    read("Hall", {{"BD", 4965}});
    EXPECT_THAT(statuses(), Each("conflict"));
    EXPECT_THAT(scores(), Each(DoubleNear(scores()[0], 0.01 * scores()[0])));
    EXPECT_THAT(said, HasSubstr("nothing shows yet which is wrong: A–B, B–C, C–D, D–A, A–C, B–D."));
    EXPECT_EQ(nextName(), "C–D");
    read("Hall", {{"CD", 4040}});
    EXPECT_THAT(statuses(), ElementsAre("ok", "ok", "suspect", "ok", "ok", "ok", "ok"));
    EXPECT_THAT(said, HasSubstr("It may be 4040 mm with two digits swapped."));
    EXPECT_NEAR(measure({"Hall", "C", "D"}), 4.040, 5e-4);
}

TEST_F(WorkedCase, ThreeSpareReadingsNameSwappedDigits) {
    readFiveCorners();
    const Reading blunder = plan()[read("Hall", {{"BD", 3547}})[0]];
    EXPECT_EQ(blunder.verdict, Verdict::Suspect);
    EXPECT_EQ(std::ranges::count(statuses(), "ok"), 9);
    EXPECT_NEAR(scores().back(), 7.96, 0.02);
    EXPECT_NEAR(blunder.present(), 3.574, 5e-4);
    EXPECT_EQ(said,
              "Hall B–D was read as 3547 mm, but the other readings make it 3574 mm. It is kept out of the fit. It may "
              "be 3574 mm with two digits swapped.");
}

TEST_F(WorkedCase, AReadingInTheWrongUnitIsNamedAndNotRefused) {
    readFiveCorners();
    for (const double typed : {357.4, 35740.0, 3574 * 2.54}) {
        const Reading blunder = plan()[read("Hall", {{"BD", typed}})[0]];
        EXPECT_EQ(blunder.verdict, Verdict::Suspect) << typed;
        EXPECT_THAT(said, HasSubstr("It may be 3574 mm in the wrong unit."));
        document.undo();
    }
}

TEST_F(WorkedCase, AnOverallSizeSharesItsDifferenceWithTheRoomsAndTheWall) {
    for (const auto& [overall, share] : {std::pair(7.42, 0.0025), std::pair(7.40, -0.0025)}) {
        Surveyor site;
        site.room("West", {}, {3.8, 3.0});
        site.room("East", {3.9, 0.0}, {3.5, 3.0});
        site.read({"West", "A", "B"}, 4.0);
        site.read({"East", "A", "B"}, 3.29);
        Reading wall = betweenLandmarks(site.plan(), survey::Sketch(site.plan(), site.building(), site.level()),
                                        site.corner("West", "B"), site.corner("East", "A"));
        wall.metres = 0.12;
        site.change([&](Transaction& t) { addReading(t, wall); });
        site.read({"West", "A", "R2 B"}, overall);
        EXPECT_THAT(mapped<double>(std::views::values(site.plan().all<Reading>()), &Reading::present),
                    Pointwise(DoubleNear(1e-5), {4.0 + share, 3.29 + share, 0.12 + share, overall - share}));
        EXPECT_THAT(site.statuses(), Each("ok"));
        EXPECT_THAT(site.angles("East"), Each(DoubleNear(90.0, 1e-4)));
    }
}

TEST_F(WorkedCase, RunningReadingsPlaceTheJambs) {
    room("Hall", {}, {4.4, 3.0});
    opening({1.0, -0.05}, OpeningKind::Door, 0.8);
    opening({3.0, -0.05}, OpeningKind::Window, 0.6, 1.2, 0.9);
    for (const auto& [to, metres] :
         {std::pair("D1 left", 0.85), std::pair("D1 right", 1.75), std::pair("W1 left", 2.6), std::pair("B", 4.0)}) {
        read({"Hall", "A", to}, metres);
    }
    EXPECT_THAT((std::array{measure({"Hall", "A", "D1 left"}), measure({"Hall", "D1 left", "D1 right"}),
                            measure({"Hall", "D1 right", "W1 left"}), measure({"Hall", "W1 left", "B"})}),
                Pointwise(DoubleNear(1e-6), {0.85, 0.9, 0.85, 1.4}));
    EXPECT_NEAR(measure({"Hall", "W1 left", "W1 right"}), 0.6, 1e-6);
}

TEST_F(WorkedCase, ThreeShortReadingsGiveACorner) {
    room("Hall", {}, {4.0, 3.0});
    read({"Hall", "B"}, 1.4, {1.0, 1.0});
    EXPECT_NEAR(angles("Hall")[1], 88.85, 0.005);
    EXPECT_THAT(refusalOf([&] {
                    read({"Hall", "C"}, 2.1, {1.0, 1.0});
                }),
                HasSubstr("1000 mm, 1000 mm and 2100 mm cannot make a triangle"));
}

TEST_F(WorkedCase, AnImpossibleDiagonalIsRefusedWithItsTwoSides) {
    room("Hall", {}, {3.8, 3.2});
    read("Hall", {{"AB", 4000}, {"BC", 3000}});
    const std::string before = saved();
    EXPECT_THAT(refusalOf([&] {
                    read("Hall", {{"AC", 7100}});
                }),
                AllOf(HasSubstr("Hall A–B (4000 mm)"), HasSubstr("Hall B–C (3000 mm)"),
                      HasSubstr("Hall A–C (7100 mm) cannot make a triangle")));
    EXPECT_THAT(refusalOf([&] { read("Hall", {{"AC", 500}}); }), HasSubstr("cannot make a triangle"));
    EXPECT_EQ(saved(), before);
}

TEST_F(WorkedCase, AConflictIsShownWithItsSize) {
    room("Hall", {}, {4.8, 3.9});
    const std::vector<ReadingId> ids =
        read("Hall", {{"AB", 4820}, {"BC", 3910}, {"CD", 4760}, {"DA", 3985}, {"AC", 6175}, {"BD", 6197}});
    EXPECT_THAT(statuses(), Each("conflict"));
    EXPECT_NEAR(survey::sizeOfConflict(plan(), plan()[ids[0]]), 0.04, 0.003);
    EXPECT_THAT(said, testing::ContainsRegex("disagree by about (39|40|41) mm"));
}

TEST(BlunderThreshold, RisesWithTheNumberOfReadings) {
    EXPECT_NEAR(survey::thresholdFor(6), 3.29, 0.005);
    EXPECT_GT(survey::thresholdFor(300), 4.2);
}

}  // namespace
}  // namespace clearspan::test
