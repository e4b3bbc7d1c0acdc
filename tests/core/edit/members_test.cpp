// Columns, chimney breasts, boxing and beams, and the fit of pieces among them.
#include "core/edit/members.h"

#include "core/derive/box_shape.h"
#include "core/edit/boxes.h"
#include "core/edit/clear_span.h"
#include "core/edit/consequences.h"
#include "core/edit/elements.h"
#include "core/edit/refit_boxes.h"
#include "core/edit/roofs.h"
#include "core/editor/actions.h"
#include "core/editor/tools/tool_session.h"
#include "core/io/native/native.h"
#include "core/query/anchor.h"
#include "core/query/ceilings.h"
#include "core/query/counted_area.h"
#include "core/query/fit.h"
#include "core/query/plan_pick.h"
#include "core/sheets/plan_drawing.h"
#include "tests/support/drafter.h"
#include "tests/support/storeys.h"

namespace clearspan::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A room of 4 × 3 m, 2.5 m high.
class Members : public DrafterTest {
protected:
    Members() { drawRoom({0.0, 0.0}, "400", "300"); }

    BoxId column(Vec2 middle, Vec2 size, BoxUse use = BoxUse::Column) {
        BoxId id;
        edit(document, "Add", [&](Transaction& t) { id = addColumn(t, {level(), use, middle, size}); });
        selectBox(editor, id);
        return id;
    }

    BoxId beam(Vec2 from, Vec2 to, double underside) {
        BoxId id;
        edit(document, "Add", [&](Transaction& t) { id = addBeam(t, {level(), from, to, 0.2, underside}); });
        selectBox(editor, id);
        return id;
    }

    void setFloorAt(Vec2 point, double height) {
        edit(document, "Floor", [&](Transaction& t) {
            t.plan().modify(roomHolding(*this, level(), point).tags.at(0),
                            [&](RoomTag& tag) { tag.floorHeight = height; });
        });
    }

    Bounds boundsNow(BoxId id) const { return envelopeOf(plan(), id).bounds(); }
    std::vector<std::string> verdictOn(BoxId id) const { return describeFit(plan(), fitOf(plan(), building(), id)); }
};

TEST_F(Members, AColumnStopsTheTapeAndItsSizesAndGapsAreRetyped) {
    const BoxId id = column({3.8, 1.5}, {0.4, 0.4});
    EXPECT_NEAR(span({1.0, 1.0, 1.5}, {1.0, 0.0, 0.0}), 3.6, 1e-9);
    EXPECT_EQ(dimension("height").value, 2.5);
    box({2.0, 0.0, 1.5}, Vec3(1.0));
    editor.refresh();
    EXPECT_NEAR(dimension("gap left").value, 3.6, 1e-9) << "to the face, past the furniture";
    retype("gap behind", "100");
    retype("width", "30");
    EXPECT_THAT(boundsNow(id).low, isNear(Vec3(3.7, 0.0, 1.0)));
    EXPECT_THAT(boundsNow(id).high, isNear(Vec3(4.0, 2.5, 1.4)));
    expectEqualsRebuild(document);
}

TEST_F(Members, ARoundColumnHasOneWidth) {
    editor.toolSettings.isColumnRound = true;
    editor.setTool(Tool::Column);
    click({2.0, 1.5});
    retype("width", "40");
    EXPECT_NEAR(span({1.0, 1.0, 1.5}, {1.0, 0.0, 0.0}), 1.8, 1e-9);
    EXPECT_NEAR(span({2.0, 1.0, 0.5}, {0.0, 0.0, 1.0}), 1.3, 1e-9);
    EXPECT_THROW(dimension("depth"), std::logic_error);
}

TEST_F(Members, AMemberGoesUpWithTheCeilingUntilItsHeightIsTyped) {
    const BoxId tall = column({1.0, 1.0}, {0.3, 0.3});
    const BoxId low = column({3.0, 1.0}, {0.3, 0.3}, BoxUse::Boxing);
    retype("height", "110");
    const BoxId over = beam({2.0, 0.0}, {2.0, 3.0}, 2.2);
    edit(document, "Raise", [&](Transaction& t) { raiseCeiling(t, level(), 2.5, 0.3); });
    EXPECT_NEAR(boundsNow(tall).high.y, 2.8, 1e-9);
    EXPECT_NEAR(boundsNow(low).high.y, 1.1, 1e-9);
    EXPECT_NEAR(boundsNow(over).high.y, 2.8, 1e-9);
    EXPECT_NEAR(span({2.0, 1.0, 1.5}, kUp), 2.2, 1e-9);
    document.undo();
    EXPECT_NEAR(boundsNow(tall).high.y, 2.5, 1e-9);
    setFloorAt({2.0, 2.0}, -0.3);
    EXPECT_NEAR(boundsNow(tall).low.y, -0.3, 1e-9);
    expectEqualsRebuild(document);
}

TEST_F(Members, ABreastIsSlidAlongAFaceAndFollowsItsWallEvenWhereFurnitureStays) {
    editor.setTool(Tool::ChimneyBreast);
    aim({1.2, 2.9});
    enter({{"Gap", "85"}, {"Width", "140"}});
    const BoxId breast = selectedBox(editor).value();
    EXPECT_THAT(boundsNow(breast).low, isNear(Vec3(0.85, 0.0, 2.65)));
    EXPECT_THAT(boundsNow(breast).high, isNear(Vec3(2.25, 2.5, 3.0)));
    EXPECT_EQ(dimension("gap behind").value, 0.0);
    const BoxId free = column({3.0, 2.7}, {0.3, 0.3});
    setSpan({3.6, 1.0, 1.0}, {0.0, 0.0, 1.0}, 3.4, {.carriesFurniture = false});
    EXPECT_NEAR(boundsNow(breast).high.z, 3.4, 1e-9);
    EXPECT_NEAR(boundsNow(free).high.z, 2.85, 1e-9);

    editor.setTool(Tool::ChimneyBreast);
    aim({1.2, 0.1});
    EXPECT_THAT(refusalOf([&] { enter({{"Gap", "300"}}); }), HasSubstr("20.0 cm past the next corner"));
}

TEST_F(Members, AWallThatIsMovedIntoAFreeColumnSaysSo) {
    column({3.5, 1.5}, {0.3, 0.3});
    const auto remarksOnSpan = [&](double metres) {
        std::vector<std::string> remarks;
        edit(document, "Span", [&](Transaction& t) {
            setClearSpan(t, {1.0, 1.0, 0.5}, {1.0, 0.0, 0.0}, metres);
            remarks = consequencesOf(t, level()).remarks;
        });
        return remarks;
    };
    EXPECT_THAT(remarksOnSpan(3.8), testing::IsEmpty());
    EXPECT_THAT(remarksOnSpan(3.6), testing::ElementsAre("A wall runs into the structure: Column."));
}

TEST_F(Members, AColumnAndABeamGoIntoAPassageAndFollowIt) {
    wall({2.0, -0.05}, {2.0, 3.05}, 0.3, 2.5);
    const OpeningId passage = opening({2.0, 1.5}, OpeningKind::Passage, 2.4, 2.3);
    const auto flooring = [&] {
        return flooringOf(plan(), building(), building().roomAt(level(), {1.0, 1.0}).value());
    };
    const double before = flooring();
    editor.setTool(Tool::Beam);
    click({2.04, 1.0});
    const BoxId beam = selectedBox(editor).value();
    EXPECT_NEAR(boundsNow(beam).size().z, 2.4, 1e-9);
    EXPECT_NEAR(boundsNow(beam).size().x, 0.3, 1e-9);
    EXPECT_NEAR(boundsNow(beam).high.y, 2.3, 1e-9);
    editor.setTool(Tool::Column);
    click({2.04, 1.51});
    const BoxId column = selectedBox(editor).value();
    EXPECT_THAT(boundsNow(column).low, isNear(Vec3(1.85, 0.0, 1.35)));
    EXPECT_THAT(boundsNow(column).high, isNear(Vec3(2.15, 2.3, 1.65)));
    EXPECT_NEAR(before - flooring(), 0.09 / 2.0, 1e-6);
    EXPECT_EQ(pickOnPlan(plan(), building(), level(), {2.0, 1.5}, 0.05).value().element, ElementRef::of(column));
    const Vec2 sign = signPointOfBeam(plan(), beam);
    EXPECT_EQ(pickOnPlan(plan(), building(), level(), sign, 0.05).value().element, ElementRef::of(beam));
    EXPECT_EQ(pickOnPlan(plan(), building(), level(), {2.0, 3.0 - sign.y}, 0.05).value().element,
              ElementRef::of(passage));

    edit(document, "Widen", [&](Transaction& t) {
        Opening changed = t.plan()[passage];
        changed.width = 2.6;
        changed.height = 2.4;
        changeOpening(t, passage, changed);
    });
    EXPECT_NEAR(boundsNow(beam).size().z, 2.6, 1e-9);
    EXPECT_NEAR(boundsNow(column).high.y, 2.4, 1e-9);
    expectEqualsRebuild(document);
}

TEST_F(Members, AColumnInAFullHeightOpeningStopsAtTheWallAbove) {
    wall({2.0, -0.05}, {2.0, 3.05}, 0.3, 2.5);
    opening({2.0, 1.5}, OpeningKind::Passage, 2.4, 2.5);
    const BoxId id = column({2.0, 1.5}, {0.3, 0.3});
    const LevelId upper = addStorey(*this, 2.75, 0.25);
    edit(document, "Storey", [&](Transaction& t) {
        const Polygon corners = rectangle({2.0, 1.5}, {1.0, 0.0}, 4.1, 3.1);
        for (const auto [from, to] : sidesOf(corners)) {
            addWall(t, upper, from, to, 0.1, 2.5);
        }
        addWall(t, upper, {2.0, -0.05}, {2.0, 3.05}, 0.3, 2.5);
        addRoof(t, {.level = upper, .point = {1.0, 1.0}});
    });
    EXPECT_NEAR(boundsNow(id).high.y, 2.5, 1e-9);
}

TEST_F(Members, AColumnIsPutFlushWithAFaceThatIsOutOfSquare) {
    wall({3.0, -0.05}, {3.2, 3.05}, 0.1, 2.5);
    editor.setTool(Tool::Column);
    click({2.9, 1.0});
    EXPECT_NEAR(dimension("gap right").value, 0.0, 1e-6);
}

TEST_F(Members, ABeamUnderASlopeIsNotTheCeilingOfItsRoom) {
    edit(document, "Roof", [&](Transaction& t) {
        addRoof(t, {.level = level(), .point = {2.0, 1.5}, .shape = RoofShape::Shed, .pitch = 15.0, .knee = 2.3});
    });
    beam({2.0, 0.0}, {2.0, 3.0}, 2.0);
    edit(document, "Canopy", [&](Transaction& t) {
        addBox(t, {.level = level(), .position = {2.0, 4.5, 1.5}, .size = {6.0, 0.2, 6.0}, .use = BoxUse::Slab});
    });
    EXPECT_EQ(ceilingHeightOf(plan(), building(), roomHolding(*this, level(), {1.0, 1.0})), std::nullopt);
}

TEST_F(Members, TheRoofToolTakesItsKneeFromTheFloorThatIsClicked) {
    setFloorAt({2.0, 2.0}, -0.36);
    editor.setTool(Tool::Roof);
    aim({2.0, 1.0});
    enter({{"Knee height", "230"}});
    EXPECT_NEAR(dimension("knee height").value, 2.3, 1e-9);
    EXPECT_NEAR(span({2.0, 1.0, 1e-5}, kUp), 2.3, 1e-4);
}

TEST_F(Members, BoxingGoesIntoACornerAndStaysInIt) {
    editor.setTool(Tool::Boxing);
    click({3.85, 0.05});
    const BoxId boxing = selectedBox(editor).value();
    setSpan({1.0, 1.0, 1.5}, {1.0, 0.0, 0.0}, 4.5);
    setSpan({1.0, 1.0, 1.5}, {0.0, 0.0, -1.0}, 3.2);
    EXPECT_THAT(boundsNow(boxing).low, isNear(Vec3(4.25, 0.0, -0.2)));
    EXPECT_THAT(boundsNow(boxing).high, isNear(Vec3(4.5, 2.5, 0.0)));
}

TEST_F(Members, ABeamSpansFromFaceToFaceAndGoesOnDoingSo) {
    editor.setTool(Tool::Beam);
    aim({1.0, 1.2});
    enter({{"Gap", "120"}, {"Underside", "215"}});
    const BoxId id = selectedBox(editor).value();
    EXPECT_THAT(boundsNow(id).low, isNear(Vec3(1.2, 2.15, 0.0)));
    EXPECT_THAT(boundsNow(id).high, isNear(Vec3(1.35, 2.5, 3.0)));
    retype("depth", "20");
    EXPECT_NEAR(dimension("underside").value, 2.3, 1e-9);
    retype("underside", "210");
    EXPECT_NEAR(dimension("depth").value, 0.4, 1e-9);
    EXPECT_THAT(refusalOf([&] { retype("underside", "255"); }), HasSubstr("below the ceiling, which is 250.0 cm high"));
    for (const double length : {3.8, 1.2, 3.0}) {
        setSpan({3.0, 1.0, 0.5}, {0.0, 0.0, 1.0}, length);
        EXPECT_NEAR(boundsNow(id).low.z, 0.0, 1e-9);
        EXPECT_NEAR(boundsNow(id).high.z, length, 1e-9);
    }
    wall({-0.05, 1.0}, {2.0, 1.0}, 0.1, 2.5);
    EXPECT_NEAR(boundsNow(id).size().z, 3.0, 1e-9) << "a partition under it does not cut it short";
    expectEqualsRebuild(document);
}

TEST_F(Members, ABeamIsTrimmedToTheFacesAndTurnsWithSpace) {
    EXPECT_NEAR(boundsNow(beam({-0.05, 1.0}, {4.05, 1.0}, 2.2)).size().x, 4.0, 1e-9);
    EXPECT_FALSE(plan()[beam({1.0, 2.0}, {3.0, 2.0}, 2.2)].fillsSpan);
    editor.setTool(Tool::Beam);
    aim({2.0, 0.5});
    editor.session()->turn();
    click({2.0, 0.5});
    EXPECT_NEAR(dimension("length").value, 4.0, 1e-9);
}

TEST_F(Members, TheyAreSolidOnThePlanWithBeamsDashedAndAreNoFurniture) {
    const BoxId post = column({1.0, 1.0}, {0.3, 0.3});
    const BoxId over = beam({2.0, 0.0}, {2.0, 3.0}, 2.2);
    const auto inksOf = [&](BoxId id) {
        return mapped<Ink>(
            filtered(drawPlan(plan(), building(), level(), building().bounds(), {}),
                     [&](const Figure& figure) { return figure.element == ElementRef::of(id) && figure.text.empty(); }),
            &Figure::ink);
    };
    EXPECT_THAT(inksOf(post), ElementsAre(Ink::Wall));
    EXPECT_THAT(inksOf(over), ElementsAre(Ink::Overhead));
    EXPECT_TRUE(isBuiltIn(plan(), post));
    EXPECT_TRUE(scheduleOf(plan(), building(), ScheduleKind::Furniture, level()).rows.empty());
}

TEST_F(Members, AKeptMeasurementGoesWithAColumn) {
    const BoxId id = column({2.0, 1.5}, {0.4, 0.4});
    const Anchor anchor = anchorAt(plan(), building(), {1.8, 1.0, 1.5});
    edit(document, "Move", [&](Transaction& t) { moveBox(t, id, {0.5, 0.0, 0.0}); });
    EXPECT_THAT(positionOf(plan(), building(), anchor), isNear(Vec3(2.3, 1.0, 1.5)));
}

TEST_F(Members, AWardrobeIsTooWideForAnAlcoveAndTooTallForABeam) {
    column({2.0, 0.175}, {1.2, 0.35}, BoxUse::ChimneyBreast);
    EXPECT_THAT(verdictOn(box({0.72, 0.0, 0.3}, {1.44, 2.0, 0.6})),
                ElementsAre("4.0 cm into \"Chimney breast\"", "4.0 cm too wide for the gap"));
    document.undo();
    beam({0.0, 2.0}, {4.0, 2.0}, 2.2);
    const BoxId wardrobe = box({2.0, 0.0, 2.0}, {1.0, 2.36, 0.6});
    EXPECT_EQ(verdictOn(wardrobe).at(0), "16.0 cm too tall for \"Beam\"");
    document.undo();
    selectBox(editor, box({2.0, 0.0, 2.7}, {1.0, 2.21, 0.6}));
    EXPECT_NEAR(dimension("gap behind").value, 0.3, 1e-9) << "it would strike the beam";
    EXPECT_EQ(verdictOn(selectedBox(editor).value()).at(0), "Fits");
}

TEST_F(Members, APieceStandsOnItsRoomsFloorAndIsStoppedByAStep) {
    edit(document, "Divide", [&](Transaction& t) { addSeparator(t, level(), {2.5, 0.0}, {2.5, 3.0}); });
    setFloorAt({1.0, 1.0}, -0.4);
    setFloorAt({3.0, 1.0}, 0.15);
    const BoxId unit = place("Base unit 600", {1.0, 0.31});
    EXPECT_NEAR(boundsNow(unit).low.y, -0.4, 1e-9);
    EXPECT_EQ(dimension("above floor").value, 0.0);
    EXPECT_NEAR(dimension("gap right").value, 1.2, 1e-6);
    EXPECT_THAT(verdictOn(unit), testing::Contains("200.0 cm to spare in height"));
    edit(document, "Push", [&](Transaction& t) { moveBox(t, unit, {1.24, 0.0, 0.0}); });
    EXPECT_EQ(verdictOn(unit).at(0), "4.0 cm into the side of a higher floor");
    document.undo();

    duplicateSelection(editor);
    click({3.3, 1.5});
    EXPECT_NEAR(boundsNow(selectedBox(editor).value()).low.y, 0.15, 1e-9);
    EXPECT_NEAR(boundsNow(place("Wall unit 600", {3.3, 0.2})).low.y, 1.6, 1e-9);
    editor.select({});
    drag({1.0, 0.3}, {3.3, 2.4});
    EXPECT_NEAR(boundsNow(unit).low.y, 0.15, 1e-9);
    EXPECT_EQ(verdictOn(box({3.3, 0.0, 0.8}, {0.4, 0.5, 0.4})).at(0), "15.0 cm into the floor");
    document.undo();
    EXPECT_EQ(verdictOn(box({3.3, 0.131, 0.8}, {0.4, 0.5, 0.4})).at(0), "Fits") << "boards are laid round it";
}

TEST_F(Members, RandomToolsAndRetypingLeaveThePlanSoundAndSettled) {
    Random random(7);
    for (unsigned step = 0; step < randomRuns(24) && !HasFailure(); ++step) {
        editor.toolSettings.stairForm = static_cast<StairForm>(random.below(3));
        editor.toolSettings.hasWinders = random.below(2) == 0;
        editor.toolSettings.isColumnRound = random.below(4) == 0;
        editor.setTool(
            std::array{Tool::Column, Tool::ChimneyBreast, Tool::Boxing, Tool::Beam, Tool::Stair}.at(random.below(5)));
        click({random.between(0.0, 4.0), random.between(0.0, 3.0)});
        for (int change = 0; change < 3 && selectedBox(editor); ++change) {
            const Dimension target =
                editor.selection().dimensions()[random.below(editor.selection().dimensions().size())];
            const std::string text =
                formatValue((target.value + 0.1) * random.between(0.3, 2.0), target.quantity, plan().units());
            const std::string before = saved();
            const std::string refusal =
                target.movable.empty() ? "" : refusalOf([&] { retype(nameOf(target.name), text); });
            EXPECT_TRUE(refusal.empty() || saved() == before) << refusal;
        }
        editor.setTool(Tool::Select);
        refusalOf([&] { setSpan({random.between(0.0, 3.0), 0.01, 1.5}, {1.0, 0.0, 0.0}, random.between(3.5, 4.5)); });
        EXPECT_FALSE(drawPlan(plan(), building(), level(), building().bounds(), {}).empty());
        expectEqualsRebuild(document);
        const std::string settled = saved();
        EXPECT_EQ(writeNative(readNative(settled).plan), settled);
        edit(document, "Refit", [&](Transaction& t) {
            for (const BoxId id : idsOn<Box>(plan(), level())) {
                refitBox(t, id);
            }
        });
        EXPECT_EQ(saved(), settled) << step;
        if (const std::vector<BoxId> boxes = idsOn<Box>(plan(), level()); boxes.size() > 4) {
            edit(document, "Delete", [&](Transaction& t) { removeBox(t, boxes[0]); });
        }
    }
}

}  // namespace
}  // namespace clearspan::test
