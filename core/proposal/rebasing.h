// What the steps of a rebase share. Each step is in the file of its name.
#pragma once

#include <string>

#include "core/proposal/followed_walls.h"

namespace clearspan {

struct Rebasing {
    const Plan& before;
    const Plan& proposed;
    const Plan& after;
    /// From `before` to `proposed`.
    const ChangeSet& differences;
    const Correction& correction;
    /// The proposal's walls that are not as they were in `before`, and where they go.
    const std::set<WallId>& ownWalls;
    const FollowedWalls& followed;
    /// It starts as `after`.
    Plan result;

    Vec2 moved(LevelId level, Vec2 point) const { return followed.guides().at(level, point).point(point); }
    /// `at` is a point of the result.
    void conflict(LevelId level, Vec2 at, std::string text) {
        result.add(Conflict{level, withoutNoise(at), std::move(text)});
    }
};

/// Adds and changes the levels, and brings back one that the proposal still needs.
void carryLevels(Rebasing& rebasing);
/// With their doors and windows.
void carryWalls(Rebasing& rebasing);
/// All other kinds, and the levels that the proposal removes.
void carryContents(Rebasing& rebasing);
/// Marks what no longer fits, and fits members to the result again.
void checkResult(Rebasing& rebasing);

}  // namespace clearspan
