#include "ui/panels/report_panel.h"

#include <QLabel>

namespace clearspan {

ReportPanel::ReportPanel(Editor& editor) : Panel(editor) {
    addWords("caption", [] { return tr("IMPORT REPORT"); });
    QLabel* notes = addWords("note", [this] {
        const QStringList paragraphs = m_report.toHtmlEscaped().split('\n');
        return "<p style='margin: 0 0 5px 0'>" + paragraphs.join("</p><p style='margin: 0 0 5px 0'>") + "</p>";
    });
    notes->setObjectName("importNotes");
    notes->setTextFormat(Qt::RichText);
    addButtons({{tr("Close the Report"), [this] { m_report.clear(); }}});
}

}  // namespace clearspan
