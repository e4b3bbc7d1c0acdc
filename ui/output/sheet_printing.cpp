#include "ui/output/sheet_printing.h"

#include <QPrinter>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "ui/output/page_painter.h"

namespace clearspan {

void prepare(QPrinter& printer, const SheetSet& sheets) {
    printer.setFullPage(true);
    printer.setPageSize(pageLayoutOf(sheets).pageSize());
    printer.setPageOrientation(pageLayoutOf(sheets).orientation());
}

void printSheets(QPrinter& printer, const SheetSet& sheets) {
    printer.setFullPage(true);
    printer.setPageOrientation(pageLayoutOf(sheets).orientation());
    if (const QSizeF paper = printer.pageLayout().fullRect(QPageLayout::Millimeter).size();
        paper.width() < sheets.size.x - 1.0 || paper.height() < sheets.size.y - 1.0) {
        throw Error(phrase(
            "The printer has %1 paper, and these sheets are %2. Choose its paper here, so that the scale stays true.",
            printer.pageLayout().pageSize().name().toStdString(), sheets.paper.name));
    }
    std::vector<const Page*> pages;
    for (std::size_t i = 0; i < sheets.pages.size(); ++i) {
        if (printer.pageRanges().isEmpty() || printer.pageRanges().contains(static_cast<int>(i) + 1)) {
            pages.push_back(&sheets.pages[i]);
        }
    }
    QPainter painter;
    if (pages.empty() || !painter.begin(&printer)) {
        throw Error(pages.empty() ? phrase("None of the sheets is in that range.")
                                  : phrase("The printer did not take the job."));
    }
    painter.scale(printer.resolution() / 25.4, printer.resolution() / 25.4);
    for (const Page* page : pages) {
        if (page != pages[0]) {
            printer.newPage();
        }
        paintPage(painter, *page);
    }
}

}  // namespace clearspan
