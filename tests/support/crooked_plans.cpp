#include "tests/support/crooked_plans.h"

#include <array>
#include "core/edit/draw_walls.h"
#include "core/edit/elements.h"
#include "core/edit/levels.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

class CrookedBuilder {
public:
    explicit CrookedBuilder(unsigned seed) : m_random(seed), m_hasUpstairs(seed % 3 == 0) {}

    Plan build() {
        const Polygon corners = outline();
        m_level = plan().levelsUpward().front();
        fillLevel(corners);
        if (m_hasUpstairs) {
            edit(m_document, "Level", [&](Transaction& t) { m_level = addLevelAbove(t, m_level); });
            fillLevel(corners);
        }
        nameRooms();
        return plan();
    }

private:
    const Plan& plan() const { return m_document.plan(); }
    bool oneIn(std::size_t count) { return m_random.below(count) == 0; }
    static Vec2 toMillimetre(Vec2 point) { return glm::round(point * 1000.0) / 1000.0; }

    /// An edit that is refused, such as a door that does not fit, is left out.
    void attempt(const std::function<void(Transaction&)>& change) {
        refusalOf([&] { edit(m_document, "Crooked", change); });
    }

    WallSize section() {
        constexpr std::array kThicknesses{0.075, 0.1, 0.12, 0.2, 0.25, 0.36, 0.5};
        return {kThicknesses.at(m_random.below(kThicknesses.size())), plan()[m_level].height};
    }

    Polygon outline() {
        const Vec2 size{m_random.between(6.0, 12.0), m_random.between(5.0, 9.0)};
        if (oneIn(3)) {
            const Vec2 far = toMillimetre(size);
            return {{0.0, 0.0}, {far.x, 0.0}, far, {0.0, far.y}};
        }
        const std::size_t count = 4 + m_random.below(4);
        Polygon corners;
        for (std::size_t i = 0; i < count; ++i) {
            const double share = (static_cast<double>(i) + m_random.between(-0.25, 0.25)) / static_cast<double>(count);
            const Vec2 spoke = rotated({m_random.between(0.5, 0.65), 0.0}, toRadians(360.0 * share));
            corners.push_back(toMillimetre(size / 2.0 + spoke * size));
        }
        return corners;
    }

    /// On the centre line of any wall of the level, and pointing along it.
    Line placeOnAWall() {
        std::vector<WallId> walls;
        for (const auto& [id, wall] : plan().all<Wall>()) {
            if (wall.level == m_level) {
                walls.push_back(id);
            }
        }
        const CentreLine line = plan().centreLine(walls.at(m_random.below(walls.size())));
        const double station = line.length() * m_random.between(0.05, 0.95);
        return {line.pointAt(station), line.tangentAt(station)};
    }

    /// As a hand would put it: on a wall's centre line, or a little to one side.
    Vec2 pointInAWall() {
        const Line place = placeOnAWall();
        return oneIn(3) ? toMillimetre(place.point + leftOf(place.direction) * m_random.between(-0.03, 0.03))
                        : place.point;
    }

    void addCrookedWall(Vec2 from, Vec2 to, bool mayCurve) {
        const WallSize sizes = section();
        const double bow = mayCurve && oneIn(6) ? glm::distance(from, to) * m_random.between(-0.1, 0.2) : 0.0;
        attempt([&](Transaction& t) {
            if (bow == 0.0) {
                addWall(t, m_level, from, to, sizes.thickness, sizes.height);
            } else {
                addWallChain(t, m_level, {{from}, {to, bow}}, std::nullopt, sizes);
            }
        });
    }

    void addPartition() {
        const Vec2 from = pointInAWall();
        const Vec2 to = pointInAWall();
        if (glm::distance(from, to) > 1.5) {
            addCrookedWall(from, to, true);
        }
    }

    void addStub() {
        const Line place = placeOnAWall();
        const Vec2 way = rotated(place.direction, toRadians(oneIn(2) ? 90.0 : m_random.between(10.0, 350.0)));
        addCrookedWall(place.point, toMillimetre(place.point + way * m_random.between(0.3, 1.5)), false);
    }

    void addDivider() {
        const Vec2 from = placeOnAWall().point;
        const Vec2 to = placeOnAWall().point;
        attempt([&](Transaction& t) { addSeparator(t, m_level, from, to); });
    }

    void addDoorOrWindow() {
        const Vec2 centre = placeOnAWall().point;
        const auto kind = static_cast<OpeningKind>(m_random.below(3));
        const bool isWindow = kind == OpeningKind::Window;
        const Opening opening{.kind = kind,
                              .width = 0.7 + 0.1 * static_cast<double>(m_random.below(4)),
                              .height = isWindow ? 1.2 : 2.05,
                              .sill = isWindow ? 0.9 : 0.0};
        attempt([&](Transaction& t) { addOpening(t, m_level, centre, opening); });
    }

    void repeat(std::size_t times, void (CrookedBuilder::*add)()) {
        for (std::size_t i = 0; i < times; ++i) {
            (this->*add)();
        }
    }

    void fillLevel(const Polygon& corners) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            addCrookedWall(corners[i], corners[(i + 1) % corners.size()], true);
        }
        repeat(1 + m_random.below(4), &CrookedBuilder::addPartition);
        repeat(m_random.below(3), &CrookedBuilder::addStub);
        repeat(oneIn(3) ? 1 : 0, &CrookedBuilder::addDivider);
        repeat(m_random.below(6), &CrookedBuilder::addDoorOrWindow);
    }

    void nameRooms() {
        std::vector<std::pair<LevelId, Vec2>> places;
        for (const auto& [id, room] : m_document.building().rooms()) {
            places.emplace_back(room.level, room.middle);
        }
        char letter = 'A';
        for (const std::pair<LevelId, Vec2>& place : places) {
            if (letter <= 'Z' && !oneIn(4)) {
                const RoomId room = m_document.building().roomAt(place.first, place.second).value();
                const std::string name = std::string("Space ") + letter++;
                edit(m_document, "Name", [&](Transaction& t) { rename(t, ElementRef::of(room), name); });
            }
        }
    }

    Random m_random;
    bool m_hasUpstairs;
    Document m_document;
    LevelId m_level;
};

}  // namespace

Plan crookedPlan(unsigned seed) { return CrookedBuilder(seed).build(); }

}  // namespace clearspan::test
