// A proposal in a drawing set, in IFC and in DXF.
#include <QRegularExpression>
#include "core/edit/finishes.h"
#include "core/edit/members.h"
#include "core/io/dxf/dxf.h"
#include "core/io/ifc/ifc.h"
#include "core/io/plan_file.h"
#include "core/sheets/drawing_set.h"
#include "tests/support/files.h"
#include "tests/support/renovating.h"

namespace clearspan::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Issuing : public Renovating {
protected:
    /// The partition goes but for a nib, a door is blocked, and a wall is lined.
    Issuing() {
        const OpeningId door = opening({6.0, 3.1}, OpeningKind::Door, 0.9, 2.1);
        opening({2.0, -0.1}, OpeningKind::Window, 1.0, 1.0, 1.0);
        const WallId west = wallAt({-0.1, 1.0});
        change([&](Transaction& t) {
            t.plan().modify(west, [](Wall& wall) {
                wall.type = WallType::Masonry;
                wall.buildUp = BuildUp{{{"Render", 0.02, true}, {"Brick", 0.18}}};
            });
            addColumn(t, {.level = level(), .use = BoxUse::ChimneyBreast, .middle = {2.0, 2.8}, .size = {1.2, 0.4}});
        });
        document.addProposal("Open");
        const WallId partition = wallAt({4.05, 1.0});
        change([&](Transaction& t) {
            splitWallAt(t, partition, {4.05, 0.4});
            t.plan().erase(door);
        });
        removeWallAt({4.05, 2.0});
        line({1.0, 0.1}, 0.05, "Insulated board");
    }

    SheetSet set() const {
        return composeSet(plan(), building(), document.renovation().get(),
                          {.project = kAwkwardName, .author = "Joinery", .revision = "B"}, {plan().units()});
    }

    static std::vector<std::string> wordsOf(const Artwork& artwork) {
        return mapped<std::string>(artwork.letterings, &Lettering::text);
    }
};

TEST_F(Issuing, TheSetHasEverySheetInItsIndex) {
    const SheetSet sheets = set();
    const std::vector<std::string> titles = mapped<std::string>(sheets.pages, &Page::title);
    for (const char* wanted : {"existing", "demolition", "proposed", "Section", "levation", "Kitchen", "Schedules"}) {
        EXPECT_THAT(titles, Contains(HasSubstr(wanted))) << wanted;
    }
    for (const Page& page : sheets.pages | std::views::drop(1)) {
        EXPECT_THAT(wordsOf(sheets.pages.front().drawing), Contains(page.title));
        EXPECT_THAT(wordsOf(page.frame), testing::AllOf(Contains(kAwkwardName), Contains(HasSubstr("Joinery")),
                                                        Contains(testing::EndsWith(" B"))));
    }
    EXPECT_THAT(sheets.warnings, testing::IsEmpty());
}

TEST_F(Issuing, EveryMarkOfAChangeIsOnAPlanAndInASchedule) {
    const SheetSet sheets = set();
    for (const char* mark : {"X1", "N1", "N2"}) {
        for (const bool isTable : {false, true}) {
            EXPECT_TRUE(std::ranges::any_of(sheets.pages, [&](const Page& page) {
                return page.scale.has_value() != isTable &&
                       testing::Value(wordsOf(page.drawing), Contains(testing::StartsWith(mark)));
            })) << mark;
        }
    }
}

TEST_F(Issuing, TwoCutsInOneFaceShareAChainAndANoteOnThemIsOnTheDemolitionPlan) {
    document.addProposal("Hatches");
    opening({4.05, 0.7}, OpeningKind::Passage, 0.6, 2.0);
    opening({4.05, 2.1}, OpeningKind::Passage, 0.9, 2.0);
    change([&](Transaction& t) { t.plan().add(Note{level(), {2.0, 2.0}, "Prop first", {2.05, 0.0}}); });
    const std::vector<std::string> words = wordsOf(set().pages.at(2).drawing);
    EXPECT_THAT(
        filtered(words,
                 [](const std::string& word) { return word.find_first_not_of("0123456789") == std::string::npos; }),
        testing::UnorderedElementsAre("400", "600", "650", "900", "450"));
    EXPECT_THAT(words, Contains("Prop first"));
}

TEST_F(Issuing, ThePricesCanBeLeftOff) {
    change([&](Transaction& t) { setPrice(t.plan(), {"floor"}, 12.34); });
    EXPECT_THAT(wordsOf(set().pages.back().drawing), Contains("12.34"));
    Job job = jobOf(plan());
    job.withPrices = false;
    change([&](Transaction& t) { setJob(t.plan(), job); });
    EXPECT_THAT(wordsOf(set().pages.back().drawing), testing::Not(Contains("12.34")));
}

TEST_F(Issuing, AWallWithAChimneyBreastIsOneElevation) {
    document.open({});
    std::vector<std::string> warnings;
    const std::vector<Topic> topics = topicsOf(plan(), building(), {.rooms = {kitchen()}}, warnings);
    EXPECT_THAT(topics.at(0).depictions, testing::SizeIs(5));  // its plan and four walls
}

TEST_F(Issuing, IfcCarriesStatusAndLayersOutAndIn) {
    const double demolished = sumOf(WorkAction::Demolish);
    const double built = sumOf(WorkAction::Build);
    const std::vector<double> proposed = roomAreas();
    const std::string text = writeIfc(plan(), building(), {.renovation = document.renovation().get()}, "Plan");
    for (const char* part : {"'EXISTING'", "'DEMOLISH'", "'NEW'", "IFCMATERIALLAYERSET", "'Brick'"}) {
        EXPECT_THAT(text, HasSubstr(part));
    }
    document.open({});
    const std::vector<double> existing = roomAreas();
    document.reset(importIfc(text).plan);
    EXPECT_THAT(roomAreas(), testing::Pointwise(testing::DoubleNear(1e-4), existing));
    EXPECT_EQ(plan().all<Opening>().size(), 2U);
    EXPECT_THAT(mapped<std::string>(plan()[wallAt({-0.1, 1.0})].layers(), &WallLayer::name),
                testing::UnorderedElementsAre("Render", "Brick"));
    ASSERT_EQ(document.proposals().size(), 1U);
    document.open(document.lastProposal());
    EXPECT_THAT(roomAreas(), testing::Pointwise(testing::DoubleNear(1e-4), proposed));
    EXPECT_NEAR(sumOf(WorkAction::Demolish), demolished, 1e-3);
    EXPECT_NEAR(sumOf(WorkAction::Build), built, 1e-3);
}

TEST_F(Issuing, AStoreyHasOnePropertySetOfOurs) {
    const RoomId room = kitchen();
    change([&](Transaction& t) { setSkirting(t, room, Skirting()); });
    const QString text =
        QString::fromStdString(writeIfc(plan(), building(), {.renovation = document.renovation().get()}, "Plan"));
    const QString storey = QRegularExpression(R"((#\d+)=IFCBUILDINGSTOREY)").match(text).captured(1);
    EXPECT_EQ(text.count(QRegularExpression("IFCRELDEFINESBYPROPERTIES.*\\(" + storey + "\\)")), 1);
}

TEST_F(Issuing, ACornerThatChangesHandsIsNotNewInIfc) {
    document.addProposal("Lean-to");
    removeWallAt({7.1, 1.0});
    const double demolished = sumOf(WorkAction::Demolish);
    document.reset(importIfc(writeIfc(plan(), building(), {.renovation = document.renovation().get()}, "Plan")).plan);
    document.open(document.lastProposal());
    EXPECT_NEAR(sumOf(WorkAction::Demolish), demolished, 1e-3);
    EXPECT_EQ(sumOf(WorkAction::Build), 0.0);
}

TEST_F(Issuing, DxfPutsTheWorkOnLayersOfItsOwn) {
    const Exported exported = formatToWrite(".dxf").write(plan(), building(), {{.renovation = document.renovation()}});
    const dxf::Drawing drawing = dxf::readDrawing(exported.bytes);
    EXPECT_THAT(mapped<std::string>(drawing.layers, &dxf::Layer::name),
                testing::IsSupersetOf({"A-WALL", "A-WALL-D", "A-WALL-N", "A-WALL-FNSH"}));
    const Sketch reopened{Document(importDrawing(drawing, {}).plan)};
    EXPECT_THAT(reopened.roomAreas(), testing::Pointwise(testing::DoubleNear(1e-4), roomAreas()));
}

TEST(SweetHomeBaseboards, BecomeSkirtingThatTheTapeReads) {
    const std::string walls =
        QString::fromStdString(fourWallsXml())
            .replace("/>",
                     "><baseboard attribute='leftSideBaseboard' thickness='2' height='10'/>"
                     "<baseboard attribute='rightSideBaseboard' thickness='2' height='10'/></wall>")
            .toStdString();
    const Sketch home{Document(openPlan(Folder().write("home.sh3d", zipped({{"Home.xml", homeXml(walls)}}))).plan)};
    EXPECT_NEAR(home.span({1.0, 0.05, 1.0}, {1.0, 0.0, 0.0}), 3.96, 1e-7);
    EXPECT_NEAR(home.span({1.0, 0.15, 1.0}, {1.0, 0.0, 0.0}), 4.0, 1e-7);
}

}  // namespace
}  // namespace clearspan::test
