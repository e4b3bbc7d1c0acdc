// What a list of selections amounts to, for the edits that work on several elements at once.
#pragma once

#include <span>
#include <vector>
#include "core/edit/group_edits.h"
#include "core/query/subject.h"

namespace clearspan {

/// A lone subject stands for all of its elements; each of several, for just its own.
std::vector<ElementRef> elementsOf(const Plan& plan, const Building& building, std::span<const Subject> selected);

/// A room brings its walls and contents. Openings are left out, since they go with their walls.
Group groupOf(const Plan& plan, const Building& building, std::span<const Subject> selected);

/// Selects the group's elements, and the rooms that its tags are in.
std::vector<Subject> subjectsOf(const Plan& plan, const Building& building, const Group& group);

/// Everything of the level that lies wholly in the plan area of `area`.
std::vector<Subject> subjectsWithin(const Plan& plan, const Building& building, LevelId level, const Bounds& area);

/// Turns or mirrors the selected elements, and leaves `selected` on them.
void transformSelected(Transaction& transaction, std::vector<Subject>& selected, const Transform& transform);

/// Removes each element whole.
void removeElements(Transaction& transaction, std::span<const ElementRef> elements);
/// Of a lone wall, only the stretch that is highlighted; of a lone room, only the walls that no other room needs.
void removeSelected(Transaction& transaction, std::span<const Subject> selected);

}  // namespace clearspan
