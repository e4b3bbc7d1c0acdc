// Working in feet and inches.
#include "core/editor/actions.h"
#include "tests/support/drafter.h"

namespace clearspan::test {
namespace {

using testing::HasSubstr;

class Imperial : public DrafterTest {
protected:
    Imperial() {
        editor.load(emptyPlan(usualPrecision(Unit::Foot)), Building(emptyPlan()));
        zoomTo(0.01);
        drawRoom({0.0, 0.0}, "16", "12'6");
    }

    double inches(const std::string& name) const { return withoutNoise(dimension(name).value / kInch); }
};

TEST_F(Imperial, NewThingsHaveTheSizesOfTheLumberYard) {
    click({2.0, -0.05});
    EXPECT_EQ(inches("thickness"), 4.5);
    EXPECT_EQ(inches("height"), 96.0);
    toggleFraming(editor);
    editor.refresh();
    EXPECT_EQ(inches("stud spacing"), 16.0);
    EXPECT_EQ(inches("stud thickness"), 1.5);
    EXPECT_EQ(inches("lining"), 0.5);

    retype("stud spacing", "24\"");
    click({-0.05, 2.0});
    toggleFraming(editor);
    editor.refresh();
    EXPECT_EQ(inches("stud spacing"), 24.0);

    insertBox(editor, Preset::Joists);
    EXPECT_EQ(inches("spacing"), 16.0);
    EXPECT_EQ(inches("height"), 7.25);
}

TEST_F(Imperial, AChangeOfUnitsKeepsTheToolSizesThatWereChosen) {
    const auto show = [&](Unit unit) {
        edit(document, "Units", [&](Transaction& t) { t.plan().setUnits(usualPrecision(unit)); });
        editor.refresh();
    };
    ToolSettings& settings = editor.toolSettings;
    settings.wallThickness = 6.5 * kInch;
    settings.wallLine = WallLine::Centre;
    settings.opening(OpeningKind::Door).width = 30.0 * kInch;
    show(Unit::Millimetre);
    EXPECT_EQ(settings.wallThickness, 6.5 * kInch);
    EXPECT_EQ(settings.wallLine, WallLine::Centre);
    EXPECT_EQ(settings.opening(OpeningKind::Door).width, 30.0 * kInch);
    EXPECT_EQ(settings.opening(OpeningKind::Door).height, 2.05);
    show(Unit::Foot);
    EXPECT_EQ(settings.wallThickness, 6.5 * kInch);
    EXPECT_NEAR(settings.opening(OpeningKind::Door).height, 80.0 * kInch, 1e-9);
}

TEST_F(Imperial, ABareNumberThatMayBeInchesIsQueried) {
    click({2.0, -0.05});
    EXPECT_EQ(refusalOf([&] { retype("thickness", "6"); }), "Is that 6\" or 6'? Add the mark.");
    EXPECT_THAT(refusalOf([&] { retype("height", "92-5/8"); }), HasSubstr("Is that 92-5/8\""));
    EXPECT_THAT(refusalOf([&] { retype("height", "8-6"); }), HasSubstr("Write 8'6\""));
    retype("height", "7.5");
    EXPECT_EQ(inches("height"), 90.0);
    retype("height", "8 - 1");
    EXPECT_EQ(inches("height"), 84.0);
}

}  // namespace
}  // namespace clearspan::test
