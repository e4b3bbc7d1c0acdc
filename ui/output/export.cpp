#include "ui/output/export.h"

#include <QDate>
#include <QStringList>
#include <algorithm>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/io/csv/csv_writer.h"
#include "core/io/dxf/dxf.h"
#include "core/io/gltf/glb_writer.h"
#include "core/io/ifc/ifc.h"
#include "core/io/native/native.h"
#include "core/io/plan_file.h"
#include "ui/output/page_painter.h"

namespace clearspan {
namespace {

Exported exportedDxf(const Plan& plan, const Building& building, const ExportOptions& options) {
    const LevelId level = options.contents.level.value_or(groundLevel(plan));
    const Scale usual = isImperial(plan.units().unit) ? Scale{48.0, true} : Scale{50.0};
    Exported exported{
        writeDxf(plan, building, level, options.contents.withFurniture, options.sheets.scale.value_or(usual))};
    std::string others;
    for (const LevelId other : plan.levelsUpward()) {
        others += other == level ? "" : (others.empty() ? "\"" : ", \"") + plan[other].name + "\"";
    }
    if (!options.contents.level && !others.empty()) {
        exported.warnings.push_back(phrase(
            "A DXF holds one level, and this one has \"%1\". Choose a level to export %2.", plan[level].name, others));
    }
    return exported;
}

std::vector<Schedule> schedulesFor(const Plan& plan, const Building& building, const ExportOptions& options) {
    std::vector<Schedule> schedules;
    for (std::size_t i = 0; i < kScheduleNames.size(); ++i) {
        if (const auto kind = static_cast<ScheduleKind>(i); options.schedule.value_or(kind) == kind) {
            schedules.push_back(scheduleOf(plan, building, kind, options.contents.level));
        }
    }
    return schedules;
}

}  // namespace

OutputFormat outputFormatOf(const std::string& path) {
    const qsizetype index = QStringList(kOutputExtensions.begin(), kOutputExtensions.end())
                                .indexOf(QString::fromStdString(extensionOf(path)));
    if (index < 0) {
        throw Error(
            phrase("Cannot save %1: Clearspan writes files that end in .clearspan, .pdf, .svg, .dxf, .ifc, .glb, .csv "
                   "or .png.",
                   path));
    }
    return static_cast<OutputFormat>(index);
}

SheetSet sheetsOf(const Plan& plan, const Building& building, const ExportOptions& options) {
    std::vector<std::string> warnings;
    SheetOptions dated = options.sheets;
    dated.date = QDate::currentDate().toString(Qt::ISODate).toStdString();
    SheetSet sheets = composeSheets(
        topicsOf(plan, building, options.contents, warnings), dated,
        {options.contents.frames.empty() ? plan.units() : fineEnoughToCut(plan.units()), textWidthOnPaper});
    sheets.warnings.insert(sheets.warnings.end(), warnings.begin(), warnings.end());
    if (const std::string missing = undrawableIn(sheets); !missing.empty()) {
        sheets.warnings.push_back(
            phrase("No font on this computer has the characters %1, so they print as boxes.", missing));
    }
    return sheets;
}

Exported exportedAs(OutputFormat format, const Plan& plan, const Building& building, const ExportOptions& options) {
    const ExportScope scope{options.contents.level, options.contents.withFurniture};
    const std::string& project = options.sheets.project;
    switch (format) {
        case OutputFormat::Pdf:
        case OutputFormat::Svg: {
            const SheetSet sheets = sheetsOf(plan, building, options);
            return {(format == OutputFormat::Pdf ? writePdf : writeSvg)(sheets, project), sheets.warnings};
        }
        case OutputFormat::Dxf:
            return exportedDxf(plan, building, options);
        case OutputFormat::Ifc:
            return {writeIfc(plan, building, scope, project)};
        case OutputFormat::Glb:
            return {writeGlb(plan, building, scope, project)};
        case OutputFormat::Csv:
            return {writeCsv(schedulesFor(plan, building, options), plan.units())};
        case OutputFormat::Png:
            return {writePicture(plan, scope.level.value_or(groundLevel(plan)), options.picture)};
        case OutputFormat::Clearspan:
            break;
    }
    return {writeNative(plan)};
}

}  // namespace clearspan
