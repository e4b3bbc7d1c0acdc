// Sends sheets to a printer at their true size.
#pragma once

#include "core/sheets/sheets.h"

class QPrinter;

namespace clearspan {

/// Sets the printer to the sheets' paper.
void prepare(QPrinter& printer, const SheetSet& sheets);
/// Prints the pages that the printer is set to. Throws an Error if its paper is too small, and never shrinks them.
void printSheets(QPrinter& printer, const SheetSet& sheets);

}  // namespace clearspan
