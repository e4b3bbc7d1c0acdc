#include "tests/support/plans.h"

#include <QtGlobal>
#include <nlohmann/json.hpp>
#include "core/edit/boxes.h"
#include "core/edit/clear_span.h"
#include "core/edit/elements.h"
#include "core/edit/heal.h"
#include "core/edit/wall_graph.h"
#include "core/io/native/native.h"
#include "core/io/plan_info.h"
#include "core/query/tape.h"

namespace clearspan::test {
namespace {

/// Corners are rounded to the polygon library's grid, so the last digit of an area depends on what else was cut.
void expectSameReport(const std::string& actual, const std::string& expected) {
    if (actual == expected) {
        return;
    }
    const nlohmann::json values = nlohmann::json::parse(actual).flatten();
    const nlohmann::json expectedValues = nlohmann::json::parse(expected).flatten();
    ASSERT_EQ(values.size(), expectedValues.size()) << actual << '\n' << expected;
    for (const auto& [path, value] : expectedValues.items()) {
        if (value.is_number_float()) {
            ASSERT_NEAR(values.at(path).get<double>(), value.get<double>(), 1e-6) << path;
        } else {
            ASSERT_EQ(values.at(path), value) << path;
        }
    }
}

}  // namespace

WallId Sketch::wall(Vec2 from, Vec2 to, double thickness, double height) {
    WallId id;
    edit(document, "Add wall", [&](Transaction& t) { id = addWall(t, level(), from, to, thickness, height); });
    return id;
}

OpeningId Sketch::opening(Vec2 at, OpeningKind kind, double width, double height, double sill) {
    OpeningId id;
    edit(document, "Add opening", [&](Transaction& t) {
        id = addOpening(t, level(), at, {.kind = kind, .width = width, .height = height, .sill = sill});
    });
    return id;
}

BoxId Sketch::box(Vec3 position, Vec3 size, const std::string& shape) {
    BoxId id;
    edit(document, "Add box", [&](Transaction& t) { id = addBox(t, {level(), "Box", position, size, 0.0, shape}); });
    return id;
}

WallId Sketch::imported(Vec2 from, Vec2 to, Wall wall) {
    wall.level = level();
    WallId id;
    edit(document, "Import wall", [&](Transaction& t) {
        const Savepoint start = t.savepoint();
        joinWalls(t.plan(), {id = addLooseWall(t.plan(), wall, from, to)});
        t.acceptRoomsSince(start);
    });
    return id;
}

void Sketch::setSpan(Vec3 point, Vec3 direction, double metres, const MoveOptions& options) {
    edit(document, "Set span", [&](Transaction& t) { setClearSpan(t, point, direction, metres, options); });
}

double Sketch::span(Vec3 point, Vec3 direction) const {
    return measure(plan(), building(), point, point + direction * 40.0, false).metres +
           measure(plan(), building(), point, point - direction * 40.0, false).metres;
}

double Sketch::footprint() const {
    double sum = 0.0;
    for (const auto& [id, data] : plan().all<Wall>()) {
        sum += signedArea(wallOutline(building(), id));
    }
    return sum;
}

std::vector<double> Sketch::roomAreas() const {
    std::vector<double> areas;
    for (const auto& [id, room] : building().rooms()) {
        areas.push_back(std::round(room.clear.area() * 1e6) / 1e6);
    }
    std::ranges::sort(areas);
    return areas;
}

std::string Sketch::saved() const { return writeNative(plan()); }

std::string Sketch::file() const { return writeNative(document.whole().assembled()); }

RoomWalls addRoomR(Sketch& sketch, double degrees) {
    edit(sketch.document, "Height",
         [&](Transaction& t) { t.plan().modify(sketch.level(), [](Level& level) { level.height = 2.6; }); });
    const auto at = [&](double x, double z) { return rotated({x, z}, toRadians(degrees)); };
    return {
        sketch.wall(at(-0.18, -0.18), at(5.275, -0.18), 0.36), sketch.wall(at(5.275, -0.18), at(5.275, 10.68), 0.25),
        sketch.wall(at(5.275, 10.68), at(-0.18, 10.68), 0.36), sketch.wall(at(-0.18, 10.68), at(-0.18, -0.18), 0.36)};
}

unsigned randomRuns(unsigned usual) {
    const int asked = qEnvironmentVariableIntValue("CLEARSPAN_RANDOM_RUNS");
    return asked > 0 ? static_cast<unsigned>(asked) : usual;
}

Sketch exampleHouse() { return {Document(openPlan(kExampleHouse).plan)}; }

void expectEqualsRebuild(const Document& document) {
    const Building fresh(document.plan());
    ASSERT_NO_FATAL_FAILURE(
        expectSameReport(infoJson(document.plan(), document.building(), {}), infoJson(document.plan(), fresh, {})));
    const std::vector<ElementRef> elements = fresh.elementsWithin(fresh.bounds());
    ASSERT_EQ(document.building().elementsWithin(document.building().bounds()).size(), elements.size());
    for (const ElementRef element : elements) {
        ElementRef twin = element;
        if (element.is<Room>()) {
            const Room& room = fresh.rooms().at(RoomId{element.id});
            twin.id = document.building().roomAt(room.level, room.middle).value().value;
        }
        const auto volume = [](const Body& body) {
            double sum = 0.0;
            for (const Solid& solid : body.solids) {
                sum += signedArea(solid.prism.outline) * solid.prism.bounds().size().y;
            }
            return sum;
        };
        ASSERT_NEAR(volume(*document.building().bodyOf(twin)), volume(*fresh.bodyOf(element)), 1e-6)
            << "element " << element.id;
    }
}

std::string refusalOf(const std::function<void()>& action) {
    try {
        action();
        return "";
    } catch (const Error& error) {
        return error.what();
    }
}

namespace {

MATCHER_P2(isWithin, expected, tolerance, "is near " + testing::PrintToString(expected)) {
    return glm::distance(arg, expected) <= tolerance;
}

}  // namespace

testing::Matcher<Vec3> isNear(Vec3 expected, double tolerance) { return isWithin(expected, tolerance); }
testing::Matcher<Vec2> isNear(Vec2 expected, double tolerance) { return isWithin(expected, tolerance); }

}  // namespace clearspan::test

namespace glm {

std::ostream& operator<<(std::ostream& out, const dvec2& point) {
    return out << '(' << point.x << ", " << point.y << ')';
}
std::ostream& operator<<(std::ostream& out, const dvec3& point) {
    return out << '(' << point.x << ", " << point.y << ", " << point.z << ')';
}

}  // namespace glm
