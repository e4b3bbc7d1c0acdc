// The readings that are worth taking in a room, in the order of a walk round it.
#pragma once

#include "core/survey/addresses.h"

namespace clearspan::survey {

/// Corner to corner, in clear sight of each other, and not along one side.
std::vector<std::array<Vec2, 2>> sightLinesIn(const Space& space);

/// The fewest that fix the room's shape once its sides are known, with the most telling first, and then one or two that
/// check it. It starts with those of `taken` that are diagonals of the room.
std::vector<Reading> diagonalsOf(const Plan& plan, const Sketch& sketch, const Space& space,
                                 std::span<const Reading> taken);

/// The level's readings, by the space that each starts in. Those that are in none are under null.
std::map<const Space*, std::vector<ReadingId>> readingsBySpace(const Plan& plan, const Sketch& sketch);

struct Step {
    /// Only its kind and its points count.
    Reading wanted;
    /// The readings that there are of it, with the oldest first.
    std::vector<ReadingId> taken;
    bool isDiagonal = false;
};

/// Each side, the diagonals, the jambs and the wall at each opening, and then the heights. The outdoors has only its
/// sides. `readings` are those of the space and of its neighbours, or more. `diagonals`, if given, take the place of
/// the best ones.
std::vector<Step> roundOf(const Plan& plan, const Building& building, const Sketch& sketch, const Space& space,
                          const std::vector<ReadingId>& readings, const std::vector<Address>* diagonals = nullptr);

/// Whether the step has a reading that is in use.
bool isDone(const Plan& plan, const Step& step);

}  // namespace clearspan::survey
