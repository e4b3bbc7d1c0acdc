// Surveys of random houses, with the noise of a real tape.
#include "core/survey/fit_readings.h"
#include "core/survey/judge.h"
#include "tests/support/crooked_plans.h"
#include "tests/support/surveys.h"

namespace clearspan::test {
namespace {

constexpr double kTapeNoise = 0.002;

CrookedHouse houseOf(unsigned seed) {
    return crookedHouse(seed, 1 + static_cast<int>(seed % 3), 1 + static_cast<int>(seed / 3 % 2));
}

std::vector<TrueReading> withNoise(std::vector<TrueReading> readings, Random& random) {
    std::ranges::for_each(readings, [&](TrueReading& each) { each.metres += noiseOf(random, kTapeNoise); });
    return readings;
}

TEST(RandomSurveys, FitTheTruthAndNameBlundersWithoutBlamingGoodReadings) {
    const unsigned houses = randomRuns(200);
    std::size_t spans = 0;
    std::size_t nearSpans = 0;
    std::size_t named = 0;
    std::set<unsigned> blaming;
    for (unsigned seed = 0; seed < houses; ++seed) {
        SCOPED_TRACE(seed);
        const CrookedHouse house = houseOf(seed);
        Random random(seed + 1000);
        std::vector<TrueReading> taken = withNoise(house.readings, random);
        // Any reading but a height, which is read only once.
        const std::size_t wrong = 15 * random.below(house.rooms.size()) + random.below(14);
        for (const bool hasBlunder : {false, true}) {
            taken[wrong].metres += !hasBlunder ? 0.0 : random.below(2) == 0 ? 0.05 : -0.05;
            Surveyor site;
            site.document.reset(house.sketch);
            std::vector<ReadingId> ids;
            site.change([&](Transaction& t) { ids = addReadings(t, placed(site.document, taken)); });
            for (std::size_t i = 0; i < ids.size(); ++i) {
                const Reading& reading = site.plan()[ids[i]];
                if (reading.verdict == Verdict::Suspect && hasBlunder && i == wrong) {
                    ++named;
                } else if (reading.verdict == Verdict::Suspect) {
                    blaming.insert(seed);
                }
                spans += hasBlunder ? 0 : 1;
                nearSpans += !hasBlunder && std::abs(reading.present() - house.readings[i].metres) <= 0.005 ? 1 : 0;
            }
        }
    }
    RecordProperty("figures", std::to_string(nearSpans) + " of " + std::to_string(spans) + " spans, " +
                                  std::to_string(named) + " blunders named, " + std::to_string(blaming.size()) +
                                  " houses blamed, of " + std::to_string(houses));
    EXPECT_GE(nearSpans * 100, spans * 95);
    EXPECT_GE(named * 100, houses * 95);
    EXPECT_LT(blaming.size() * 100, std::max(houses, 100U));
}

TEST(RandomSurveys, ComeToTheSameRoomsOneReadingAtATimeInAnyOrder) {
    for (unsigned seed = 0; seed < randomRuns(12); ++seed) {
        SCOPED_TRACE(seed);
        const CrookedHouse house = houseOf(seed);
        Random random(seed);
        std::vector<TrueReading> readings = house.readings;
        for (std::size_t i = seed % 2 == 0 ? 1 : readings.size(); i < readings.size(); ++i) {
            std::swap(readings[i], readings[random.below(i + 1)]);
        }
        Surveyor site;
        site.document.reset(house.sketch);
        const std::string before = site.saved();
        for (const TrueReading& each : readings) {
            site.read(each.address, each.metres);
            ASSERT_THAT(site.said, testing::Not(testing::HasSubstr("reading")))
                << each.address.room << " " << each.address.from << " " << each.address.to;
        }
        for (const auto& [name, corners] : house.rooms) {
            EXPECT_NEAR(site.area(name), signedArea(corners), 1e-4);
        }
        expectEqualsRebuild(site.document);
        while (site.document.undo()) {
        }
        EXPECT_EQ(site.saved(), before);
    }
}

TEST(RandomSurveys, OfUntidyPlansMeetTheirReadingsOrAreRefused) {
    std::size_t met = 0;
    std::size_t refused = 0;
    for (unsigned seed = 0; seed < randomRuns(30); ++seed) {
        SCOPED_TRACE(seed);
        Surveyor site;
        site.document.reset(crookedPlan(seed));
        Random random(seed);
        for (int i = 0; i < 5; ++i) {
            const survey::Sketch sketch(site.plan(), site.building(), site.level());
            const Polygon corners =
                landmarksOf(sketch,
                            sketch.spaces.at(random.below(static_cast<std::size_t>(
                                std::ranges::count_if(sketch.spaces, std::not_fn(&survey::Space::isDuct))))),
                            false);
            const std::size_t first = random.below(corners.size());
            Reading side = survey::readingBetween(site.plan(), site.level(), ReadingKind::Distance, corners[first],
                                                  corners[(first + 1) % corners.size()]);
            side.metres = side.present() * random.between(0.98, 1.02);
            const std::string before = site.saved();
            const std::string refusal = refusalOf([&] { site.change([&](Transaction& t) { addReading(t, side); }); });
            ++(refusal.empty() ? met : refused);
            EXPECT_TRUE(refusal.empty() || site.saved() == before);
        }
        for (const Reading& reading : std::views::values(site.plan().all<Reading>())) {
            EXPECT_FALSE(reading.isSetAside());
            EXPECT_TRUE(reading.verdict != Verdict::Unchecked || std::abs(reading.present() - reading.metres) < 3e-4)
                << reading.metres << " " << reading.present();
        }
        expectEqualsRebuild(site.document);
    }
    RecordProperty("figures", std::to_string(met) + " met, " + std::to_string(refused) + " refused");
    EXPECT_GE(met, 4 * refused);
}

TEST(SurveySlopes, AreThoseOfTheValuesForEveryGauge) {
    const CrookedHouse house = houseOf(5);
    Surveyor site;
    site.document.reset(house.sketch);
    site.change([&](Transaction& t) { addReadings(t, placed(site.document, house.readings)); });
    site.read({"Room 0", "A-B 80%", "C-D"}, site.measure({"Room 0", "A-B 80%", "C-D"}));
    site.read({"Room 1", "C"}, site.place({"Room 1", "C"}, {1.0, 0.8}).present(), {1.0, 0.8});
    const survey::Problem problem = survey::Posed(site.plan(), site.building(), site.level()).problem;
    Random random(1);
    std::vector<double> changes(static_cast<std::size_t>(problem.network.unknownCount()));
    std::ranges::generate(changes, [&] { return random.between(-1e-6, 1e-6); });
    survey::Shape moved = problem.network.start();
    problem.network.move(moved, changes);
    std::vector<survey::Gauge> gauges = mapped<survey::Gauge>(problem.priors, &survey::Prior::gauge);
    append(gauges, mapped<survey::Gauge>(problem.observations, &survey::Observation::gauge));
    for (const survey::Gauge& gauge : gauges) {
        survey::Slopes slopes;
        const double before = problem.network.valueOf(gauge, problem.network.start(), &slopes);
        EXPECT_NEAR(problem.network.valueOf(gauge, moved) - before, slopes.gain(changes), 2e-10)
            << static_cast<int>(gauge.form);
    }
    // The quick way to all the variances gives what the slow way does.
    survey::Solver solver(problem);
    solver.linearise(survey::InFit(problem.observations.size(), true), problem.network.start());
    EXPECT_THAT(solver.variances(), testing::Pointwise(testing::DoubleNear(1e-5),
                                                       mapped<double>(problem.observations, [&](const auto& each) {
                                                           return solver.varianceOf(each.gauge);
                                                       })));
}

}  // namespace
}  // namespace clearspan::test
