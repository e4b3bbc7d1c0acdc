#include "core/query/wall_alignment.h"

#include <algorithm>

namespace clearspan {
namespace {

/// Walls further off than this many times the reach are out of sight.
constexpr double kSightInReaches = 60.0;

struct Pull {
    Vec2 outward;
    double metres;
    Vec2 from;
    Vec2 face;
};

}  // namespace

std::vector<MovingFace> facesOf(const Plan& plan, const std::set<WallId>& walls) {
    std::vector<MovingFace> faces;
    for (const WallId wall : walls) {
        const CentreLine line = plan.centreLine(wall);
        for (const Side side : line.isArc() ? std::vector<Side>{} : std::vector{Side::Left, Side::Right}) {
            const Line face = plan.faceLine(wall, side, line.pointAt(line.length() / 2.0));
            faces.push_back({{face.point, face.direction * leftward(side)}, line.length()});
        }
    }
    return faces;
}

Alignment aligned(const Plan& plan, const Building& building, const std::vector<LevelId>& levels,
                  const std::vector<MovingFace>& faces, const std::set<WallId>& moving, Vec2 shift, double reach) {
    Bounds area;
    for (const MovingFace& face : faces) {
        area.add(Bounds::around(atHeight(face.line.point + shift, 0.0), face.length / 2.0 + kSightInReaches * reach));
    }
    std::set<WallId> staying;
    for (const LevelId level : area.empty() || reach == 0.0 ? std::vector<LevelId>{} : levels) {
        std::ranges::copy_if(building.wallsOver(level, area), std::inserter(staying, staying.end()),
                             [&](WallId wall) { return !moving.contains(wall); });
    }
    std::vector<Pull> pulls;
    for (const MovingFace& other : facesOf(plan, staying)) {
        for (const MovingFace& own : faces) {
            const double metres = -other.line.lateralOf(own.line.point + shift);
            const bool wasInLine = !moving.empty() && std::abs(other.line.lateralOf(own.line.point)) < kFlush;
            if (glm::dot(own.line.direction, other.line.direction) > 1.0 - kNoise && std::abs(metres) <= reach &&
                !wasInLine) {
                pulls.push_back({leftOf(other.line.direction), metres, other.line.point, own.line.point});
            }
        }
    }
    std::ranges::stable_sort(pulls, {}, [&](const Pull& pull) {
        return std::pair(withoutNoise(std::abs(pull.metres)), glm::distance(pull.from, pull.face + shift));
    });
    std::vector<Pull> used;
    Alignment result{shift};
    for (const Pull& pull : pulls) {
        if (std::ranges::all_of(
                used, [&](const Pull& other) { return std::abs(glm::dot(other.outward, pull.outward)) < kRoundOff; })) {
            used.push_back(pull);
            result.shift += pull.outward * pull.metres;
        }
    }
    for (const Pull& pull : used) {
        result.guides.push_back({pull.from, pull.face + result.shift});
    }
    return result;
}

}  // namespace clearspan
