#include "core/io/export/arcs.h"

#include <algorithm>

namespace clearspan {
namespace {

/// A little more than a facet strays from its arc.
constexpr double kOnCircle = 6e-5;

}  // namespace

ArcFinder::ArcFinder(const Plan& plan, std::optional<LevelId> level) {
    for (const auto& [id, wall] : plan.all<Wall>()) {
        if (const CentreLine line = plan.centreLine(id); line.isArc() && wall.level == level.value_or(wall.level)) {
            const Vec2 centre = Strip{line.start(), line.end(), 0.0, wall.bulge}.centreOfArc();
            m_circles.insert(m_circles.end(), {{centre, line.radius() + wall.thickness / 2.0},
                                               {centre, line.radius() - wall.thickness / 2.0}});
        }
    }
}

const ArcFinder::Circle* ArcFinder::circleThrough(Vec2 from, Vec2 to) const {
    const auto found = std::ranges::find_if(m_circles, [&](const Circle& circle) {
        return std::ranges::all_of(std::array{from, to, (from + to) / 2.0}, [&](Vec2 point) {
            return std::abs(glm::distance(point, circle.centre) - circle.radius) < kOnCircle;
        });
    });
    return found != m_circles.end() ? &*found : nullptr;
}

std::vector<Strip> ArcFinder::edgesOf(const Polygon& ring) const {
    const std::size_t count = ring.size();
    std::vector<const Circle*> circles(count);
    for (std::size_t i = 0; i < count; ++i) {
        circles[i] = circleThrough(ring[i], ring[(i + 1) % count]);
    }
    // The ring may start in the middle of an arc.
    const auto change = std::ranges::adjacent_find(circles, std::not_equal_to<>());
    const std::size_t start = change == circles.end() ? 0 : static_cast<std::size_t>(change - circles.begin()) + 1;
    std::vector<Strip> edges;
    double sweep = 0.0;
    for (std::size_t step = 0; step < count; ++step) {
        const std::size_t i = (start + step) % count;
        const Vec2 to = ring[(i + 1) % count];
        const Circle* circle = circles[i];
        if (circle != nullptr && step > 0 && circle == circles[(i + count - 1) % count] &&
            std::abs(sweep) < toRadians(170.0)) {
            const Vec2 first = edges.back().from - circle->centre;
            sweep = angleBetween(first, to - circle->centre);
            edges.back() = {edges.back().from, to, 0.0, std::tan(sweep / 4.0)};
        } else {
            edges.push_back({ring[i], to});
            sweep = 0.0;
        }
    }
    return edges;
}

}  // namespace clearspan
