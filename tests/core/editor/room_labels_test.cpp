// Rooms' names on the screen and on paper: where they go, and that no text lies over another.
#include "core/editor/overlay/room_labels.h"
#include "core/derive/box_shape.h"
#include "core/edit/boxes.h"
#include "core/sheets/draft.h"
#include "tests/core/kitchen/kitchen.h"
#include "tests/support/awkward_plans.h"
#include "tests/support/crooked_plans.h"
#include "tests/support/sections.h"

namespace clearspan::test {
namespace {

Polygon outlineOfRect(const Rect& rect) { return rectangle(rect.centre, {1.0, 0.0}, rect.size.x, rect.size.y); }

std::vector<Polygon> swingsOn(const Plan& plan, LevelId level) {
    std::vector<Polygon> swept;
    for (const auto& [id, door] : plan.all<Opening>()) {
        for (const Swing& swing : plan[door.wall].level == level ? swingsOf(plan, id) : std::vector<Swing>()) {
            swept.push_back(convexHull(swing.outline()));
        }
    }
    return swept;
}

void expectApart(const std::vector<std::pair<std::string, Polygon>>& texts, double slack) {
    for (std::size_t i = 0; i < texts.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (Bounds::of(texts[i].second).overlaps(Bounds::of(texts[j].second))) {
                EXPECT_LE(penetration(texts[i].second, texts[j].second), slack)
                    << texts[i].first << " on " << texts[j].first;
            }
        }
    }
}

void expectTextsApart(const Overlay& overlay) {
    std::vector<std::pair<std::string, Polygon>> texts;
    texts.reserve(overlay.roomLabels.size());
    for (const RoomLabel& label : overlay.roomLabels) {
        texts.emplace_back(label.name, outlineOfRect(label.place));
    }
    for (const Dimensional& drawn :
         filtered(overlay.dimensionals, [](const auto& each) { return !each.text.empty(); })) {
        texts.emplace_back(drawn.text, outlineOfRect(drawn.label));
    }
    for (const TapeFigure& tape : overlay.tapes) {
        texts.emplace_back(tape.text, outlineOfRect(tape.textPlace(estimatedLabelSize)));
    }
    expectApart(texts, 1.0);
}

void expectNamesClearOnThePlan(const Drafter& drafter) {
    const Camera camera = drafter.editor.view().camera(Pane::Plan);
    const Overlay& overlay = drafter.editor.overlay(Pane::Plan);
    const LevelId level = drafter.editor.view().level();
    std::vector<Polygon> obstacles = swingsOn(drafter.plan(), level);
    for (const WallId wall : idsOn<Wall>(drafter.plan(), level)) {
        append(obstacles,
               drafter.plan()[wall].base == 0.0 ? drafter.building().footprint(wall).facets : std::vector<Polygon>());
    }
    for (const RoomLabel& label : overlay.roomLabels) {
        const Polygon covered =
            mapped<Vec2>(outlineOfRect(label.place), [&](Pixel at) { return camera.planPointAt(at); });
        for (const Polygon& obstacle : obstacles) {
            EXPECT_LE(penetration(covered, obstacle), kTouching) << label.name;
        }
        for (const Dimensional& drawn : overlay.dimensionals) {
            EXPECT_FALSE(drawn.arc.empty() && label.place.isCrossedBy(drawn.line))
                << label.name << " on " << drawn.text;
        }
        const Room& room = drafter.building()[drafter.building().roomAt(level, onPlan(label.point)).value()];
        EXPECT_TRUE(room.clear.contains(camera.planPointAt(label.tip.value_or(label.place.centre)))) << label.name;
    }
}

Draft draftAt(const Sketch& sketch, double ratio) {
    const Topic topic =
        depictLevel(sketch.plan(), sketch.building(), marksOf(sketch.plan(), sketch.building()), sketch.level(), true);
    return draftOf(topic.depictions.at(0), {ratio}, {sketch.plan().units()});
}

void expectSoundOnPaper(const Sketch& sketch, double ratio) {
    const Draft draft = draftAt(sketch, ratio);
    std::vector<std::pair<std::string, Polygon>> texts;
    std::vector<Polygon> obstacles = swingsOn(sketch.plan(), sketch.level());
    for (const DrawnDimensionLine& drawn : draft.dimensionLines) {
        const Polygon& line = drawn.figures.at(0).rings.at(0);
        obstacles.push_back(rectangle((line[0] + line[1]) / 2.0, glm::normalize(line[1] - line[0]),
                                      glm::distance(line[0], line[1]), kFlush));
        if (drawn.value) {
            texts.emplace_back(drawn.value->text, drawn.value->outline());
        }
    }
    std::string names;
    for (const Lettering& text : draft.letterings) {
        texts.emplace_back(text.text, text.outline());
        if (text.purpose == Purpose::RoomName || text.purpose == Purpose::Area) {
            names += text.text + " ";
            for (const Polygon& obstacle : obstacles) {
                EXPECT_LE(penetration(text.outline(), obstacle), kTouching) << text.text;
            }
        }
    }
    expectApart(texts, kFlush);
    for (const std::vector<std::string>& row : draft.legend) {
        names += row.at(1) + " " + row.at(2) + " ";
    }
    for (const RoomId room : roomsOn(sketch.building(), sketch.level())) {
        EXPECT_THAT(names, testing::HasSubstr(sketch.building()[room].name));
        EXPECT_THAT(names, testing::HasSubstr(formatArea(sketch.building()[room].floorArea, sketch.plan().units())));
    }
}

TEST(RoomLabels, KeepOffAStairAndItsWell) {
    Cottage house;
    BoxId stair;
    edit(house.document, "Stair", [&](Transaction& t) {
        stair = addBox(
            t, {.level = house.level(), .position = {4.0, 0.0, 2.5}, .size = {0.9, 2.7, 3.25}, .shape = "stair"});
    });
    const std::array levels{house.level(), house.loft};
    Drafter drafter(Sketch{Document(house.plan())});
    for (const LevelId level : levels) {
        drafter.editor.view().setLevel(level);
        drafter.zoomTo(0.015);
        const Camera camera = drafter.editor.view().camera(Pane::Plan);
        const Polygon covered = mapped<Vec2>(outlineOfRect(drafter.editor.overlay(Pane::Plan).roomLabels.at(0).place),
                                             [&](Pixel at) { return camera.planPointAt(at); });
        EXPECT_LE(penetration(covered, envelopeOf(drafter.plan(), stair).outline), 0.0);
    }
}

class AnyPlan : public testing::TestWithParam<unsigned> {
protected:
    static Sketch sample() {
        const unsigned seed = GetParam();
        return seed == 0 ? exampleHouse() : Sketch{Document(seed % 2 == 0 ? crookedPlan(seed) : awkwardPlan(seed))};
    }
};

TEST_P(AnyPlan, HasNoTextOverAnotherInAPane) {
    Drafter drafter(sample());
    drafter.editor.display.dimensions = DimensionMode::All;
    std::size_t named = 0;
    for (const double scale : {0.006, 0.012, 0.02, 0.035, 0.07}) {
        SCOPED_TRACE(scale);
        drafter.zoomTo(scale);
        expectTextsApart(drafter.editor.overlay(Pane::Plan));
        expectNamesClearOnThePlan(drafter);
        named += drafter.editor.overlay(Pane::Plan).roomLabels.size();
    }
    EXPECT_GT(named, 2U);
    drafter.editor.view().setArrangement(Arrangement::Model);
    const Vec3 middle = drafter.building().bounds().centre();
    for (const Vec3 offset : {Vec3(2.0, 12.0, 5.0), Vec3(-14.0, 14.0, 9.0), Vec3(20.0, 30.0, -20.0)}) {
        drafter.editor.view().setOrbitCamera({middle + offset, middle});
        drafter.editor.refresh();
        expectTextsApart(drafter.editor.overlay(Pane::Model));
    }
}

TEST_P(AnyPlan, HasEveryRoomsNameClearOnPaper) {
    const Sketch sketch = sample();
    for (const double ratio : {50.0, 100.0, 200.0}) {
        SCOPED_TRACE(ratio);
        expectSoundOnPaper(sketch, ratio);
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, AnyPlan, testing::Range(0U, randomRuns(7)));

class SmallRoom : public DrafterTest {
protected:
    RoomLabel labelAt(double scale) {
        editor.select({});
        zoomTo(scale);
        return editor.overlay(Pane::Plan).roomLabels.at(0);
    }
};

TEST_F(SmallRoom, ANarrowHallsNameReadsAlongIt) {
    drawRoom({0.0, 0.0}, "90", "500", "Passageway");
    const RoomLabel label = labelAt(0.015);
    EXPECT_TRUE(label.turned);
    EXPECT_TRUE(label.showsArea);
    EXPECT_GT(label.areaPlace().centre.x, label.place.centre.x);
}

TEST_F(SmallRoom, ACupboardsNameIsLedOutOnTheScreenAndOnPaper) {
    drawRoom({0.0, 0.0}, "60", "60", "Airing cupboard");
    EXPECT_TRUE(labelAt(0.015).tip);
    EXPECT_THAT(draftAt(*this, 100.0).legend, testing::IsEmpty());
    expectSoundOnPaper(*this, 100.0);
}

TEST_F(SmallRoom, FromFarOffALongNameIsCutShortAndKeepsItsNumber) {
    drawRoom({0.0, 0.0}, "300", "300", "Kinderschlafzimmer 12");
    EXPECT_THAT(labelAt(0.04).lines,
                testing::ElementsAre(testing::AllOf(testing::StartsWith("Kin"), testing::EndsWith("…12"))));
    EXPECT_EQ(cutShort("Küche 厨房", 7), "Küche 厨…");
    EXPECT_EQ(cutShort("Küche 厨房", 6), "Küche…");
    EXPECT_EQ(cutShort("WC", 4), "WC");
}

TEST_F(SmallRoom, InTheModelANameMakesWayForTheRoomsDimensions) {
    drawRoom({0.0, 0.0}, "300", "400", "Bedroom");
    editor.select({});
    editor.display.dimensions = DimensionMode::All;
    editor.view().setArrangement(Arrangement::Model);
    for (const double height : {10.0, 14.0, 18.0, 22.0}) {
        editor.view().setOrbitCamera({{2.5, height, 7.0}, {1.5, 0.0, 2.0}});
        editor.refresh();
        const Overlay& overlay = editor.overlay(Pane::Model);
        EXPECT_FALSE(overlay.dimensionals.empty());
        for (const Dimensional& drawn : overlay.dimensionals) {
            EXPECT_FALSE(overlay.roomLabels.at(0).place.isCrossedBy(drawn.line)) << height << " " << drawn.text;
        }
    }
}

TEST_F(SmallRoom, TheMarkOfAMisfitStandsClearOfTheRoomsLabel) {
    drawRoom({0.0, 0.0}, "300", "400", "Bedroom");
    // Two pieces in each other, in the middle of the room.
    box({1.5, 0.0, 2.0}, Vec3(0.3));
    box({1.55, 0.0, 2.0}, Vec3(0.3));
    editor.select({});
    editor.display.flagsMisfits = true;
    editor.view().setArrangement(Arrangement::Model);
    editor.view().setOrbitCamera({{1.5, 14.0, 2.2}, {1.5, 0.0, 2.0}});
    editor.refresh();
    const Overlay& overlay = editor.overlay(Pane::Model);
    const Rect label = overlay.roomLabels.at(0).place;
    ASSERT_TRUE(label.overlaps({editor.view().camera().project({1.5, 0.3, 2.0}).value(), Pixel(16.0)}));
    EXPECT_EQ(overlay.badges.size(), 2U);
    for (const FitBadge& badge : overlay.badges) {
        EXPECT_FALSE(label.overlaps({badge.at, Pixel(16.0)}));
    }
}

class CrookedKitchen : public Kitchen {
protected:
    CrookedKitchen() {
        enclose({{0.0, 0.0}, {3.7, 0.08}, {3.62, 3.3}, {-0.06, 3.15}});
        run({-0.04, 2.2}, {2.4, 0.06});
        run({-0.04, 2.2}, {2.4, 0.06}, Tier::Hung);
        editor.select({});
        zoomTo(0.008);
    }
    std::vector<BoxId> units() const {
        return filtered(std::views::keys(plan().all<Box>()), [&](BoxId id) { return plan()[id].isRunUnit(); });
    }
};

TEST_F(CrookedKitchen, ItsDiagonalsAndAnglesKeepOffTheUnits) {
    const Camera camera = editor.view().camera(Pane::Plan);
    std::size_t checked = 0;
    for (const Dimensional& drawn : editor.overlay(Pane::Plan).dimensionals) {
        const Dimension& dimension = editor.presenter(Pane::Plan).annotations().at(drawn.index).dimension;
        if (dimension.name != DimensionName::Diagonal && drawn.arc.empty()) {
            continue;
        }
        ++checked;
        for (const Pixel at : {drawn.line[0], drawn.line[1], drawn.label.centre}) {
            for (const BoxId unit : units()) {
                const Polygon outline = footprintOfPiece(plan(), unit);
                const Vec2 point = camera.planPointAt(at);
                EXPECT_FALSE(contains(outline, point) && distanceToBoundary(outline, point) > 0.05) << drawn.text;
            }
        }
    }
    EXPECT_GE(checked, 5U);
}

TEST_F(CrookedKitchen, EveryUnitHasItsLabelOnItself) {
    const Draft draft = draftAt(*this, 50.0);
    const std::vector<Lettering> signs =
        filtered(draft.letterings, [](const Lettering& text) { return text.purpose == Purpose::Sign; });
    EXPECT_EQ(signs.size(), units().size());
    for (const Lettering& sign : signs) {
        EXPECT_TRUE(std::ranges::any_of(units(), [&](BoxId unit) {
            return contains(footprintOfPiece(plan(), unit), sign.centre);
        })) << sign.text;
    }
}

}  // namespace
}  // namespace clearspan::test
