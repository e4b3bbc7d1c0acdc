// Plans and checks that many tests share.
#pragma once

#include "core/base/error.h"
#include "core/document/document.h"
#include "core/edit/move_options.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

#include <random>

namespace clearspan::test {

/// A document, with one-line edits that are each an undo step.
struct Sketch {
    Document document;

    const Plan& plan() const { return document.plan(); }
    const Building& building() const { return document.building(); }
    LevelId level() const { return plan().levelsUpward().front(); }

    WallId wall(Vec2 from, Vec2 to, double thickness = 0.1, double height = 2.6);
    OpeningId opening(Vec2 at, OpeningKind kind, double width, double height = 2.05, double sill = 0.0);
    BoxId box(Vec3 position, Vec3 size, const std::string& shape = "");
    /// Adds a wall as an importer would, and heals it.
    WallId imported(Vec2 from, Vec2 to, Wall wall);
    void setSpan(Vec3 point, Vec3 direction, double metres, const MoveOptions& options = {});

    /// The tape both ways from the point, unlocked.
    double span(Vec3 point, Vec3 direction) const;
    /// The sum of the walls' outlines.
    double footprint() const;
    std::vector<double> roomAreas() const;
    /// What is open, as it is now.
    std::string saved() const;
    /// The existing building with its proposals.
    std::string file() const;
};

struct RoomWalls {
    WallId north;
    WallId east;
    WallId south;
    WallId west;
};

/// 5.15 × 10.50 clear and 2.60 high, with its inner corner at the origin, turned about that corner.
RoomWalls addRoomR(Sketch& sketch, double degrees = 0.0);

/// Accents, CJK, quotes, and what XML, CSV, DXF and STEP each have to escape.
inline const std::string kAwkwardName = R"(Küche 厨房 "A" l'été <&> 5%%d ^J \U+0041, x)";

Sketch exampleHouse();

/// Fails unless the building is the same as one built from the plan afresh.
void expectEqualsRebuild(const Document& document);

/// The message of the Error that `action` throws; empty if it throws none.
std::string refusalOf(const std::function<void()>& action);

testing::Matcher<Vec3> isNear(Vec3 expected, double tolerance = 1e-7);
testing::Matcher<Vec2> isNear(Vec2 expected, double tolerance = 1e-7);

/// How many runs a property test makes: its usual number, unless CLEARSPAN_RANDOM_RUNS gives another.
unsigned randomRuns(unsigned usual);

class Random {
public:
    explicit Random(unsigned seed) : m_engine(seed) {}
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(m_engine()) / 4294967296.0;
    }
    std::size_t below(std::size_t count) { return m_engine() % count; }

private:
    std::mt19937 m_engine;
};

}  // namespace clearspan::test

namespace glm {

std::ostream& operator<<(std::ostream& out, const dvec2& point);
std::ostream& operator<<(std::ostream& out, const dvec3& point);

}  // namespace glm
