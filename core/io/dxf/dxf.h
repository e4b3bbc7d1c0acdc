// Reads and writes DXF drawings.
#pragma once

#include "core/derive/building.h"
#include "core/io/dxf/drawing.h"
#include "core/io/plan_file.h"
#include "core/sheets/depiction.h"
#include "core/sheets/paper.h"

namespace clearspan {

/// The options with what is not given filled in. The unit stays empty if it is an unusual one that the header names.
DrawingOptions withGuesses(const dxf::Drawing& drawing, DrawingOptions options, const Progress& progress = {});

/// `used` is from withGuesses.
dxf::DrawingUnit unitOf(const dxf::Drawing& drawing, const DrawingOptions& used);

/// The result's notices say what it guessed. Throws an Error that gives the cause.
LoadedPlan importDrawing(const dxf::Drawing& drawing, const DrawingOptions& options, const Progress& progress = {});

/// Imports the drawing for a caller that has `used` from withGuesses already.
LoadedPlan importGuessed(const dxf::Drawing& drawing, const DrawingOptions& given, const DrawingOptions& used,
                         const Progress& progress);

/// Writes one level, in millimetres or for an imperial plan in inches. `scale` decides the size of its text.
std::string writeDxf(const Plan& plan, const Building& building, LevelId level, bool withFurniture, Scale scale,
                     const Renovation* renovation = nullptr);
/// Writes sections and outside elevations side by side, with y as the height above zero.
std::string writeDxf(const Plan& plan, const std::vector<Topic>& uprights, Scale scale);

}  // namespace clearspan
