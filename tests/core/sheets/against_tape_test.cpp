// The schedules give what the tape finds.
#include "core/edit/elements.h"
#include "core/query/anchor.h"
#include "core/query/room_faces.h"
#include "core/query/tape.h"
#include "tests/support/storeys.h"

namespace clearspan::test {
namespace {

/// Starts with a room of 4 × 3 that is 2.5 high.
class AgainstTape : public testing::Test {
protected:
    AgainstTape() { addClearRoom(sketch, sketch.level(), {.size = {4.0, 3.0}}); }

    std::optional<double> listed(const std::string& key, std::size_t row = 0,
                                 ScheduleKind kind = ScheduleKind::Rooms) const {
        return numberIn(scheduleOf(sketch.plan(), sketch.building(), kind, sketch.level()), key, row);
    }
    double wallArea(std::size_t row = 0) const { return listed("wallArea", row).value(); }
    void roomAbove(const ClearRectangle& room) { addClearRoom(sketch, addStorey(sketch, 2.5), room); }
    void separate(Vec2 from, Vec2 to) {
        edit(sketch.document, "Separate", [&](Transaction& t) { addSeparator(t, sketch.level(), from, to); });
    }

    Sketch sketch;
};

TEST_F(AgainstTape, AFloorAboveThatHangsLowerIsTheCeiling) {
    roomAbove({.size = {4.0, 3.0}});
    EXPECT_EQ(listed("ceiling"), 2.38);
    EXPECT_EQ(listed("leastHeight"), std::nullopt);
    EXPECT_NEAR(wallArea(), 33.32, 1e-6);
    for (const RoomFace& face :
         facesOf(sketch.plan(), sketch.building(), roomHolding(sketch, sketch.level(), {1.0, 1.0}))) {
        EXPECT_EQ(face.ceiling, 2.38);
    }
    EXPECT_NEAR(dimensionCalled(sketch, {kKindOf<Room>, 0, sketch.level(), {1.0, 0.0, 1.0}}, "height").value, 2.38,
                1e-9);
    const LevelId upstairs = sketch.plan().levelsUpward().back();
    EXPECT_NEAR(dimensionCalled(sketch, {kKindOf<Room>, 0, upstairs, {1.0, 2.5, 1.0}}, "height").value, 2.5, 1e-9);
}

TEST_F(AgainstTape, ARoomThatIsLowerInPartHasBothHeights) {
    roomAbove({.size = {0.9, 3.0}});
    EXPECT_EQ(listed("ceiling"), 2.5);
    EXPECT_EQ(listed("leastHeight"), 2.38);
    EXPECT_NEAR(wallArea(), 35.0 - 0.12 * 5.0, 1e-6);
}

TEST_F(AgainstTape, AKeptMeasurementStaysOnTheUndersideOfTheFloorAbove) {
    roomAbove({.size = {4.0, 3.0}});
    const Anchor anchor = anchorAt(sketch.plan(), sketch.building(), {1.0, 2.38, 1.0});
    edit(sketch.document, "Raise", [&](Transaction& t) { raiseCeiling(t, sketch.level(), 2.5, 0.2); });
    EXPECT_THAT(positionOf(sketch.plan(), sketch.building(), anchor), isNear(Vec3(1.0, 2.58, 1.0)));
}

TEST_F(AgainstTape, TheStripOverALowStubCounts) {
    sketch.wall({2.0, 0.0}, {2.0, 1.0}, 0.1, 1.0);
    EXPECT_NEAR(wallArea(), 35.0 + 2.0, 1e-5);
    EXPECT_NEAR(listed("perimeter").value(), 16.0, 1e-6);
}

TEST_F(AgainstTape, TheStripOverASlopingStubStartsAtItsTop) {
    sketch.imported({2.0, 0.0}, {2.0, 1.0}, {.start = {.height = 2.0}, .finish = {.height = 1.0}});
    const double atWall =
        0.1 + measure(sketch.plan(), sketch.building(), {2.0, 2.4, 1e-4}, {2.0, 0.0, 1e-4}, false).metres;
    EXPECT_NEAR(wallArea(), 35.0 - 0.1 * (2.5 - atWall) + 0.1 + (2.5 - atWall + 1.0), 1e-3);
}

TEST_F(AgainstTape, ALedgeThatRunsPastASeparatorIsSharedOut) {
    sketch.wall({0.0, 0.1}, {4.0, 0.1}, 0.2, 1.0);
    separate({1.0, 0.2}, {1.0, 3.0});
    EXPECT_NEAR(wallArea(1), (2.0 + 3.0) * 2.5 - 0.2, 1e-3);
    EXPECT_NEAR(wallArea(0), (6.0 + 3.0) * 2.5 - 0.2, 1e-3);
}

TEST_F(AgainstTape, ALowWallBetweenTwoRoomsGivesEachItsOwnSide) {
    sketch.wall({1.05, 0.0}, {1.05, 3.0}, 0.1, 1.0);
    EXPECT_NEAR(wallArea(1), 5.0 * 2.5 + 3.0, 1e-5);
    EXPECT_NEAR(wallArea(0), 8.8 * 2.5 + 3.0, 1e-5);
}

TEST_F(AgainstTape, ADownstandAddsItsSidesAndHidesWhatItsEndsCover) {
    sketch.imported({2.0, 0.0}, {2.0, 3.0}, {.thickness = 0.2, .base = 2.1});
    EXPECT_NEAR(wallArea(), 35.0 + 0.4 * (6.0 - 0.4), 1e-5);
    EXPECT_EQ(listed("ceiling"), 2.5);
    EXPECT_EQ(listed("leastHeight"), 2.1);
}

TEST_F(AgainstTape, AnOpeningEndsAtTheFloorThatPassesThroughIt) {
    sketch.wall({2.0, 0.0}, {2.0, 3.0}, 0.1, 2.5);
    const OpeningId passage = sketch.opening({2.0, 1.5}, OpeningKind::Passage, 1.0, 2.45);
    roomAbove({.size = {4.0, 3.0}});
    EXPECT_NEAR(sketch.span({2.0, 1.0, 1.5}, kUp), 2.38, 1e-9);
    EXPECT_EQ(listed("height", 0, ScheduleKind::Openings), 2.38);
    EXPECT_NEAR(wallArea(), (2.0 * 4.95 - 1.0) * 2.38, 1e-5);

    Subject selection = subjectOf(sketch.plan(), sketch.building(), ElementRef::of(passage));
    const Dimension height = dimensionCalled(sketch, selection, "height");
    EXPECT_EQ(height.value, 2.38);
    EXPECT_THAT(
        refusalOf([&] {
            edit(sketch.document, "Retype", [&](Transaction& t) { height.set(t, selection, {2.4, End::Finish}); });
        }),
        testing::HasSubstr("2.0 cm into the floor above"));
}

/// A turned room with stubs, ledges, openings and a room above, whose faces all lie on a grid. A tape from the middle
/// of each cell of that grid therefore finds its sizes exactly.
class GriddedRoom {
public:
    explicit GriddedRoom(Random& random)
        : m_random(random),
          m_across(rotated({1.0, 0.0}, toRadians(random.between(0.0, 360.0)))),
          m_columns(cells(12, 16)),
          m_rows(cells(10, 14)) {
        addClearRoom(sketch, sketch.level(), {{}, m_across, Vec2(m_columns, m_rows) * kCell}, {kCell, 2.5});
        sketch.opening(at(2.0, -0.5), OpeningKind::Window, 2.0 * kCell, height(2.0, 2.49) - 0.9, 0.9);
        sketch.opening(at(-0.5, 5.0), OpeningKind::Door, 4.0 * kCell, height(2.0, 2.49));
        for (const double column : {4.5, 7.5}) {
            if (random.below(3) > 0) {
                sketch.wall(at(column, 0.0), at(column, cells(2, 5)), kCell,
                            random.below(4) == 0 ? 2.5 : height(0.5, 2.2));
            }
        }
        // A ledge along the far wall, and perhaps a step in front of it.
        for (std::size_t tier = 0, tiers = random.below(3); tier < tiers; ++tier) {
            const double row = m_rows - 0.5 - static_cast<double>(tier);
            sketch.wall(at(2.0, row), at(m_columns - 2.0, row), kCell, tier == 0 ? height(1.0, 2.0) : height(0.3, 0.9));
        }
        if (random.below(4) > 0) {
            const double elevation = std::array{2.5, 2.55, 2.8}.at(random.below(3));
            const double slab = random.between(0.1, 0.25);
            m_heights.insert(std::min(2.5, elevation - slab));
            addClearRoom(sketch, addStorey(sketch, elevation, slab),
                         {at(cells(-3, 4), cells(-3, 4)), m_across, Vec2(cells(6, 20), cells(6, 20)) * kCell},
                         {kCell, 2.5});
        }
    }

    /// The foot of a wall above, where it hangs below the ceiling. It counts only where it continues a face.
    enum class Downstands { LeftOut, Counted };

    struct Sizes {
        double area = 0.0;
        double perimeter = 0.0;
        double wallArea = 0.0;
        std::map<double, int> cellsByHeight;
    };

    Sizes taped(Downstands downstands) const {
        Sizes sizes;
        for (int cell = 0; cell < m_columns * m_rows; ++cell) {
            const int row = cell / m_columns;
            const Vec2 middle = at(cell % m_columns + 0.5, row + 0.5);
            if (!isInMasonry(sketch.building(), atHeight(middle, 0.1))) {
                sizes.area += kCell * kCell;
                ++sizes.cellsByHeight[std::round(sketch.span(atHeight(middle, 0.1), kUp) * 1e6) / 1e6];
                sizes.perimeter += kCell * wallsRound(atHeight(middle, 0.1));
            }
            for (auto low = m_heights.begin(), high = std::next(low); high != m_heights.end(); ++low, ++high) {
                const Vec3 point = atHeight(middle, (*low + *high) / 2.0);
                sizes.wallArea += isInMasonry(sketch.building(), point)
                                      ? 0.0
                                      : kCell * (*high - *low) * wallsRound(point, downstands);
            }
        }
        sizes.perimeter += 4.0 * kCell;  // across the doorway
        return sizes;
    }

    Sketch sketch;

private:
    static constexpr double kCell = 0.25;

    int cells(int least, int most) {
        return least + static_cast<int>(m_random.below(static_cast<std::size_t>(most - least) + 1));
    }
    double height(double least, double most) {
        return *m_heights.insert(std::round(m_random.between(least, most) * 100.0) / 100.0).first;
    }
    Vec2 at(double column, double row) const { return (m_across * column - leftOf(m_across) * row) * kCell; }

    /// How many sides of the cell are wall faces at that height.
    int wallsRound(Vec3 middle, Downstands downstands = Downstands::LeftOut) const {
        const Polygon floor = convexHull({at(0, 0), at(m_columns, 0), at(m_columns, m_rows), at(0, m_rows)});
        const Building& building = sketch.building();
        return static_cast<int>(
            std::ranges::count_if(std::array{m_across, -m_across, leftOf(m_across), -leftOf(m_across)}, [&](Vec2 way) {
                const Vec3 behind = middle + atHeight(way, 0.0) * kCell;
                const auto counts = [&](const Solid* solid) {
                    const bool isDownstand =
                        building.bodyOf(solid->owner)->level != sketch.level() && contains(floor, onPlan(behind));
                    return solid->role == Role::Wall && solid->prism.touches(behind, 1e-6) &&
                           (!isDownstand || downstands == Downstands::Counted);
                };
                return masonryAhead(building, {middle, atHeight(way, 0.0)}, kCell) &&
                       std::ranges::any_of(building.solidsWithin(Bounds::around(behind, 1e-6)), counts);
            }));
    }

    Random& m_random;
    Vec2 m_across;
    int m_columns;
    int m_rows;
    /// Every height at which something starts or ends.
    std::set<double> m_heights{0.0, 0.9, 2.5};
};

TEST(AgainstTapeAtRandom, EveryRoomsRowIsWhatTheTapeFinds) {
    Random random(5);
    for (int run = 0; run < 40; ++run) {
        const GriddedRoom room(random);
        const Sketch& sketch = room.sketch;
        const GriddedRoom::Sizes taped = room.taped(GriddedRoom::Downstands::LeftOut);
        const Schedule schedule = scheduleOf(sketch.plan(), sketch.building(), ScheduleKind::Rooms, sketch.level());
        ASSERT_EQ(schedule.rows.size(), 1U) << run;
        ASSERT_NEAR(numberIn(schedule, "area").value(), taped.area, 1e-5) << run;
        ASSERT_NEAR(numberIn(schedule, "perimeter").value(), taped.perimeter, 1e-5) << run;
        const Interval wallArea{taped.wallArea, room.taped(GriddedRoom::Downstands::Counted).wallArea};
        ASSERT_TRUE(wallArea.contains(numberIn(schedule, "wallArea").value(), 1e-4)) << run;
        const double usual =
            std::ranges::max_element(taped.cellsByHeight, {}, [](const auto& entry) { return entry.second; })->first;
        ASSERT_NEAR(numberIn(schedule, "ceiling").value(), usual, 1e-6) << run;
        ASSERT_NEAR(numberIn(schedule, "leastHeight").value_or(usual), taped.cellsByHeight.begin()->first, 1e-6) << run;
    }
}

}  // namespace
}  // namespace clearspan::test
