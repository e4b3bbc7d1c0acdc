// Whatever a drawing leaves out or crops is drawn, or named on the sheet.
#include "core/sheets/sheets.h"
#include "core/sheets/topics.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

/// A room of 3585 × 3000.
class LeftOut : public testing::Test, protected Sketch {  // NOLINT(misc-multiple-inheritance)
protected:
    LeftOut() {
        document.reset(emptyPlan(usualPrecision(Unit::Millimetre)));
        const Polygon corners{{-0.05, -0.05}, {3.635, -0.05}, {3.635, 3.05}, {-0.05, 3.05}};
        for (std::size_t i = 0; i < 4; ++i) {
            walls.push_back(wall(corners[i], corners[(i + 1) % 4], 0.1, 2.5));
        }
    }

    void piece(const std::string& name, Vec3 position, Vec3 size) {
        const BoxId id = box(position, size);
        edit(document, "Name", [&](Transaction& t) { t.plan().modify(id, [&](Box& data) { data.name = name; }); });
    }

    Topic topic(const SheetContents& contents) const {
        std::vector<std::string> warnings;
        return topicsOf(plan(), building(), contents, warnings).at(0);
    }
    Topic elevations() const { return topic({.rooms = {building().rooms().begin()->first}}); }

    std::vector<std::string> printed(const Topic& drawn, const SheetOptions& options = {}) const {
        std::vector<std::string> texts;
        for (const Page& page : composeSheets({drawn}, options, {plan().units()}).pages) {
            for (const Artwork* art : {&page.drawing, &page.frame}) {
                std::ranges::transform(art->letterings, std::back_inserter(texts), &Lettering::text);
            }
        }
        return texts;
    }

    static std::ptrdiff_t countOf(Ink ink, const Depiction& depiction) {
        return std::ranges::count(depiction.figures, ink, &Figure::ink);
    }

    std::vector<WallId> walls;
};

TEST_F(LeftOut, AUnitThatRunsIntoTheWallIsShownWholeAndFlagged) {
    piece("Cupboard", {3.32, 1.45, 0.165}, {0.6, 0.72, 0.33});
    const Topic drawn = elevations();
    EXPECT_NEAR(drawn.depictions[0].bounds().high.x, 3.62, 1e-9);
    EXPECT_EQ(countOf(Ink::Clash, drawn.depictions[0]), 1);
    EXPECT_THAT(printed(drawn), IsSupersetOf({"Cupboard", "35 mm into the wall", "3020", "600", "3585"}));
    EXPECT_THAT(printed(drawn), Not(Contains("565")));
}

TEST_F(LeftOut, AUnitThatIsTooTallHasItsWholeHeight) {
    piece("Larder", {1.0, 0.0, 0.3}, {0.6, 2.56, 0.6});
    EXPECT_THAT(printed(elevations()), IsSupersetOf({"Larder", "60 mm too tall", "2560", "2500"}));
}

TEST_F(LeftOut, SmallBuriedAndFreeStandingPiecesAreListed) {
    piece("Base", {1.0, 0.0, 0.3}, {0.6, 0.9, 0.6});
    piece("Water", {1.0, 0.5, 0.02}, Vec3(0.04));
    piece("Filler", {1.325, 0.0, 0.3}, {0.05, 0.9, 0.6});
    piece("Panel", {3.61, 0.0, 1.5}, {0.02, 0.9, 0.6});
    piece("Stool", {1.0, 0.0, 1.5}, Vec3(0.4));
    piece("Stool", {2.0, 0.0, 1.5}, Vec3(0.4));
    piece("Outside", {1.0, 0.0, -0.15}, {1.0, 0.6, 0.1});
    const Topic drawn = elevations();
    EXPECT_THAT(drawn.tables[0],
                ElementsAre(testing::_, ElementsAre("1", "Water", "40 × 40 × 40", "A", "980", "500", ""),
                            ElementsAre("2", "Filler", "50 × 900 × 600", "A", "1300", "0", ""),
                            ElementsAre("3", "Panel", "20 × 900 × 600", "B", "1200", "0", "35 mm into the wall"),
                            ElementsAre("4", "Stool", "400 × 400 × 400", "", "", "0", "On the key")));
    EXPECT_EQ(countOf(Ink::Hidden, drawn.depictions[0]), 1) << "the pipe behind the base unit";
    EXPECT_EQ(drawn.depictions.back().callouts.size(), 6U) << "four walls and two stools";
    EXPECT_THAT(printed(drawn), IsSupersetOf({"Base", "Water", "Filler", "Panel", "Stool", "50"}));
}

TEST_F(LeftOut, EveryPieceInTheRoomIsNamedWhereverItIs) {
    Random random(11);
    std::vector<std::string> names;
    for (int i = 0; i < 40; ++i) {
        names.push_back("P" + std::to_string(i));
        piece(names.back(), {random.between(0.0, 3.585), random.between(0.0, 2.0), random.between(0.0, 3.0)},
              {random.between(0.01, 1.5), random.between(0.01, 1.0), random.between(0.01, 0.8)});
    }
    std::string all;
    for (const std::string& text : printed(elevations())) {
        all += text + ";";
    }
    for (const std::string& name : names) {
        EXPECT_THAT(all, HasSubstr(name + ";"));
    }
}

TEST_F(LeftOut, TheEndOfAWallIsListed) {
    wall({2.0, -0.05}, {2.0, 1.0}, 0.12, 2.5);
    EXPECT_THAT(elevations().tables[2], ElementsAre(testing::_, ElementsAre(HasSubstr("To the right of wall"), "120")));
}

TEST_F(LeftOut, AnOpeningInACurveHasItsTrueWidth) {
    edit(document, "Bow", [&](Transaction& t) { t.plan().modify(walls[0], [](Wall& data) { data.bulge = 0.5; }); });
    const CentreLine line = plan().centreLine(walls[0]);
    opening(line.pointAt(line.length() / 3.0), OpeningKind::Window, 1.23, 1.0, 0.9);
    EXPECT_THAT(elevations().tables[1], ElementsAre(testing::_, ElementsAre("W1", "Window", "1230 × 1000", "900",
                                                                            "Dimensioned along the curve")));
    EXPECT_THAT(printed(topic({})), Contains("1230"));
}

TEST_F(LeftOut, APlanOutlinesWhatIsUnderAPieceOrInAWall) {
    piece("Base", {1.0, 0.0, 0.3}, {0.6, 0.9, 0.6});
    EXPECT_EQ(countOf(Ink::Hidden, topic({}).depictions[0]), 0);
    piece("Water", {1.0, 0.5, 0.02}, Vec3(0.04));
    piece("Chest", {3.32, 0.0, 1.5}, Vec3(0.6));
    std::vector<long> areas;
    for (const Topic drawn = topic({}); const Figure& figure : drawn.depictions[0].figures) {
        if (figure.ink == Ink::Hidden) {
            areas.push_back(std::lround(signedArea(figure.rings[0]) * 1e6));
        }
    }
    EXPECT_THAT(areas, ElementsAre(40 * 40, 35 * 600));
}

TEST_F(LeftOut, TheTitleBlockNamesWhatIsNotShown) {
    piece("Base", {1.0, 0.0, 0.3}, {0.6, 0.9, 0.6});
    EXPECT_THAT(printed(topic({})), Not(Contains(HasSubstr("Not shown"))));
    EXPECT_THAT(printed(topic({.withFurniture = false})), Contains("Not shown: furniture"));
    EXPECT_THAT(printed(topic({.rooms = {building().rooms().begin()->first}, .withFurniture = false})),
                Contains("Not shown: furniture"));
}

TEST(CrowdedSheet, NamesEveryTextThatFindsNoPlace) {
    const Sketch house = exampleHouse();
    std::vector<std::string> warnings;
    const std::vector<Topic> topics = topicsOf(house.plan(), house.building(), {.level = house.level()}, warnings);
    const Draft draft = draftOf(topics[0].depictions[0], {1000.0}, {});
    ASSERT_FALSE(draft.leftOut.empty());
    std::string all;
    for (const Page& page : composeSheets(topics, {.scale = Scale{1000.0}}, {}).pages) {
        for (const Lettering& text : page.drawing.letterings) {
            all += text.purpose == Purpose::SmallPrint ? " " + text.text + ";" : "";
        }
    }
    for (const Unplaced& each : draft.leftOut) {
        EXPECT_THAT(all, HasSubstr(" " + each.text + ";"));
    }
}

}  // namespace
}  // namespace clearspan::test
