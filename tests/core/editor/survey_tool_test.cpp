// The Survey tool, with synthetic input.
#include "core/editor/tools/survey_tool.h"

#include "core/sheets/survey_sheet.h"
#include "core/survey/advice.h"
#include "tests/support/drafter.h"
#include "tests/support/surveys.h"

namespace clearspan::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Two rooms with a door between them, and a window.
Sketch sketchToSurvey() {
    Surveyor site;
    site.room("Study", {}, {4.0, 3.0});
    site.room("Store", {4.1, 0.0}, {2.0, 3.0});
    site.opening({4.05, 1.5}, OpeningKind::Door, 0.8);
    site.opening({2.0, -0.05}, OpeningKind::Window, 1.0, 1.4, 0.9);
    return {Document(site.plan())};
}

// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest needs its own base, and the two share nothing.
class Surveying : public testing::Test, protected Drafter {
protected:
    Surveying() : Drafter(sketchToSurvey()) { editor.setTool(Tool::Survey); }

    SurveyTool& tool() { return *editor.survey(); }
    /// Returns what was asked for each.
    std::vector<std::string> read(const std::vector<std::string>& texts) {
        return mapped<std::string>(texts, [&](const std::string& text) {
            std::string question = tool().question();
            tool().enter(text);
            editor.refresh();
            return question;
        });
    }
    void take(SurveyMode mode) {
        editor.toolSettings.surveyMode = mode;
        editor.refresh();
    }
    std::vector<std::string> statuses() const {
        return mapped<std::string>(std::views::values(plan().all<Reading>()), survey::statusOf);
    }
    double studyWidth() const { return span({1.0, 1.0, 0.5}, {1.0, 0.0, 0.0}); }
};

TEST_F(Surveying, GoesRoundARoomAndOnToTheNext) {
    EXPECT_THAT(
        read({"4000", "3000", "4100", "3002", "5000", "5080", "1400", "2500", "1000", "1780", "140", "2700", "1700",
              "2450", "2040"}),
        ElementsAre("Study A–B", "Study B–C", "Study C–D", "Study D–A", "Study A–C", "Study B–D", "Study A to W1 left",
                    "Study A to W1 right", "Study B to D1 left", "Study B to D1 right", "Study wall at D1 left",
                    "Study ceiling height", "Study W1 sill height", "Study W1 head height", "Study D1 head height"));
    EXPECT_EQ(tool().question(), "Store A–B");
    const Opening& window = plan().all<Opening>().rbegin()->second;
    EXPECT_NEAR(window.width, 1.1, 1e-5);
    EXPECT_NEAR(window.sill, 1.7, 1e-5);
    EXPECT_NEAR(window.height, 0.75, 1e-5);
}

TEST_F(Surveying, AsksInTheOrderOfTheSheetThatWasPrintedBefore) {
    const Surveyor flat = exampleFlat();
    Plan bare = flat.plan();
    std::ranges::for_each(idsOn<Reading>(bare, flat.level()), [&](ReadingId id) { bare.erase(id); });
    document.reset(bare);
    editor.view().reset();
    editor.setTool(Tool::Survey);
    const Schedule form = scheduleOfReadings(plan(), building(), {});
    auto row = form.rows.begin();
    for (const Reading& reading : std::views::values(flat.plan().all<Reading>())) {
        // The mistyped one, and the same length read again.
        if (reading.metres != 4.465) {
            const double metres = reading.verdict == Verdict::Suspect ? 4.465 : reading.metres;
            ASSERT_THAT(row++->cells, testing::Contains(testing::VariantWith<std::string>(
                                          read({formatBareLength(metres, plan().units())})[0])));
        }
    }
    EXPECT_FALSE(tool().isAsking());
}

TEST_F(Surveying, KeepsItsRoundWhenDiagonalsAreSkippedAndTheShapeChanges) {
    Surveyor site;
    site.room("Parlour", {{0.0, 0.0}, {5.0, 0.0}, {5.0, 3.0}, {3.0, 3.0}, {3.0, 5.0}, {0.0, 5.0}});
    document.reset(site.plan());
    editor.view().reset();
    editor.setTool(Tool::Survey);
    const Schedule form = scheduleOfReadings(plan(), building(), {});
    const std::vector<std::string> asked =
        read({"4600", "3700", "1500", "1300", "3100", "5000", "", "", "", "", "", ""});
    for (std::size_t i = 0; i < asked.size() && !asked[i - (i > 0 ? 1 : 0)].ends_with("height"); ++i) {
        EXPECT_THAT(form.rows.at(i).cells, testing::Contains(testing::VariantWith<std::string>(asked[i])));
    }
}

TEST_F(Surveying, ComesBackToARoomThatWasPassedOver) {
    tool().nextRoom();
    read({"2000"});
    tool().nextRoom();
    EXPECT_EQ(tool().question(), "Study A–B");
}

TEST_F(Surveying, TakesAClickOnALetterForItsCorner) {
    editor.refresh();
    for (const std::size_t letter : {1U, 3U}) {
        const Pixel at = editor.presenter(Pane::Plan).overlay().letters.at(letter).first;
        click(editor.view().camera(Pane::Plan).planPointAt(at));
    }
    EXPECT_EQ(tool().question(), "Study B–D");
}

TEST_F(Surveying, SkipsGoesBackCorrectsAndFollowsUndo) {
    read({"4100", "", "4100"});
    EXPECT_EQ(tool().question(), "Study D–A");
    document.undo();
    editor.refresh();
    EXPECT_EQ(tool().question(), "Study C–D");
    tool().step(-1);
    tool().step(-1);
    EXPECT_THAT(tool().aside(), HasSubstr("Read as 4100 mm"));
    read({"4200"});
    EXPECT_EQ(statuses().size(), 1U);
    EXPECT_NEAR(studyWidth(), 4.2, 1e-6);
}

TEST_F(Surveying, AsksAgainAfterARefusal) {
    read({"4000", "3000", "4000", "3000"});
    const std::string before = saved();
    EXPECT_THAT(refusalOf([&] { read({"7500"}); }), HasSubstr("Study A–C (7500 mm)"));
    EXPECT_EQ(saved(), before);
    EXPECT_EQ(tool().question(), "Study A–C");
}

TEST_F(Surveying, AsksForTheReadingThatSettlesAConflict) {
    read({"4000", "3570", "4000", "3750", "5361", "5361"});
    EXPECT_THAT(statuses(), testing::Each("conflict"));
    EXPECT_THAT(tool().aside(), HasSubstr("Measure this to show which is wrong"));
    for (int tries = 0; tries < 2 && statuses()[3] == "conflict"; ++tries) {
        const std::string question = tool().question();
        read({question.ends_with("B–C") || question.ends_with("D–A") ? "3570" : "unforeseen " + question});
    }
    EXPECT_EQ(statuses()[3], "suspect");
    EXPECT_THAT(editor.takeReport(), HasSubstr("3570 mm with two digits swapped"));
    EXPECT_EQ(tool().question(), "Study A to W1 left");
}

TEST_F(Surveying, TakesASpanThroughADoorwayACornerAndAHeight) {
    take(SurveyMode::Span);
    click({0.2, 1.5});
    read({"6300"});
    EXPECT_NEAR(plan().all<Reading>().begin()->second.present(), 6.3, 1e-6);
    take(SurveyMode::Height);
    click({5.0, 1.0});
    read({"2310"});
    EXPECT_NEAR(span({5.0, 1.0, 1.0}, {0.0, 1.0, 0.0}), 2.31, 1e-6);
    take(SurveyMode::Corner);
    click({0.2, 0.2});
    EXPECT_THAT(read({"1000", "1000", "1440"}).back(), "From mark to mark");
    EXPECT_EQ(plan().all<Reading>().rbegin()->second.kind, ReadingKind::Corner);
    EXPECT_NEAR(plan().all<Reading>().rbegin()->second.present(), 1.44, 1e-5);
}

TEST_F(Surveying, ReadsBetweenTwoClickedCornersAndOutside) {
    click({4.1, 0.0});
    click({6.1, 3.0});
    EXPECT_THAT(read({"3610"}), ElementsAre("Store A–C"));
    click({-2.0, -2.0});
    EXPECT_THAT(read({"3250"}), ElementsAre("Outside A–B"));
    EXPECT_EQ(statuses().size(), 2U);
}

TEST_F(Surveying, TakesAMetersBareNumberAsMetresInAnyPlan) {
    editor.toolSettings.isLaserMeter = true;
    EXPECT_THAT(read({"4.123", "m", "", "3,050 m"}), ElementsAre("Study A–B", "Study B–C", "Study B–C", "Study B–C"));
    EXPECT_NEAR(roomAreas().back(), 4.123 * 3.05, 1e-6);
}

}  // namespace
}  // namespace clearspan::test
