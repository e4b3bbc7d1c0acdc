#include "core/edit/give_way.h"

#include "core/base/phrase.h"
#include "core/edit/wall_run.h"
#include "core/query/opening_fit.h"
#include "core/query/wall_face.h"

namespace clearspan {
namespace {

/// The wall that meets the opening's own at `end`, and that `shift` would push squarely.
std::optional<WallId> wallAcross(const Plan& plan, const Building& building, OpeningId opening, Vec2 end, Vec2 shift) {
    const WallId host = plan[opening].wall;
    const double reach = plan[host].thickness / 2.0 + kSliver;
    for (const WallId wall : building.wallsOver(plan[host].level, Bounds::near(end, reach))) {
        const Vec2 along = directionOf(plan, wall);
        if (isStraight(plan, wall) && !nearlyParallel(along, directionOf(plan, host)) &&
            nearlyParallel(leftOf(along), glm::normalize(shift)) && building.footprint(wall).isNear(end, reach)) {
            return wall;
        }
    }
    return std::nullopt;
}

}  // namespace

void relieveSqueezes(Transaction& transaction, const Savepoint& start, Vec2 shift,
                     const std::function<bool(WallId, Vec2)>& giveWay) {
    const Plan& plan = transaction.plan();
    for (const OpeningId opening : transaction.openings().disturbedSince(start)) {
        const std::optional<Squeeze> squeeze = transaction.openings().squeezeOf(opening);
        if (!squeeze || squeeze->missing > kMostGive) {
            continue;
        }
        const auto [near, far] = std::minmax(squeeze->ends[0], squeeze->ends[1],
                                             [&](Vec2 a, Vec2 b) { return glm::dot(b - a, shift) > 0.0; });
        const std::optional<WallId> next = wallAcross(plan, transaction.building(), opening, far, shift);
        if (!next) {
            continue;
        }
        const Vec2 normal = leftOf(directionOf(plan, *next));
        const double distance = glm::dot(glm::normalize(far - near), normal) * squeeze->missing;
        if (std::abs(distance) > glm::length(shift)) {
            continue;
        }
        std::string remark =
            phrase("%1 gives way by %2 to leave room for %3.", describeWall(plan, transaction.building(), *next),
                   formatLength(std::abs(distance), plan.units()), describeOpening(plan[opening]));
        if (giveWay(*next, normal * distance)) {
            transaction.remark(std::move(remark));
        }
    }
}

}  // namespace clearspan
