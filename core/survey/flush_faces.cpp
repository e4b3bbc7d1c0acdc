#include "core/survey/flush_faces.h"

#include "core/edit/reshape_walls.h"
#include "core/edit/wall_run.h"

namespace clearspan::survey {
namespace {

void addFlushPairs(std::vector<std::array<WallSide, 2>>& pairs, const Plan& plan, const Footprint& lining, WallId wall,
                   End end) {
    for (const Side side : {Side::Left, Side::Right}) {
        const Line face = faceLinesOf(plan, wall).on(side);
        const Vec2 point = face.at(face.stationOf(plan.pointOf(plan[wall].at(end))));
        for (const WallId next : lining.isNear(point, kTouching) ? straightWallsAt(plan, plan[wall].at(end).joint)
                                                                 : std::vector<WallId>()) {
            const Side onward = glm::dot(directionOf(plan, next), face.direction) > 0.0 ? side : opposite(side);
            if (runsAlong(faceLinesOf(plan, next).on(onward), point, point + face.direction)) {
                pairs.push_back({{{wall, side}, {next, onward}}});
            }
        }
    }
}

}  // namespace

std::vector<std::array<WallSide, 2>> flushBehindLinings(const Plan& plan, const Building& building, LevelId level) {
    std::vector<std::array<WallSide, 2>> pairs;
    for (const WallId lining :
         filtered(idsOn<Wall>(plan, level), [&](WallId id) { return plan[id].use == WallUse::Lining; })) {
        for (const WallId wall : filtered(plan.wallsNear(level, building.boundsOf(lining).grown(kTouching).column()),
                                          [&](WallId id) { return isStraight(plan, id); })) {
            for (const End end : kEnds) {
                addFlushPairs(pairs, plan, building.footprint(lining), wall, end);
            }
        }
    }
    return pairs;
}

}  // namespace clearspan::survey
