// Reads and writes DXF drawings.
#pragma once

#include "core/derive/building.h"
#include "core/io/dxf/sheet.h"
#include "core/io/plan_file.h"
#include "core/sheets/paper.h"

namespace clearspan {

/// The options with what is not given filled in. The unit stays empty if it is an unusual one that the header names.
DrawingOptions withGuesses(const dxf::Sheet& sheet, DrawingOptions options, const Progress& progress = {});

/// `used` is from withGuesses.
dxf::SheetUnit unitOf(const dxf::Sheet& sheet, const DrawingOptions& used);

/// Its notices say what it guessed. Throws an Error that gives the cause.
LoadedPlan importSheet(const dxf::Sheet& sheet, const DrawingOptions& options, const Progress& progress = {});

/// The same, for a caller that has `used` from withGuesses already.
LoadedPlan importGuessed(const dxf::Sheet& sheet, const DrawingOptions& given, const DrawingOptions& used,
                         const Progress& progress);

/// One level, in millimetres or for an imperial plan in inches. `scale` decides the size of its text.
std::string writeDxf(const Plan& plan, const Building& building, LevelId level, bool withFurniture, Scale scale);

}  // namespace clearspan
