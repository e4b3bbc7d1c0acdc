// The status bar's advice on what can be done next.
#pragma once

#include "core/editor/editor.h"

#include <QString>

namespace clearspan {

QString hintFor(const Editor& editor, bool mouseLook);

/// "Move the whole wall".
QString nameOf(WallScope scope);
WallScope nextScope(WallScope scope);

/// With the ampersand of its menu item.

}  // namespace clearspan
