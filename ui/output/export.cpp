#include "ui/output/export.h"

#include <QDate>
#include <QStringList>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/base/steps.h"
#include "core/sheets/drawing_set.h"
#include "ui/output/page_painter.h"

namespace clearspan {
namespace {

SheetSet composeContents(const Plan& plan, const Building& building, const SheetContents& contents,
                         const SheetOptions& options, const DraftStyle& style) {
    requireRoomFor(plan, building, contents, options);
    std::vector<std::string> warnings;
    Steps steps(2);
    steps.next();
    const std::vector<Topic> topics = topicsOf(plan, building, contents, warnings);
    steps.next();
    SheetSet sheets = composeSheets(topics, options, style);
    append(sheets.warnings, warnings);
    return sheets;
}

}  // namespace

SheetSet sheetsOf(const Plan& plan, const Building& building, const ExportOptions& options) {
    SheetOptions dated = options.sheets;
    dated.date = QDate::currentDate().toString(Qt::ISODate).toStdString();
    const SheetContents& contents = options.contents;
    dated.author = jobOf(plan).author;
    dated.revision = jobOf(plan).revision;
    dated.proposal = contents.renovation ? contents.renovation->name : "";
    const DraftStyle style{contents.isForCutting() ? fineEnoughToCut(plan.units()) : plan.units(), textWidthOnPaper};
    SheetSet sheets = contents.isSet ? composeSet(plan, building, contents.renovation.get(), dated, style)
                                     : composeContents(plan, building, contents, dated, style);
    if (const std::string missing = undrawableIn(sheets); !missing.empty()) {
        sheets.warnings.push_back(
            phrase("No font on this computer has the characters %1, so they print as boxes.", missing));
    }
    return sheets;
}

Exported exportedAs(const Format& format, const Plan& plan, const Building& building, const ExportOptions& options,
                    const PictureOptions& picture) {
    if (format.painting == Painting::None) {
        return format.write(plan, building, options);
    }
    if (format.painting == Painting::Png) {
        return {writePicture({plan, building}, options.contents, picture)};
    }
    Steps steps(2);
    steps.next();
    const SheetSet sheets = sheetsOf(plan, building, options);
    steps.next();
    if (format.painting == Painting::Svg && options.contents.isSet) {
        Exported exported{.warnings = sheets.warnings};
        Steps pages(sheets.pages.size());
        for (const Page& page : sheets.pages) {
            pages.next();
            (exported.bytes.empty() ? exported.bytes : exported.moreFiles.emplace_back()) =
                writeSvg({sheets.paper, sheets.size, sheets.scale, {page}}, page.title);
        }
        return exported;
    }
    return {(format.painting == Painting::Pdf ? writePdf : writeSvg)(sheets, options.sheets.project), sheets.warnings};
}

}  // namespace clearspan
