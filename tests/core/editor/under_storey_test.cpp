// Nothing of what the storey above hides is drawn over that storey.
#include "core/document/locking.h"
#include "core/editor/editor.h"
#include "core/query/anchor.h"
#include "tests/support/storeys.h"

namespace clearspan::test {
namespace {

using testing::IsEmpty;
using testing::Not;

/// The parameter is the upper floor's elevation. The walls below are 2.5 m high.
class UnderAStorey : public testing::TestWithParam<double> {
protected:
    UnderAStorey() {
        addClearRoom(sketch, ground, {.size = {6.0, 5.0}});
        partition = sketch.wall({4.05, -0.05}, {4.05, 5.05}, 0.1, 2.5);
        door = sketch.opening({4.05, 2.0}, OpeningKind::Door, 0.9);
        piece = sketch.box({0.4, 0.0, 2.0}, {1.0, 2.0, 1.0});
        upper = addStorey(sketch, GetParam());
        addClearRoom(sketch, upper, {.size = {6.0, 5.0}});
        editor.view().setLevel(ground);
        editor.view().frameAll();
    }

    /// The dimensions, grips, tapes and badges of the ground floor's inside.
    std::vector<std::string> drawn() {
        editor.refresh();
        const Overlay& overlay = editor.overlay(Pane::Model);
        std::vector<std::string> found(overlay.grips.size(), "grip");
        found.insert(found.end(), overlay.tapes.size(), "tape");
        found.insert(found.end(), overlay.badges.size(), "badge");
        for (const Dimensional& each : overlay.dimensionals) {
            const Vec2 middle = onPlan(each.edge[0] + each.edge[1]) / 2.0;
            if (editor.presenter(Pane::Model).annotations().at(each.index).dimension.subject.level == ground &&
                contains(rectangle({3.0, 2.5}, {1.0, 0.0}, 6.0, 5.0), middle)) {
                found.push_back(each.text);
            }
        }
        return found;
    }

    void expectDrawnOnlyWhileOpen() {
        EXPECT_THAT(drawn(), Not(IsEmpty()));
        editor.view().showWhole(true);
        EXPECT_THAT(drawn(), IsEmpty());
        editor.view().setLevel(upper);
        EXPECT_THAT(drawn(), IsEmpty());
        editor.view().setLevel(ground);
    }

    Sketch sketch{Document()};
    LevelId ground = sketch.level();
    LevelId upper;
    WallId partition;
    OpeningId door;
    BoxId piece;
    Editor editor{sketch.document};
    Subject room{kKindOf<Room>, 0, ground, {2.0, 0.0, 3.5}};
};

TEST_P(UnderAStorey, TheSelectionShowsNothing) {
    editor.display.flagsMisfits = true;
    editor.select(room);
    expectDrawnOnlyWhileOpen();
    for (const ElementRef element : {ElementRef::of(partition), ElementRef::of(door), ElementRef::of(piece)}) {
        editor.select(subjectOf(sketch.plan(), sketch.building(), element));
        expectDrawnOnlyWhileOpen();
    }
}

TEST_P(UnderAStorey, NorDoesALabelThatThePointerRestsOn) {
    editor.view().setOrbitCamera(editor.view().camera());
    editor.select(room);
    editor.refresh();
    editor.move({editor.overlay().dimensionals.at(0).label.centre});
    expectDrawnOnlyWhileOpen();
}

TEST_P(UnderAStorey, NorDoAllDimensions) {
    editor.display.dimensions = DimensionMode::All;
    expectDrawnOnlyWhileOpen();
}

TEST_P(UnderAStorey, NorDoesALock) {
    toggleLock(sketch.document, dimensionCalled(sketch, room, "width"));
    expectDrawnOnlyWhileOpen();
}

TEST_P(UnderAStorey, NorDoesAKeptTape) {
    edit(sketch.document, "Keep", [&](Transaction& t) {
        t.plan().add(Measurement{ground, anchorAt(t.plan(), t.building(), {0.0, 1.0, 4.0}),
                                 anchorAt(t.plan(), t.building(), {4.0, 1.0, 4.0})});
    });
    expectDrawnOnlyWhileOpen();
}

TEST_P(UnderAStorey, AnOutsideFaceKeepsItsDimensions) {
    editor.view().showWhole(true);
    const Hit hit = editor.view().pickAt(editor.view().camera().project({2.0, 1.0, 5.1}).value()).value();
    editor.select(subjectAt(sketch.plan(), sketch.building(), hit, editor.view().camera().eye));
    editor.refresh();
    EXPECT_THAT(mapped<std::string>(editor.overlay().dimensionals, &Dimensional::text), testing::Contains("620.0"));
    EXPECT_THAT(editor.overlay().grips, Not(IsEmpty()));
}

INSTANTIATE_TEST_SUITE_P(OverAndLevelWithTheWallTops, UnderAStorey, testing::Values(2.62, 2.5));

}  // namespace
}  // namespace clearspan::test
