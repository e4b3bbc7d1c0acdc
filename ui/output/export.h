// Writes a plan in the format that a file name asks for. The menus, `convert` and scripts all come here.
#pragma once

#include "core/sheets/schedule.h"
#include "core/sheets/sheets.h"
#include "core/sheets/topics.h"
#include "ui/output/picture.h"

namespace clearspan {

enum class OutputFormat { Clearspan, Pdf, Svg, Dxf, Ifc, Glb, Csv, Png };
inline constexpr std::array<const char*, 8> kOutputExtensions{"clearspan", "pdf", "svg", "dxf",
                                                              "ifc",       "glb", "csv", "png"};
/// By the extension. Throws an Error that lists those there are.
OutputFormat outputFormatOf(const std::string& path);

/// Each format takes the part that it has a use for.
struct ExportOptions {
    SheetContents contents;
    SheetOptions sheets;
    /// Else all of them.
    std::optional<ScheduleKind> schedule;
    PictureOptions picture;
};

SheetSet sheetsOf(const Plan& plan, const Building& building, const ExportOptions& options);

struct Exported {
    std::string bytes;
    /// What is left out.
    std::vector<std::string> warnings;
};
/// Needs a QGuiApplication for PDF, SVG and PNG. Throws an Error that gives the cause.
Exported exportedAs(OutputFormat format, const Plan& plan, const Building& building, const ExportOptions& options);

}  // namespace clearspan
