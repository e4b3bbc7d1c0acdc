// The status bar's advice on what can be done next.
#pragma once

#include "core/tools/editor.h"

#include <QString>

namespace clearspan {

QString hintFor(const Editor& editor, bool mouseLook);

}  // namespace clearspan
