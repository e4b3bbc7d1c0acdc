// Readings as spreadsheets save them.
#include "core/io/csv/readings_csv.h"

#include <QStringEncoder>
#include "core/io/csv/csv_writer.h"
#include "core/sheets/survey_sheet.h"
#include "core/survey/fit_readings.h"
#include "tests/support/surveys.h"

namespace clearspan::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Surveyor sketchedKitchen() {
    Surveyor site;
    site.room("Küche, \"alt\"", {}, {4.0, 3.0});
    site.opening({1.0, -0.05}, OpeningKind::Door, 0.8);
    return site;
}

void importInto(Surveyor& site, const std::string& bytes) {
    site.change([&](Transaction& t) { importReadings(t, bytes, site.level()); });
}

std::string tableOf(const Surveyor& site) {
    return writeCsv(std::array{scheduleOfReadings(site.plan(), site.building(), {})}, site.plan().units());
}

TEST(ReadingsCsv, GivesTheSameRoomHoweverItIsSaved) {
    const std::string plain = "Room,From,To,Reading\nR1,A,B,4120\nR1,B,C,3055\n";
    for (const std::string& bytes : std::vector<std::string>{
             plain, "\xEF\xBB\xBFRoom;From;To;Reading (m)\r\nR1;A;B;4,12\r\n;;;\r\nR1;B;C;3,055\r\n",
             "Survey of the kitchen\n\nreading_cm\tto\tfrom\troom\tNotes\n412\tb\ta\tr1\tdamp\n 305.5 \tC\tB\tR1\t\n",
             "Room,From,To,Reading\n\"Küche, \"\"alt\"\"\",B,A,4.12 m\nR1,B,C,\"3 055 mm\"\nR1,C,D,",
             QByteArray(QStringEncoder(QStringConverter::Utf16LE,
                                       QStringConverter::Flag::WriteBom)(QString::fromStdString(plain)))
                 .toStdString()}) {
        SCOPED_TRACE(bytes);
        Surveyor site = sketchedKitchen();
        importInto(site, bytes);
        EXPECT_EQ(site.statuses().size(), 2U);
        EXPECT_NEAR(site.roomAreas().at(0), 4.12 * 3.055, 1e-6);
    }
}

TEST(ReadingsCsv, RefusesABadTableByItsRowAndChangesNothing) {
    const std::string start = "Room,From,To,Reading\nR1,A,B,4120\n";
    for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
             {"a,b\n1,2\n", "no row with the headings"},
             {"Room,From,To,Reading\n", "no readings"},
             {start + "R9,A,B,3000\n", "Row 3"},
             {start + "R1,A,Q,3000\n", "Row 3"},
             {start + "R1,B,C,three\n", "Row 3"},
             {start + "R1,B,C,3,055\n", "Row 3: It has more fields"},
             {start + "R1,B,C,3000\nR1,A,C,9000\n", "cannot make a triangle"},
             {"Room,From,To,Reading\nR1,A,B,412\nR1,B,C,305\nR1,C,D,412\nR1,D,A,305\n", "right unit in the heading"},
             {std::string(4'000'001, 'x'), "4 MB"}}) {
        Surveyor site = sketchedKitchen();
        const std::string before = site.saved();
        EXPECT_THAT(refusalOf([&] { importInto(site, bytes); }), HasSubstr(cause));
        EXPECT_EQ(site.saved(), before);
    }
}

TEST(ReadingsCsv, CarriesEveryKindOfReadingToAnotherCopyOfTheSketch) {
    Surveyor site = sketchedKitchen();
    site.read("R1", {{"AB", 4100}, {"BC", 3050}});
    site.read({"R1", "B"}, 1.43, {1.0, 1.0});
    site.read({"R1", "A", "D1 left"}, 0.7);
    site.read({"R1", "D1 left", "Outside D1 right"}, 0.24);
    site.read({"R1", "A-B 75%", "C-D 25%"}, 3.06);
    site.read({"R1", "floor", "ceiling"}, 2.43);
    site.read({"R1", "floor", "D1 head"}, 1.98);
    site.read({"Outside", "A", "B"}, 3.4);
    Surveyor copy = sketchedKitchen();
    importInto(copy, tableOf(site));
    EXPECT_EQ(copy.statuses().size(), 9U);
    EXPECT_NEAR(copy.roomAreas().at(0), site.roomAreas().at(0), 0.002);
    EXPECT_NEAR(copy.angles("Küche, \"alt\"")[1], 91.29, 0.01);
}

TEST(ReadingsCsv, ATableThatOnlyDropsARepeatHasTheRoomFittedAgain) {
    Surveyor site = sketchedKitchen();
    site.read("R1", {{"AB", 4100}, {"AB", 4104}});
    importInto(site, "Room,From,To,Reading\nR1,A,B,4100\n");
    EXPECT_THAT(site.statuses(), testing::ElementsAre("unchecked"));
    EXPECT_NEAR(site.measure({"R1", "A", "B"}), 4.1, 1e-6);
}

TEST(ReadingsCsv, ReadBackChangesOnlyTheRowThatWasCorrected) {
    Surveyor flat = exampleFlat();
    const std::string before = flat.saved();
    importInto(flat, tableOf(flat));
    EXPECT_EQ(flat.saved(), before);
    importInto(flat, QByteArray::fromStdString(tableOf(flat)).replace("4645", "4466").toStdString());
    EXPECT_THAT(flat.said, AllOf(HasSubstr("1 new reading"), HasSubstr("1 earlier reading")));
    EXPECT_EQ(flat.statuses().size(), 69U);
    EXPECT_THAT(flat.statuses(), testing::Not(testing::Contains("suspect")));
}

}  // namespace
}  // namespace clearspan::test
