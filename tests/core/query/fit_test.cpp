#include "core/query/fit.h"
#include "core/derive/catalogue.h"
#include "core/editor/actions.h"
#include "core/sheets/thumbnail.h"
#include "tests/support/drafter.h"

namespace clearspan::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class Fitting : public DrafterTest {
protected:
    Fitting() { drawRoom({0.0, 0.0}, "400", "300"); }
    std::vector<std::string> verdictOn(BoxId id) const { return describeFit(plan(), fitOf(plan(), building(), id)); }
};

TEST_F(Fitting, SaysHowMuchIsToSpare) {
    EXPECT_THAT(
        verdictOn(box({1.0, 0.0, 0.3}, {2.0, 2.36, 0.6})),
        ElementsAre("Fits", "200.0 cm to spare in width", "240.0 cm to spare in depth", "14.0 cm to spare in height"));
}

TEST_F(Fitting, SaysByHowMuchAPieceDoesNotFit) {
    const auto verdictAt = [&](Vec3 position, Vec3 size) {
        const std::vector<std::string> lines = verdictOn(box(position, size));
        document.undo();
        return lines;
    };
    EXPECT_THAT(verdictAt({0.46, 0.0, 1.5}, Vec3(1.0)), ElementsAre("4.0 cm into the wall"));
    EXPECT_THAT(verdictAt({2.0, 0.0, 1.5}, {1.0, 2.53, 1.0}), ElementsAre("3.0 cm too tall"));
    EXPECT_THAT(verdictAt({2.0, 0.0, 1.5}, {4.06, 1.0, 1.0}),
                ElementsAre("3.0 cm into the wall", "6.0 cm too wide for the gap"));
    box({1.0, 0.0, 2.0}, Vec3(1.0));
    EXPECT_THAT(verdictAt({1.93, 0.0, 2.0}, Vec3(1.0)), ElementsAre(HasSubstr("7.0 cm into")));
    editor.setTool(Tool::Door);
    click({2.0, 0.05});
    editor.setTool(Tool::Select);
    EXPECT_THAT(verdictAt({2.0, 0.0, 0.9}, {2.0, 0.8, 0.4}), ElementsAre(HasSubstr(" cm into the swing of the door")));
}

TEST_F(Fitting, AChairFitsUnderATableAndOnARug) {
    box({2.0, 0.0, 1.5}, {3.0, 0.01, 2.0});
    box({2.0, 0.0, 1.5}, {1.6, 0.75, 0.9}, "table");
    EXPECT_EQ(verdictOn(box({2.0, 0.0, 0.95}, {0.45, 0.85, 0.5}, "chair")).at(0), "Fits");
}

TEST_F(Fitting, UnitsBackOntoTheWallButtUpAndCarryWhatStandsOnThem) {
    const BoxId first = place("Base unit 600", {0.35, 2.66});
    const BoxId second = place("Base unit 600", {0.97, 2.62});
    EXPECT_THAT(plan()[second].position, isNear(plan()[first].position + Vec3(0.6, 0.0, 0.0)));
    EXPECT_THAT(plan()[second].position, isNear(Vec3(0.9, 0.0, 2.7)));
    EXPECT_EQ(std::abs(plan()[second].angle), 180.0);
    const BoxId oven = place("Microwave", {0.9, 2.8});
    EXPECT_NEAR(plan()[oven].position.y, 0.9, 1e-9);
    EXPECT_EQ(verdictOn(oven).at(0), "Fits");
    editor.select({});
    drag({0.9, 2.45}, {2.9, 2.45});
    EXPECT_GT(plan()[oven].position.x, 2.5);
}

TEST_F(Fitting, AWallUnitBoundsTheUnitUnderItAndIsHungByTheGap) {
    const BoxId base = place("Base unit 600", {2.0, 0.31});
    const BoxId hung = place("Wall unit 600", {2.0, 0.2});
    EXPECT_THAT(verdictOn(base), Contains("55.0 cm to spare in height"));
    EXPECT_NEAR(dimension("gap below").value, 0.55, 1e-9);
    retype("gap below", "48");
    EXPECT_NEAR(plan()[hung].position.y, 1.38, 1e-9);
    retype("gap below", "0");
    EXPECT_THAT(verdictOn(base), Contains("0.0 cm to spare in height"));
}

TEST_F(Fitting, ASlopingBeamCountsWhereItIsLowestOverThePiece) {
    const BoxId chest = box({2.0, 0.0, 1.5}, {1.0, 1.0, 1.0});
    const BoxId beam = box({2.0, 1.6, 1.5}, {3.0, 0.1, 0.1});
    edit(document, "Tilt", [&](Transaction& t) { t.plan().modify(beam, [](Box& data) { data.roll = 10.0; }); });
    EXPECT_NEAR(fitOf(plan(), building(), chest).spareHeight.value(), 0.6 - 0.5 * std::tan(toRadians(10.0)), 1e-6);
}

TEST_F(Fitting, APieceThatClipsTheEndOfAWallOrAJambNeedOnlyLoseThatMuch) {
    wall({2.0, 3.05}, {2.0, 2.0}, 0.1, 2.5);
    EXPECT_EQ(verdictOn(box({2.0, 0.0, 1.01}, {3.0, 0.5, 2.02})).at(0), "2.0 cm into the wall");
    document.undo();
    opening({1.0, -0.05}, OpeningKind::Passage, 0.9);
    EXPECT_EQ(verdictOn(box({1.0, 0.0, 0.0}, {0.92, 1.0, 0.8})).at(0), "1.0 cm into the wall");
}

TEST_F(Fitting, AStairThatEndsAgainstTheCeilingHasNoHeadroom) {
    selectBox(editor, box({2.0, 0.0, 1.5}, {0.9, 2.5, 2.8}, "stair"));
    EXPECT_EQ(dimension("headroom").value, 0.0);
}

TEST_F(Fitting, SaysHowMuchOfAWindowAPieceCovers) {
    opening({2.0, -0.05}, OpeningKind::Window, 1.0, 1.0, 1.05);
    EXPECT_EQ(verdictOn(box({2.0, 0.0, 0.3}, {0.6, 0.9, 0.6})).at(0), "Fits");
    EXPECT_EQ(verdictOn(box({2.0, 0.0, 1.5}, {0.6, 2.0, 0.6})).at(0), "Fits");
    EXPECT_EQ(verdictOn(box({2.71, 1.45, 0.165}, {0.6, 0.72, 0.33})).at(0),
              "Fits, but covers 9.0 cm × 60.0 cm of the window");
}

TEST_F(Fitting, APieceThroughAWallMustComeBackOutSinceTheWallGoesOn) {
    opening({1.0, -0.05}, OpeningKind::Window, 0.5, 0.5, 1.8);
    EXPECT_EQ(verdictOn(box({1.5, 0.0, 0.3}, {0.4, 1.0, 2.6})).at(0), "100.0 cm into the wall");
}

TEST_F(Fitting, AResizedUnitIsNamedByItsNewWidth) {
    const BoxId unit = place("Base unit 400", {2.0, 0.31});
    retype("width", "68");
    EXPECT_EQ(pieceTitle(plan()[unit]), "Base unit 680");
}

TEST_F(Fitting, AStairHasItsHeadroomAndJoistsMayLieOnTheWalls) {
    insertBox(editor, Preset::Joists);
    retype("above floor", "250");
    EXPECT_EQ(verdictOn(selectedBox(editor).value()).at(0), "Fits");
    deleteSelection(editor);

    insertBox(editor, Preset::Stairs);
    const Box stair = plan()[selectedBox(editor).value()];
    const double rise = dimension("rise").value;
    // A beam over the lowest tread alone, whose far side is 15 cm behind the nosing.
    box({stair.position.x, 2.0, stair.position.z + stair.size.z / 2.0 - 0.1}, {1.5, 0.1, 0.1});
    editor.refresh();
    EXPECT_NEAR(dimension("headroom").value, 2.0 - rise * (1.0 + 0.15 / dimension("going").value), 1e-8);
}

TEST(Catalogue, HasThirtyPiecesThatEachLookLikeSomething) {
    std::set<std::vector<std::uint32_t>> pictures;
    for (const Piece& piece : cataloguePieces()) {
        EXPECT_TRUE(piece.box.shape.empty() || isKnownShape(piece.box.shape)) << piece.box.name;
        pictures.insert(thumbnailOf(fragmentOf(piece.box), 24));
    }
    EXPECT_GE(pictures.size(), 30U);
}

TEST_F(Fitting, AUnitInEitherCornerWidensAwayFromTheWall) {
    for (const double x : {0.33, 3.67}) {
        const BoxId unit = place("Base unit 600", {x, 0.31});
        retype("width", "80");
        EXPECT_EQ(verdictOn(unit).at(0), "Fits");
        EXPECT_EQ(dimension("angle").value, 0.0);
    }
}

}  // namespace
}  // namespace clearspan::test
