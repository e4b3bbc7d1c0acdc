#include "core/proposal/rebase.h"

#include "core/dimension/locks.h"
#include "core/proposal/differences.h"
#include "core/proposal/rebasing.h"

namespace clearspan {
namespace {

/// Whether the joints that both have lie the other way round.
bool isMirrorOf(const Plan& before, const Plan& after) {
    std::vector<std::pair<Vec2, Vec2>> places;
    for (const auto& [id, joint] : before.all<Joint>()) {
        if (after.has(id)) {
            places.emplace_back(joint.position, after[id].position);
        }
    }
    // The columns of their covariance, whose determinant is negative for a mirror.
    Vec2 byX{};
    Vec2 byY{};
    for (const auto& [was, now] : places) {
        byX += (now - places[0].second) * (was.x - places[0].first.x);
        byY += (now - places[0].second) * (was.y - places[0].first.y);
    }
    return cross(byX, byY) < -kNoArea;
}

Plan mirrorOf(const Plan& plan) {
    BuiltPlan built{plan, Building(plan)};
    Transaction transaction(built);
    const Transform mirror{.mirrored = true};
    carryLocks(transaction, transformBuilding(transaction, mirror), mirror);
    Plan mirrored = transaction.plan();
    mirrored.takeJournal();
    return mirrored;
}

/// Those that the differences add or change, or whose joints they move.
std::set<WallId> wallsChangedIn(const Plan& proposed, const ChangeSet& differences) {
    std::set<WallId> walls;
    append(walls, filtered(std::views::keys(differences.of<Wall>()), [&](WallId id) { return proposed.has(id); }));
    for (const JointId joint : std::views::keys(differences.of<Joint>())) {
        append(walls, proposed.wallsAt(joint));
    }
    return walls;
}

Plan rebasedUnmirrored(const Plan& before, const Plan& proposed, const Plan& after) {
    const ChangeSet differences = differencesBetween(before, proposed);
    const Correction correction(before, after);
    const std::set<WallId> walls = wallsChangedIn(proposed, differences);
    const FollowedWalls followed(correction, proposed, walls);
    Rebasing rebasing{before, proposed, after, differences, correction, walls, followed, withDifferences(after, {})};
    rebasing.result.rewindIds(std::max({before.nextId(), proposed.nextId(), after.nextId()}));
    if (!differences.empty()) {
        carryLevels(rebasing);
        carryWalls(rebasing);
        carryContents(rebasing);
        checkResult(rebasing);
    }
    rebasing.result.takeJournal();
    return std::move(rebasing.result);
}

}  // namespace

Plan rebased(const Plan& before, const Plan& proposed, const Plan& after) {
    if (differencesBetween(before, after).empty()) {
        return withDifferences(after, differencesBetween(before, proposed));
    }
    try {
        // Walls are followed by their left and right faces, which a mirror swaps.
        return isMirrorOf(before, after) ? rebasedUnmirrored(mirrorOf(before), mirrorOf(proposed), after)
                                         : rebasedUnmirrored(before, proposed, after);
    } catch (const std::exception& error) {
        // Every save comes through here, so a proposal that cannot follow must not stop it.
        Plan kept = withDifferences(after, differencesBetween(after, proposed));
        kept.add(
            Conflict{groundLevel(kept),
                     {},
                     phrase("This proposal could not follow a correction, and is as it was before: %1", error.what())});
        kept.takeJournal();
        return kept;
    }
}

}  // namespace clearspan
