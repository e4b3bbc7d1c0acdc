// Every number on the screen can be typed, and what it would do is shown first.
#include "core/document/locking.h"
#include "core/edit/draw_walls.h"
#include "core/edit/levels.h"
#include "core/edit/wall_graph.h"
#include "core/editor/selection/typing.h"
#include "core/query/anchor.h"
#include "core/query/wall_face.h"
#include "tests/support/drafter.h"

namespace clearspan::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::Optional;

/// A room of 4 × 3 m, with 10 cm walls and its inside corner at the origin.
class TypedNumbers : public DrafterTest {
protected:
    static constexpr Vec3 kEast{1.0, 0.0, 0.0};

    TypedNumbers() { drawRoom({0.0, 0.0}, "400", "300", "A"); }

    std::vector<std::string> texts() {
        editor.refresh();
        return mapped<std::string>(editor.overlay().dimensionals, &Dimensional::text);
    }
    void clickAt(Pixel at) { click(editor.view().camera(Pane::Plan).planPointAt(at)); }
    Typing& open(const std::string& text) {
        editor.refresh();
        const std::vector<Dimensional>& drawn = editor.overlay().dimensionals;
        clickAt(drawn.at(static_cast<std::size_t>(std::ranges::find(drawn, text, &Dimensional::text) - drawn.begin()))
                    .label.centre);
        return typing();
    }
    Typing& typing() {
        if (editor.typing() == nullptr) {
            throw Error("No field is open");
        }
        return *editor.typing();
    }
    void keep(Vec3 from, Vec3 to) {
        editor.select({});
        edit(document, "Keep", [&](Transaction& t) { t.plan().add(Measurement{level(), {from}, {to}}); });
        editor.refresh();
    }
    /// Types the last measurement that was kept, and returns what it then reads.
    double retypeKept(const std::string& text) {
        clickAt(editor.overlay().tapes.at(0).label.centre);
        EXPECT_EQ(refusalOf([&] { typing().finish(text); }), "") << text << editor.takeReport();
        editor.refresh();
        return readingOf(plan(), building(), plan().all<Measurement>().rbegin()->second).metres;
    }
    void selectWall(Vec2 onFace) {
        const WallId id = wallNearest(plan(), level(), onFace, 0.01).value();
        editor.select(Subject{kKindOf<Wall>, id.value, level(), atHeight(onFace, 1.0), sideFacing(plan(), id, onFace)});
    }
};

TEST_F(TypedNumbers, AnOverallSizeMovesTheEndsOfBothWings) {
    drawRoom({4.1, 0.0}, "200", "100");
    drawRoom({4.1, 2.0}, "200", "100");
    editor.select({});
    Typing& field = open("630.0");
    if (glm::dot(field.dimension().direction, kEast) < 0.0) {
        field.flipMovingEnd();
    }
    field.finish("600");
    EXPECT_THAT(texts(), testing::AllOf(Contains("600.0"), Not(Contains("630.0"))));
    EXPECT_NEAR(span({4.5, 1.0, 0.5}, kEast), 1.7, 1e-6);
    EXPECT_NEAR(span({4.5, 1.0, 2.5}, kEast), 1.7, 1e-6);
    EXPECT_NEAR(span({1.0, 1.0, 1.5}, kEast), 4.0, 1e-6);
}

TEST_F(TypedNumbers, EveryLinkOfEveryChainCanBeTypedFromEitherEnd) {
    drawRoom({4.1, 1.0}, "200", "260");
    opening({1.2, -0.05}, OpeningKind::Window, 1.0, 1.0, 1.0);
    opening({5.0, 0.95}, OpeningKind::Door, 0.8);
    opening({3.0, 3.05}, OpeningKind::Window, 0.6, 1.0, 1.0);
    editor.select({});
    const std::string before = saved();
    const std::vector<std::string> all = filtered(texts(), [](const std::string& text) { return !text.empty(); });
    ASSERT_GT(all.size(), 15U);
    for (const std::string& text : all) {
        for (const bool flips : {false, true}) {
            SCOPED_TRACE(text + (flips ? ", flipped" : ""));
            const std::string wanted = formatBareLength(parseLength(text, Unit::Centimetre) + 0.073, plan().units());
            Typing& field = open(text);
            if (flips) {
                field.flipMovingEnd();
            }
            ASSERT_EQ(refusalOf([&] { field.finish(wanted); }), "");
            editor.select({});
            EXPECT_THAT(texts(), Contains(wanted));
            document.undo();
            ASSERT_EQ(saved(), before);
        }
    }
}

TEST_F(TypedNumbers, AJambInAChainSlidesItsOpeningAndCanBeNudged) {
    drawRoom({4.1, 1.0}, "200", "200");
    const OpeningId near = opening({1.0, -0.05}, OpeningKind::Window, 1.0, 1.0, 1.0);
    edit(document, "Split", [&](Transaction& t) {
        splitWallAt(t, wallNearest(plan(), level(), {2.0, -0.05}, 0.01).value(), {2.0, 0.0});
    });
    editor.select({});
    const std::vector<double> areas = roomAreas();
    Typing& field = open("60.0");
    field.nudge("60.0", 10);
    field.nudge("61.0", 10);
    field.finish("62.0");
    EXPECT_NEAR(centreOf(plan(), near).x, 1.02, 1e-9);
    EXPECT_EQ(plan()[near].width, 1.0);
    EXPECT_EQ(roomAreas(), areas);
}

TEST_F(TypedNumbers, AnAreaIsTypedInTheRoomsLabelAndMovesOneWall) {
    const auto openArea = [&]() -> Typing& {
        editor.select({});
        editor.refresh();
        clickAt(editor.overlay().roomLabels.at(0).areaPlace().centre);
        return typing();
    };
    openArea().finish("13,5");
    EXPECT_NEAR(span({1.0, 1.0, 1.0}, kEast), 4.5, 1e-6);
    openArea().flipMovingEnd();
    typing().finish("18 m2");
    EXPECT_NEAR(span({1.0, 1.0, 1.0}, {0.0, 0.0, 1.0}), 4.0, 1e-6);
    EXPECT_THAT(refusalOf([&] { openArea().finish("18 cm"); }), HasSubstr("Type an area"));
}

TEST_F(TypedNumbers, TheAreaOfACrookedRoomIsReachedExactly) {
    selectWall({2.0, 0.0});
    retype("corner right", "100");
    editor.select(Subject{kKindOf<Room>, 0, level(), {1.0, 0.0, 2.0}});
    for (const End end : kEnds) {
        retype("area", end == End::Start ? "16" : "9", end);
        EXPECT_NEAR(roomAreas().at(0), end == End::Start ? 16.0 : 9.0, 1e-5);
    }
}

TEST(TypedAreas, ReadAsPeopleWriteThem) {
    for (const char* text : {"12.5", "12,5 m²", "12.5M2", "12.5 sq m", "10+2.5 qm"}) {
        EXPECT_DOUBLE_EQ(parseArea(text, Unit::Centimetre), 12.5) << text;
    }
    for (const char* text : {"100", "100 ft²", "100 sq. ft.", "100sf"}) {
        EXPECT_NEAR(parseArea(text, Unit::Foot), 9.290304, 1e-9) << text;
    }
    for (const char* text : {"", "m2", "12 m", "1,050"}) {
        EXPECT_NE(refusalOf([&] { parseArea(text, Unit::Foot); }), "") << text;
    }
}

TEST_F(TypedNumbers, ARadiusBendsTheWallBetweenItsEnds) {
    edit(document, "Arc", [&](Transaction& t) {
        addWallChain(t, level(), {{{0.0, 5.0}}, {{4.0, 5.0}, 0.5}}, std::nullopt, {});
    });
    const WallId arc = plan().all<Wall>().rbegin()->first;
    editor.select(subjectOf(plan(), building(), ElementRef::of(arc)));
    retype("face radius", "255");
    EXPECT_NEAR(dimension("face radius").value, 2.55, 1e-8);
    EXPECT_THAT(plan().centreLine(arc).pointAt(plan().centreLine(arc).length() / 2.0), isNear(Vec2(2.0, 4.0)));
    EXPECT_THAT(refusalOf([&] { retype("face radius", "150"); }), HasSubstr("205.0"));
}

TEST_F(TypedNumbers, AKeptMeasurementMovesWhatItsEndIsOn) {
    keep({0.0, 1.0, 0.5}, {4.0, 1.0, 0.5});
    EXPECT_NEAR(retypeKept("430"), 4.3, 1e-6);
    EXPECT_NEAR(roomAreas().at(0), 12.9, 1e-6);
    keep({0.0, 0.0, 0.0}, {4.3, 0.0, 3.0});
    EXPECT_NEAR(retypeKept("500"), 5.0, 1e-6);
    EXPECT_NEAR(roomAreas().at(0), 12.0, 1e-5);
    const BoxId piece = box({1.5, 0.0, 2.5}, {1.0, 1.0, 0.4});
    keep({0.0, 0.5, 2.5}, {1.0, 0.5, 2.5});
    EXPECT_NEAR(retypeKept("120"), 1.2, 1e-6);
    EXPECT_NEAR(plan()[piece].position.x, 1.7, 1e-6);
    keep({2.0, 2.5, 3.0}, {2.0, 2.5, 3.1});
    EXPECT_NEAR(retypeKept("25"), 0.25, 1e-6);
    EXPECT_NEAR(roomAreas().at(0), 12.0, 1e-5);
    keep({3.0, 0.0, 0.8}, {3.0, 2.5, 0.8});
    EXPECT_NEAR(retypeKept("270"), 2.7, 1e-6);
}

TEST_F(TypedNumbers, TheAlcoveBesideASolidChimneyBreastIsTypedFromTheRoomOrFromItsBackWall) {
    wall({1.5, 0.2}, {2.5, 0.2}, 0.4, 2.5);
    const auto alcove = [&] { return span({0.5, 1.0, 0.2}, kEast); };
    editor.select(Subject{kKindOf<Room>, 0, level(), {0.5, 0.0, 0.2}});
    retype("width", "140", End::Finish);
    EXPECT_NEAR(alcove(), 1.4, 1e-6);
    for (const End end : kEnds) {
        selectWall({0.5, 0.0});
        const double wanted = dimension("length").value - 0.1;
        retype("length", formatLength(wanted, plan().units()), end);
        EXPECT_NEAR(alcove(), wanted, 1e-6);
        EXPECT_NEAR(span({3.5, 1.0, 0.2}, kEast), 1.5, 1e-6);
    }
}

TEST_F(TypedNumbers, APartOfASplitWallHasItsOwnLengthAndThickness) {
    selectWall({1.0, 0.0});
    toggleLock(document, dimension("length"));
    edit(document, "Split", [&](Transaction& t) { splitWallAt(t, WallId{editor.subject()->id}, {1.5, 0.0}); });
    selectWall({1.0, 0.0});
    EXPECT_NEAR(dimension("length").value, 1.5, 1e-9);
    EXPECT_TRUE(dimension("whole length").locked);
    retype("length", "180");
    retype("thickness", "30");
    selectWall({3.0, 0.0});
    EXPECT_NEAR(dimension("length").value, 2.2, 1e-9);
    EXPECT_EQ(dimension("thickness").value, 0.1);
    EXPECT_NEAR(roomAreas().at(0), 12.0, 1e-6);
}

TEST_F(TypedNumbers, TypingShowsWhatWouldMoveOnEveryLevel) {
    box({3.8, 0.0, 2.5}, {0.4, 1.0, 0.4});
    edit(document, "Level", [&](Transaction& t) { copyLevel(t, level(), LevelCopy::Walls); });
    editor.select({});
    EXPECT_THAT(open("400.0").forecast("450"), HasSubstr("Walls move on these levels"));
    editor.refresh();
    EXPECT_EQ(editor.overlay().foresight.moved.size(), 8U);
    EXPECT_EQ(editor.overlay().foresight.movedElsewhere.size(), 4U);
    editor.moveOptions.levels = LevelScope::This;
    EXPECT_THAT(typing().forecast("450"), HasSubstr("unsupported"));
    editor.refresh();
    EXPECT_THAT(editor.overlay().foresight.movedElsewhere, IsEmpty());
    EXPECT_THAT(editor.overlay().foresight.trouble, Not(IsEmpty()));
}

TEST_F(TypedNumbers, ARefusalShowsItsObstacleAndTheNearestValueThatWorks) {
    opening({2.0, -0.05}, OpeningKind::Window, 2.345, 1.0, 1.0);
    editor.select({});
    const std::string before = saved();
    EXPECT_THAT(open("400.0").forecast("200"), HasSubstr("no room for the window"));
    EXPECT_THAT(typing().lookIntoRefusal(), Optional(testing::DoubleNear(2.345, 1e-9)));
    editor.refresh();
    EXPECT_EQ(editor.overlay().foresight.trouble.size(), 4U);
    EXPECT_EQ(saved(), before);
}

TEST_F(TypedNumbers, ADragThatIsRefusedGoesAsFarAsItCan) {
    opening({2.0, -0.05}, OpeningKind::Window, 2.5, 1.0, 1.0);
    editor.moveOptions.scope = WallScope::Run;
    editor.select({});
    drag({4.02, 2.5}, {1.0, 2.5});
    EXPECT_NEAR(span({1.0, 1.0, 1.0}, kEast), 3.1, 0.011);
}

}  // namespace
}  // namespace clearspan::test
