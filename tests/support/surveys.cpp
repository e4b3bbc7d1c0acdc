#include "tests/support/surveys.h"

#include "core/edit/draw_walls.h"
#include "core/edit/elements.h"
#include "core/io/plan_file.h"
#include "core/survey/advice.h"
#include "core/survey/fit_readings.h"

namespace clearspan::test {
namespace {

const survey::Space& spaceTitled(const survey::Sketch& sketch, const std::string& name) {
    return sketch.spaces.at(static_cast<std::size_t>(std::ranges::find(sketch.spaces, name, &survey::Space::title) -
                                                     sketch.spaces.begin()));
}

/// From zero, with a wall between each two.
std::vector<double> startsOf(const std::vector<double>& sizes) {
    std::vector<double> starts{0.0};
    for (const double size : sizes) {
        starts.push_back(starts.back() + size + 0.12);
    }
    return starts;
}

}  // namespace

Surveyor exampleFlat() {
    Surveyor flat;
    flat.document.reset(openPlan(sourcePath("resources/examples/flat.clearspan")).plan);
    return flat;
}

void Surveyor::change(const std::function<void(Transaction&)>& how) {
    UndoStep step(document, "Survey");
    how(step);
    step.commit();
    said = joined(step.ledger().remarks, " ", std::identity()) + document.takeCaution();
}

void Surveyor::room(const std::string& name, Vec2 corner, Vec2 size, double thickness) {
    change([&](Transaction& t) {
        rename(t, ElementRef::of(addRoom(t, level(), {.corner = corner, .size = size}, {thickness, 2.5})), name);
    });
}

void Surveyor::room(const std::string& name, const Polygon& corners) {
    change([&](Transaction& t) {
        std::vector<ChainPoint> points = mapped<ChainPoint>(corners, [](Vec2 corner) { return ChainPoint{corner}; });
        points.push_back(points[0]);
        addWallChain(t, level(), points, Side::Left, {});
        rename(t, ElementRef::of(t.building().roomAt(level(), interiorPoint({corners})).value()), name);
    });
}

Reading Surveyor::place(const survey::Address& address, Vec2 legs) const {
    return readingAt(plan(), building(), survey::Sketch(plan(), building(), level()), address, legs);
}

ReadingId Surveyor::read(const survey::Address& address, double metres, Vec2 legs) {
    Reading reading = place(address, legs);
    reading.metres = metres;
    ReadingId id;
    change([&](Transaction& t) { id = addReading(t, reading); });
    return id;
}

std::vector<ReadingId> Surveyor::read(const std::string& room,
                                      const std::vector<std::pair<std::string, double>>& readings) {
    return mapped<ReadingId>(readings, [&](const auto& each) {
        return read({room, each.first.substr(0, 1), each.first.substr(1)}, each.second / 1000.0);
    });
}

Vec2 Surveyor::corner(const std::string& room, const std::string& letter) const {
    return onPlan(place({room, letter, letter}).from.point);
}

std::vector<double> Surveyor::angles(const std::string& room) const {
    const survey::Sketch sketch(plan(), building(), level());
    const Polygon corners = landmarksOf(sketch, spaceTitled(sketch, room), false);
    std::vector<double> result;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 before = corners[i] - corners[(i + corners.size() - 1) % corners.size()];
        const Vec2 after = corners[(i + 1) % corners.size()] - corners[i];
        result.push_back(180.0 - toDegrees(angleBetween(before, after)));
    }
    return result;
}

double Surveyor::area(const std::string& room) const {
    const survey::Sketch sketch(plan(), building(), level());
    return building()[spaceTitled(sketch, room).rooms.at(0)].floorArea;
}

std::vector<std::string> Surveyor::statuses() const {
    return mapped<std::string>(std::views::values(plan().all<Reading>()), survey::statusOf);
}

CrookedHouse crookedHouse(unsigned seed, int columns, int rows) {
    Random random(seed);
    std::array<std::vector<double>, 2> sizes;
    std::array<std::vector<double>, 2> sketched;
    for (const std::size_t axis : {0U, 1U}) {
        for (int i = 0; i < (axis == 0 ? columns : rows); ++i) {
            sizes.at(axis).push_back(random.between(2.4, 5.5));
            sketched.at(axis).push_back(std::round(sizes.at(axis).back() * random.between(9.0, 11.0)) / 10.0);
        }
    }
    const std::array starts{startsOf(sketched[0]), startsOf(sketched[1])};
    Surveyor site;
    CrookedHouse house;
    site.change([&](Transaction& t) {
        for (std::size_t i = 0; i < sizes[0].size() * sizes[1].size(); ++i) {
            const auto [x, z] = std::pair(i % sizes[0].size(), i / sizes[0].size());
            const RoomId room = addRoom(
                t, site.level(), {.corner = {starts[0][x], starts[1][z]}, .size = {sketched[0][x], sketched[1][z]}},
                {0.12, 2.5});
            rename(t, ElementRef::of(room), "Room " + std::to_string(i));
        }
    });
    std::vector<OpeningId> doors;
    site.change([&](Transaction& t) {
        for (std::size_t i = 0; i < sizes[0].size() * sizes[1].size(); ++i) {
            doors.push_back(addOpening(t, site.level(),
                                       {starts[0][i % sizes[0].size()] + 1.0, starts[1][i / sizes[0].size()] - 0.06},
                                       {.width = 0.9}));
        }
    });
    for (std::size_t i = 0; i < doors.size(); ++i) {
        const std::string name = "Room " + std::to_string(i);
        const Vec2 size(sizes[0][i % sizes[0].size()], sizes[1][i / sizes[0].size()]);
        const Polygon corners = house.rooms[name] =
            mapped<Vec2>(Polygon{{0.0, 0.0}, {1.0, 0.0}, {1.0, 1.0}, {0.0, 1.0}}, [&](Vec2 share) {
                return share * size + Vec2{random.between(-0.03, 0.03), random.between(-0.03, 0.03)};
            });
        const auto letter = [](std::size_t corner) { return std::string(1, static_cast<char>('A' + corner)); };
        for (const auto& [from, to] :
             std::vector<std::pair<std::size_t, std::size_t>>{{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 2}, {1, 3}}) {
            house.readings.push_back({{name, letter(from), letter(to)}, glm::distance(corners[from], corners[to])});
        }
        const double gap = random.between(0.3, 1.0);
        for (const auto& [hand, station] :
             {std::pair(" left", gap), std::pair(" right", gap + random.between(0.7, 0.9))}) {
            const Vec2 jamb = corners[0] + glm::normalize(corners[1] - corners[0]) * station;
            for (std::size_t from = 0; from < 4; ++from) {
                house.readings.push_back(
                    {{name, letter(from), site.plan()[doors[i]].mark + hand}, glm::distance(corners[from], jamb)});
            }
        }
        house.readings.push_back({{name, "floor", "ceiling"}, random.between(2.35, 2.5)});
    }
    house.sketch = site.plan();
    return house;
}

double noiseOf(Random& random, double deviation) {
    const double radius = std::sqrt(-2.0 * std::log(random.between(1e-12, 1.0)));
    return deviation * radius * std::cos(random.between(0.0, 2.0 * std::numbers::pi));
}

std::vector<Reading> placed(const Document& document, const std::vector<TrueReading>& readings) {
    const survey::Sketch sketch(document.plan(), document.building(), groundLevel(document.plan()));
    return mapped<Reading>(readings, [&](const TrueReading& each) {
        Reading reading = readingAt(document.plan(), document.building(), sketch, each.address, {});
        reading.metres = each.metres;
        return reading;
    });
}

}  // namespace clearspan::test
