// The border of a sheet, and the strip along its foot that says what it is.
#pragma once

#include "core/sheets/sheets.h"

namespace clearspan {

/// Where a drawing may go on a page of that size.
Bounds windowOn(Vec2 pageSize, bool hasLegend = false);
Artwork frameOf(const SheetSet& set, std::size_t page, const SheetOptions& options, const DraftStyle& style);

}  // namespace clearspan
