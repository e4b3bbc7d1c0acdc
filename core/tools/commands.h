// Edits that a menu or a button makes to the selection. Each throws an Error when it is refused.
#pragma once

#include "core/edit/presets.h"
#include "core/tools/editor.h"

namespace clearspan {

/// Adds a preset, or without one a plain box, where the user is looking, and selects it.
void insertBox(Editor& editor, std::optional<Preset> preset);

/// Empty unless a box, or a wall, is selected.
std::optional<BoxId> selectedBox(const Editor& editor);
std::optional<WallId> selectedWall(const Editor& editor);

void selectBox(Editor& editor, BoxId box);

/// Makes a row of three of the selected box, or takes the selected repeater apart.
void toggleRepeating(Editor& editor);

/// Shows the selected wall as its timber, or as a finished wall again.
void toggleFraming(Editor& editor);

}  // namespace clearspan
