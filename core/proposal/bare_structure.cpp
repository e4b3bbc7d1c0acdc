#include "core/proposal/bare_structure.h"

#include "core/base/error.h"
#include "core/edit/wall_graph.h"
#include "core/proposal/differences.h"
#include "core/proposal/rebase.h"
#include "core/proposal/works.h"

namespace clearspan {
namespace {

/// How much of each face is finish, on the left and on the right.
std::array<double, 2> finishesOn(const Wall& wall) {
    if (wall.framing) {
        return {wall.framing->lining, wall.framing->lining};
    }
    const std::vector<WallLayer> layers = wall.layers();
    const auto depthOf = [](const auto& inwards) {
        double depth = 0.0;
        for (const WallLayer& layer : inwards | std::views::take_while(&WallLayer::isFinish)) {
            depth += layer.thickness;
        }
        return depth;
    };
    return {depthOf(layers), depthOf(std::vector(layers.rbegin(), layers.rend()))};
}

void stripWall(Plan& plan, WallId id) {
    const CentreLine line = plan.centreLine(id);
    plan.modify(id, [&](Wall& wall) {
        for (FaceFinish* face : {&wall.left, &wall.right}) {
            face->tiling.reset();
            face->skirting.reset();
        }
        const auto [left, right] = finishesOn(wall);
        if (left + right == 0.0 || left + right > plan.thicknessesOf(id).from - kSliver) {
            return;
        }
        std::vector<WallLayer> core = wall.layers();
        std::erase_if(core, [](const WallLayer& layer) { return layer.isFinish; });
        wall.buildUp = core.empty() ? std::nullopt : std::optional(BuildUp{core});
        wall.thickness = withoutNoise(wall.thickness - left - right);
        wall.start.offset += leftOf(line.tangentAt(0.0)) * ((right - left) / 2.0);
        wall.finish.offset += leftOf(line.tangentAt(line.length())) * ((right - left) / 2.0);
        if (wall.framing) {
            wall.framing->lining = 0.0;
        }
    });
}

/// A separator that ended on a finish must still reach the wall.
void extendSeparators(Plan& bare, const Plan& finished) {
    constexpr double kDeepestFinish = 0.5;
    for (const auto& [id, separator] : finished.all<Separator>()) {
        bare.modify(id, [&, &was = separator](Separator& now) {
            for (const auto& [end, other] :
                 {std::pair(&Separator::from, &Separator::to), std::pair(&Separator::to, &Separator::from)}) {
                const Vec2 way = glm::normalize(was.*end - was.*other);
                const auto isInWall = [&](const Plan& plan, double further) {
                    return wallNearest(plan, was.level, was.*end + way * further, kHair).has_value();
                };
                double further = 0.0;
                while (further < kDeepestFinish && isInWall(finished, further) && !isInWall(bare, further)) {
                    further += 5.0 * kSliver;
                }
                now.*end = further > 0.0 ? withoutNoise(was.*end + way * further) : was.*end;
            }
        });
    }
}

}  // namespace

Plan bareStructureOf(Plan plan) {
    const Plan finished = plan;
    std::set<JointId> joints;
    for (const auto& [id, wall] : finished.all<Wall>()) {
        if (wall.use == WallUse::Lining && plan.openingsIn(id).empty()) {
            joints.insert({wall.start.joint, wall.finish.joint});
            plan.remove(id);
        } else {
            stripWall(plan, id);
        }
    }
    for (const JointId joint : joints) {
        dissolveJoint(plan, joint);
    }
    for (const RoomTagId id : std::views::keys(finished.all<RoomTag>())) {
        plan.modify(id, [](RoomTag& tag) {
            tag.skirting.reset();
            tag.tiling.reset();
        });
    }
    KindList<Lock, Reading, Measurement>::forEach([&]<class Kind>() {
        std::ranges::for_each(std::views::keys(finished.all<Kind>()), [&](Id<Kind> id) { plan.erase(id); });
    });
    extendSeparators(plan, finished);
    plan.takeJournal();
    return plan;
}

Plan withBareEdit(const Plan& finished, const Plan& before, const Plan& after) {
    const std::string advice = phrase("Switch back to finished faces to do that.");
    if (bareStructureOf(after) != after) {
        throw Error(phrase("The bare structure has no finishes, locks or measurements. %1", advice));
    }
    Plan edited = rebased(before, withDifferences(finished, {}), after);
    const auto isNew = [&](ConflictId id) { return !finished.has(id); };
    const Plan stripped = bareStructureOf(edited);
    if (std::ranges::any_of(std::views::keys(edited.all<Conflict>()), isNew) ||
        !worksBetween(after, Building(after), stripped, Building(stripped)).empty()) {
        throw Error(phrase("A lining, a board or a lock could not follow that. %1", advice));
    }
    for (const auto& [id, reading] : finished.all<Reading>()) {
        if (edited.has(reading.level)) {
            edited.put(id, reading);
        }
    }
    return edited;
}

}  // namespace clearspan
