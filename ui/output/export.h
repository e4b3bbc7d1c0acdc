// Writes a plan in any format. The menus, `convert` and scripts all come here.
#pragma once

#include "core/io/formats.h"
#include "ui/output/picture.h"

namespace clearspan {

SheetSet sheetsOf(const Plan& plan, const Building& building, const ExportOptions& options);

/// Needs a QGuiApplication for a format that is painted. Throws an Error that gives the cause.
Exported exportedAs(const Format& format, const Plan& plan, const Building& building, const ExportOptions& options,
                    const PictureOptions& picture = {});

}  // namespace clearspan
