#include "core/edit/moved_things.h"

#include "core/derive/wall_shape.h"
#include "core/model/former.h"

namespace clearspan {
namespace {

bool liesOn(const CentreLine& line, const CentreLine& former) {
    return std::ranges::all_of(std::array{0.0, 0.5, 1.0}, [&](double share) {
        return std::abs(former.lateralOf(line.pointAt(line.length() * share))) < kTouching;
    });
}

}  // namespace

Ghost ghostOf(const Plan& plan, const Building& building, WallId wall) {
    const double floor = plan[plan[wall].level].elevation;
    return {plan[wall].level, wallOutline(building, wall), {floor + plan[wall].base, heightsOf(plan, wall).to}, true};
}

std::set<WallId> wallsMoved(const Plan& plan, const ChangeSet& changes, const std::set<WallId>& touched) {
    std::set<WallId> moved;
    for (const WallId id : touched) {
        const CentreLine line = plan.centreLine(id);
        const auto hasStayedOn = [&](WallId other) {
            const std::optional<Wall> former = formerly(plan, changes, other);
            return former && former->thickness == plan[id].thickness &&
                   liesOn(line, formerLine(plan, changes, *former));
        };
        if (const std::optional<Wall> former = formerly(plan, changes, id)) {
            const CentreLine before = formerLine(plan, changes, *former);
            const auto hasTipMoved = [&](End end) {
                return plan.wallsAt(plan[id].at(end).joint).size() == 1 &&
                       glm::distance(plan.pointOf(plan[id].at(end)),
                                     end == End::Start ? before.start() : before.end()) > kTouching;
            };
            if (!hasStayedOn(id) || std::ranges::any_of(kEnds, hasTipMoved)) {
                moved.insert(id);
            }
        } else if (std::ranges::none_of(plan.wallsAt(plan[id].start.joint), hasStayedOn)) {
            moved.insert(id);
        }
    }
    return moved;
}

std::set<BoxId> piecesMoved(const ChangeSet& changes) {
    std::set<BoxId> moved;
    for (const auto& [id, change] : changes.of<Box>()) {
        const auto& [before, after] = change;
        if (before && after && !after->parent &&
            (before->position != after->position || before->size != after->size || before->angle != after->angle)) {
            moved.insert(id);
        }
    }
    return moved;
}

}  // namespace clearspan
