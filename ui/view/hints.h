// The status bar's advice on what can be done next.
#pragma once

#include "core/editor/editor.h"

#include <QString>

namespace clearspan {

QString hintFor(const Editor& editor, bool mouseLook);

/// "Move the whole wall".
QString nameOf(WallScope scope);
WallScope nextScope(WallScope scope);
/// The scope, and what has been told to stay.
QString nameOf(const MoveOptions& options);
inline LevelScope otherThan(LevelScope levels) {
    return levels == LevelScope::This ? LevelScope::Stacked : LevelScope::This;
}
inline constexpr QKeyCombination kLevelsKeys = Qt::Key_F4;
inline constexpr QKeyCombination kFurnitureKeys = Qt::SHIFT | Qt::Key_F4;

/// With the ampersand of its menu item.

}  // namespace clearspan
