#include "core/sheets/schedule.h"
#include "core/io/csv/csv_writer.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class Schedules : public testing::Test {
protected:
    Schedule made(ScheduleKind kind) const { return scheduleOf(sketch.plan(), sketch.building(), kind); }

    Cell cell(ScheduleKind kind, const std::string& key, std::size_t row = 0) const {
        const Schedule schedule = made(kind);
        return schedule.rows.at(row).cells.at(static_cast<std::size_t>(
            std::ranges::find(schedule.columns, key, &ScheduleColumn::key) - schedule.columns.begin()));
    }
    double number(ScheduleKind kind, const std::string& key, std::size_t row = 0) const {
        return std::get<double>(cell(kind, key, row));
    }

    /// "6 Fireblock 362 x 75 x 38", in millimetres.
    std::vector<std::string> cuts() const {
        std::vector<std::string> lines;
        for (std::size_t row = 0; row < made(ScheduleKind::Cuts).rows.size(); ++row) {
            const auto size = [&](const char* key) {
                return formatBareLength(number(ScheduleKind::Cuts, key, row), {Unit::Millimetre, 0});
            };
            lines.push_back(formatCell(cell(ScheduleKind::Cuts, "count", row), ColumnKind::Count, {}) + " " +
                            std::get<std::string>(cell(ScheduleKind::Cuts, "piece", row)) + " " + size("length") +
                            " x " + size("width") + " x " + size("thickness"));
        }
        return lines;
    }

    template <class Element>
    void change(Id<Element> id, const auto& how) {
        edit(sketch.document, "Change", [&](Transaction& transaction) { transaction.plan().modify(id, how); });
    }

    Sketch sketch;
};

TEST_F(Schedules, ARoomsWallAreaIsNetOfItsOpeningsAtAnyAngle) {
    for (const double degrees : {0.0, 3.0, 37.0}) {
        sketch = Sketch();
        addRoomR(sketch, degrees);
        sketch.opening(rotated({-0.18, 3.0}, toRadians(degrees)), OpeningKind::Door, 0.9, 2.0);
        sketch.opening(rotated({2.0, -0.18}, toRadians(degrees)), OpeningKind::Window, 1.5, 1.2, 0.9);
        EXPECT_NEAR(number(ScheduleKind::Rooms, "area"), 54.075, 1e-6);
        EXPECT_NEAR(number(ScheduleKind::Rooms, "perimeter"), 31.3, 1e-6);
        EXPECT_NEAR(number(ScheduleKind::Rooms, "wallArea"), 31.3 * 2.6 - 1.8 - 1.8, 1e-4);
    }
}

TEST_F(Schedules, ALowWallAddsOnlyItsOwnHeight) {
    const RoomWalls walls = addRoomR(sketch);
    change(walls.north, [](Wall& wall) { wall.start.height = wall.finish.height = 1.0; });
    EXPECT_NEAR(number(ScheduleKind::Rooms, "wallArea"), 31.3 * 2.6 - 5.15 * 1.6, 1e-4);
}

TEST_F(Schedules, ADoorsHingesAreGivenFromWhereItOpensTo) {
    addRoomR(sketch);
    const OpeningId door = sketch.opening({2.0, -0.18}, OpeningKind::Door, 0.9);
    for (const End hinge : kEnds) {
        for (const Side side : {Side::Left, Side::Right}) {
            change(door, [&](Opening& opening) {
                opening.hinge = hinge;
                opening.swing = side;
            });
            const Swing swing = swingsOf(sketch.plan(), door).at(0);
            // From inside, one looks north at this door, and has the west on one's left.
            const bool inwards = swing.open.y > 0.0;
            const bool onLeft = (swing.hinge.x < 2.0) == inwards;
            EXPECT_EQ(std::get<std::string>(cell(ScheduleKind::Openings, "swing")),
                      std::string("Towards ") + (inwards ? "Room" : "outside") + ", hinges on the " +
                          (onLeft ? "left" : "right") + " from there");
        }
    }
}

TEST_F(Schedules, AStudWallsCutListIsTheWorkedCase) {
    change(sketch.wall({0.0, 0.0}, {2.5, 0.0}, 0.1, 2.4), [](Wall& wall) { wall.framing = Framing{}; });
    EXPECT_THAT(cuts(), ElementsAre("2 Plate 2500 x 75 x 38", "8 Stud 2324 x 75 x 38", "6 Fireblock 362 x 75 x 38",
                                    "1 Fireblock 24 x 75 x 38"));
}

TEST_F(Schedules, ARakingWallsPiecesRunToTheirLongPoints) {
    change(sketch.wall({0.0, 0.0}, {4.0, 0.0}), [](Wall& wall) {
        wall.framing = Framing{};
        wall.start.height = 1.0;
        wall.finish.height = 4.0;
    });
    // A 3-4-5 slope: the plate is 47.5 mm deep upright, and the first stud rises 28.5 mm across its 38.
    EXPECT_THAT(cuts(), Contains("1 Stud 943 x 75 x 38"));
    EXPECT_THAT(cuts(), Contains(testing::AnyOf("1 Plate 5028 x 75 x 38", "1 Plate 5029 x 75 x 38")));
}

TEST_F(Schedules, NestedRepeatersMultiplyTheirBoards) {
    edit(sketch.document, "Shelves", [&](Transaction& transaction) {
        Plan& plan = transaction.plan();
        const BoxId bays = plan.add(Box{.level = sketch.level(), .name = "Racks", .size = {3.0, 2.0, 0.3}});
        const BoxId bay = plan.add(
            Box{.level = sketch.level(), .position = {-1.1, 0.0, 0.0}, .size = {0.8, 2.0, 0.3}, .parent = bays});
        const BoxId shelf =
            plan.add(Box{.level = sketch.level(), .name = "Shelf", .size = {0.8, 0.018, 0.3}, .parent = bay});
        plan.modify(bay, [&](Box& box) { box.repeater = {.item = shelf, .axis = Axis::Height, .count = 5}; });
        plan.modify(bays, [&](Box& box) { box.repeater = {.item = bay, .count = 3}; });
    });
    EXPECT_THAT(cuts(), ElementsAre("15 Shelf 800 x 300 x 18"));
    EXPECT_EQ(made(ScheduleKind::Furniture).rows.size(), 1U);
}

TEST_F(Schedules, LikePiecesInARoomAreCountedTogether) {
    addRoomR(sketch);
    sketch.box({1.0, 0.0, 1.0}, {0.4, 0.9, 0.5}, "chair");
    sketch.box({2.0, 0.0, 1.0}, {0.4, 0.9, 0.5}, "chair");
    EXPECT_EQ(number(ScheduleKind::Furniture, "count"), 2.0);
    EXPECT_EQ(number(ScheduleKind::Furniture, "depth"), 0.5);
}

TEST(Csv, TextStaysTextAndNumbersAreBare) {
    const Schedule schedule{"T",
                            {{"name", "Name"}, {"length", "Length", ColumnKind::Length}},
                            {{{"=1+1", 5.15}}, {{" @x", -0.1}}, {{"a \"b\", c\nd", ""}}}};
    EXPECT_EQ(
        writeCsv({&schedule, 1}, {}),
        "\xEF\xBB\xBF\"Name\",\"Length (cm)\"\r\n\"'=1+1\",515.0\r\n\"' @x\",-10.0\r\n\"a \"\"b\"\", c\nd\",\r\n");
    EXPECT_THAT(writeCsv({&schedule, 1}, usualPrecision(Unit::Foot)),
                HasSubstr("\"Length (in)\"\r\n\"'=1+1\",202.7559\r\n"));
    EXPECT_THAT(writeCsv({&schedule, 1}, {Unit::Metre, 0}), HasSubstr(",5.150\r\n"));
}

TEST_F(Schedules, TheWallAboveALedgeCountsAndALiningAddsToTheWall) {
    addRoomR(sketch);
    sketch.opening({2.0, -0.18}, OpeningKind::Window, 1.0, 1.0, 1.3);
    sketch.imported({0.0, 0.1}, {5.15, 0.1},
                    {.level = sketch.level(), .start = {.height = 1.1}, .finish = {.height = 1.1}, .thickness = 0.2});
    EXPECT_NEAR(number(ScheduleKind::Rooms, "wallArea"), 31.3 * 2.6 - 1.0 - 2.0 * 0.2 * 1.1, 1e-4);
    EXPECT_NEAR(number(ScheduleKind::Rooms, "perimeter"), 30.9, 1e-6);
    sketch.opening({2.0, 10.68}, OpeningKind::Door, 0.9);
    sketch.imported({0.0, 10.45}, {5.15, 10.45}, {.level = sketch.level(), .thickness = 0.1});
    EXPECT_EQ(number(ScheduleKind::Openings, "wall"), 0.46);
}

TEST_F(Schedules, EachPieceOfARowIsInItsOwnRoom) {
    addRoomR(sketch);
    edit(sketch.document, "Row", [&](Transaction& transaction) {
        Plan& plan = transaction.plan();
        const BoxId row = plan.add(Box{.level = sketch.level(), .position = {5.0, 0.0, 3.0}, .size = {8.0, 1.0, 1.0}});
        const BoxId chair =
            plan.add(Box{.level = sketch.level(), .position = {-3.5, 0.0, 0.0}, .shape = "chair", .parent = row});
        plan.modify(row, [&](Box& box) { box.repeater = {.item = chair, .count = 4}; });
    });
    EXPECT_EQ(number(ScheduleKind::Furniture, "count", 0), 2.0);
    EXPECT_EQ(cell(ScheduleKind::Furniture, "room", 1), Cell("Room"));
}

}  // namespace
}  // namespace clearspan::test
