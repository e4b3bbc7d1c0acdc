// Names on the sheet the texts that found no place on its drawings.
#pragma once

#include "core/sheets/draft.h"

namespace clearspan {

/// Rows of where the draft lacks texts, by room or else by caption, and which they are.
TextTable unplacedIn(const Draft& draft, const Depiction& depiction, const TextWidth& widthOf);

}  // namespace clearspan
