#include "tests/support/awkward_plans.h"

#include "core/edit/elements.h"
#include "core/edit/levels.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

class AwkwardBuilder {
public:
    explicit AwkwardBuilder(unsigned seed)
        : m_random(seed), m_turn(seed % 2 == 0 ? 0.0 : m_random.between(0.0, 6.0)), m_hasUpstairs(seed % 3 == 0) {}

    Plan build() {
        const Vec2 size{pick(8.0, 12.0), pick(7.0, 10.0)};
        for (const auto [from, to] : sidesOf(m_outline = {{0.0, 0.0}, {size.x, 0.0}, size, {0.0, size.y}})) {
            wall(from, to, 0.3);
        }
        divide({0.0, 0.0}, size);
        for (const auto& [low, high] : m_cells) {
            clutter(low, high);
        }
        for (const auto& [low, high] : m_cells) {
            opening({pick(low.x + 0.6, high.x - 0.6), low.y});
            opening({low.x, pick(low.y + 0.6, high.y - 0.6)});
        }
        if (m_hasUpstairs) {
            edit(m_sketch.document, "Level", [&](Transaction& t) { copyLevel(t, m_sketch.level(), LevelCopy::Walls); });
        }
        return m_sketch.plan();
    }

private:
    double pick(double low, double high) { return std::round(m_random.between(low, high) * 100.0) / 100.0; }
    /// What is refused, such as a door that does not fit, is left out.
    void wall(Vec2 from, Vec2 to, double thickness) {
        refusalOf([&] { m_sketch.wall(rotated(from, m_turn), rotated(to, m_turn), thickness, 2.5); });
    }
    void opening(Vec2 at) {
        refusalOf([&] { m_sketch.opening(rotated(at, m_turn), OpeningKind::Door, 0.8); });
    }

    void divide(Vec2 low, Vec2 high) {
        const int axis = high.x - low.x > high.y - low.y ? 0 : 1;
        if (high[axis] - low[axis] < 4.6) {
            m_cells.emplace_back(low, high);
            return;
        }
        Vec2 from = low;
        Vec2 to = high;
        from[axis] = to[axis] = pick(low[axis] + 1.8, high[axis] - 1.8);
        wall(from, to, 0.1);
        // A second leaf: against the first, a sliver off it, or across a cavity.
        if (m_random.below(3) == 0) {
            Vec2 aside{};
            aside[axis] = 0.1 + std::array{0.0, 0.004, 0.05, 0.2}.at(m_random.below(4));
            wall(from + aside, to + aside, 0.1);
        }
        divide(low, to);
        divide(from, high);
    }

    void clutter(Vec2 low, Vec2 high) {
        const double y = pick(low.y + 0.5, high.y - 1.2);
        const double depth = pick(0.3, 0.6);
        switch (m_random.below(6)) {
            case 0:  // a nib
                wall({high.x, y}, {high.x - depth, y}, 0.1);
                break;
            case 1:  // a boxed-in corner
                wall({high.x - depth, high.y}, {high.x - depth, high.y - depth}, 0.05);
                wall({high.x - depth, high.y - depth}, {high.x, high.y - depth}, 0.05);
                break;
            case 2:  // a hollow chimney breast
                wall({high.x, y}, {high.x - depth, y}, 0.1);
                wall({high.x - depth, y}, {high.x - depth, y + 0.8}, 0.1);
                wall({high.x - depth, y + 0.8}, {high.x, y + 0.8}, 0.1);
                break;
            case 3:  // a cupboard along one side
                wall({low.x, high.y - 0.7}, {high.x, high.y - 0.7}, 0.05);
                break;
            case 4:  // a pillar near a wall
                wall({high.x - 0.45, y}, {high.x - 0.45, y + 0.2}, 0.2);
                break;
            default:
                break;
        }
    }

    Random m_random;
    double m_turn;
    bool m_hasUpstairs;
    Sketch m_sketch{Document()};
    Polygon m_outline;
    std::vector<std::pair<Vec2, Vec2>> m_cells;
};

}  // namespace

Plan awkwardPlan(unsigned seed) { return AwkwardBuilder(seed).build(); }

}  // namespace clearspan::test
