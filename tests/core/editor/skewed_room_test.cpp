// A room that is drawn against a wall that is a little out of square.
#include "core/edit/room_outline.h"
#include "core/editor/tools/tool_session.h"
#include "tests/support/drafter.h"

namespace clearspan::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::array kSkews{0.1, -0.1, 0.5, 1.0, -1.0, 1.9, 2.1, 3.0, -3.0};

/// A room 3 m long whose east wall leans by `degrees` from its inside corner at (4, 0), and south wall by
/// `southDegrees`.
void addLeaningRoom(Sketch& sketch, double degrees, double thickness = 0.1, double southDegrees = 0.0) {
    const Vec2 southEast(4.0 + 3.0 * std::tan(toRadians(degrees)), 3.0);
    const Vec2 southWest(0.0, 3.0 - southEast.x * std::tan(toRadians(southDegrees)));
    edit(sketch.document, "Draw", [&](Transaction& t) {
        addWallChain(t, sketch.level(), {{{0.0, 0.0}}, {{4.0, 0.0}}, {southEast}, {southWest}, {{0.0, 0.0}}},
                     Side::Left, {thickness});
    });
}

/// As a script does. Returns the remarks.
std::string addRoomFrom(Sketch& sketch, Vec2 corner, Vec2 size) {
    std::string remarks;
    edit(sketch.document, "Add room", [&](Transaction& t) {
        ClearRectangle room{.corner = corner, .size = size};
        room.corner = insideCornerOf(t.plan(), sketch.level(), room);
        addRoom(t, sketch.level(), room, {});
        remarks = joined(t.ledger().remarks, " ", std::identity());
    });
    return remarks;
}

const Region& clearAt(const Sketch& sketch, Vec2 point) {
    return sketch.building()[sketch.building().roomAt(sketch.level(), point).value()].clear;
}

/// No wall has a free end, is a scrap, or meets the next nearly in line.
void expectNoStubOrKink(const Sketch& sketch, std::size_t wallCount) {
    const Plan& plan = sketch.plan();
    EXPECT_EQ(plan.all<Wall>().size(), wallCount);
    for (const auto& [id, wall] : plan.all<Wall>()) {
        EXPECT_GT(plan.centreLine(id).length(), 0.3);
        for (const End end : kEnds) {
            EXPECT_GT(plan.wallsAt(wall.at(end).joint).size(), 1U);
            for (const WallId other : plan.wallsAt(wall.at(end).joint)) {
                const double sine =
                    std::abs(cross(plan.centreLine(id).chordDirection(), plan.centreLine(other).chordDirection()));
                EXPECT_TRUE(sine < 1e-7 || sine > 0.9) << sine;
            }
        }
    }
}

void expectSizesThroughout(const Sketch& sketch, Vec2 inside, Vec2 size, double tolerance = kSameReading) {
    const Region& clear = clearAt(sketch, inside);
    EXPECT_EQ(clear.outline.size(), 4U);
    const Vec2 across = mainDirection(clear);
    for (const Vec2 corner : clear.outline) {
        const Vec2 point = glm::mix(corner, interiorPoint(clear), 0.3);
        EXPECT_NEAR(chordThrough(clear, {point, across}).value().length(), size.x, tolerance);
        EXPECT_NEAR(chordThrough(clear, {point, leftOf(across)}).value().length(), size.y, tolerance);
    }
}

TEST(SkewedNeighbour, ARoomFromItsCornerSharesTheWallAndHasItsSizes) {
    for (const double degrees : kSkews) {
        for (const double thickness : {0.1, 0.36}) {
            for (const auto& [length, wallCount] : {std::pair(2.0, 8U), std::pair(3.0, 7U), std::pair(4.5, 8U)}) {
                SCOPED_TRACE(testing::Message() << degrees << "° " << thickness << " " << length);
                Sketch sketch{Document()};
                addLeaningRoom(sketch, degrees, thickness);
                const std::string remarks = addRoomFrom(sketch, {4.0, 0.0}, {3.5, length});
                expectNoStubOrKink(sketch, wallCount);
                expectSizesThroughout(sketch, {5.5, 1.0}, {3.5, length});
                EXPECT_THAT(remarks, HasSubstr("out of square"));
                EXPECT_THAT(remarks, Not(HasSubstr("To meet")));
            }
        }
    }
}

TEST(SkewedNeighbour, ARoomPartWayAlongTheWallIsTurnedWithIt) {
    for (const double degrees : kSkews) {
        SCOPED_TRACE(degrees);
        Sketch sketch{Document()};
        addLeaningRoom(sketch, degrees);
        addRoomFrom(sketch, {4.1, 0.7}, {3.5, 1.5});
        expectNoStubOrKink(sketch, 9);
        expectSizesThroughout(sketch, {5.5, 1.4}, {3.5, 1.5}, 1e-6);
        EXPECT_NEAR(clearAt(sketch, {5.5, 1.4}).area(), 5.25, 1e-6);
    }
}

TEST(SkewedNeighbour, ARoomInsideACrookedCornerSharesBothWalls) {
    for (const double degrees : kSkews) {
        SCOPED_TRACE(degrees);
        Sketch sketch{Document()};
        addLeaningRoom(sketch, degrees, 0.1, 1.5);
        addRoomFrom(sketch, {4.0 + 3.0 * std::tan(toRadians(degrees)), 3.0}, {-2.0, -1.5});
        expectNoStubOrKink(sketch, 8);
        expectSizesThroughout(sketch, {3.0, 2.3}, {2.0, 1.5});
    }
}

TEST(SkewedNeighbour, ASizeThatTheWallsDoNotAllowIsReported) {
    Sketch sketch{Document()};
    addLeaningRoom(sketch, 0.0, 0.1, 1.0);
    // The south wall goes on in line, and gains tan 1° over 0.1 m and over 3.6 m. The tape is square to it.
    EXPECT_THAT(addRoomFrom(sketch, {4.0, 0.0}, {3.5, 3.0}), HasSubstr("its length runs from 300.1 cm to 306.2 cm"));
    expectNoStubOrKink(sketch, 7);
}

TEST(SkewedNeighbour, TheRoomToolDoesTheSameFromEitherFace) {
    for (const double degrees : kSkews) {
        for (const Vec2 corner : {Vec2(4.0, 0.0), Vec2(4.1, -0.1), Vec2(4.1, 0.0)}) {
            for (const auto& [length, wallCount] : {std::pair(200, 8U), std::pair(300, 7U), std::pair(450, 8U)}) {
                SCOPED_TRACE(testing::Message() << degrees << "° " << corner << " " << length);
                Drafter drafter;
                addLeaningRoom(drafter, degrees);
                drafter.drawRoom(corner, "350", std::to_string(length));
                expectNoStubOrKink(drafter, wallCount);
                expectSizesThroughout(drafter, {5.5, 1.0}, {3.5, length / 100.0});
            }
        }
    }
}

TEST(SkewedNeighbour, APointedCornerInLineWithTheNeighbourLeavesNoStep) {
    for (const double degrees : kSkews) {
        for (const Vec2 corner : {Vec2(4.0, 0.0), Vec2(4.1, -0.1)}) {
            SCOPED_TRACE(testing::Message() << degrees << "° " << corner);
            Drafter drafter;
            addLeaningRoom(drafter, degrees);
            drafter.editor.setTool(Tool::Room);
            drafter.click(corner);
            drafter.click({8.0, 2.99});
            drafter.editor.setTool(Tool::Select);
            expectNoStubOrKink(drafter, 7);
            EXPECT_NEAR(drafter.span({6.0, 1.0, 1.0}, {0.0, 0.0, 1.0}), 3.0, 1e-6);
        }
    }
}

}  // namespace
}  // namespace clearspan::test
