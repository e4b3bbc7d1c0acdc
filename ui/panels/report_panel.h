// An import's report, until the user has read it.
#pragma once

#include "ui/panels/panel.h"

namespace clearspan {

class ReportPanel : public Panel {
    Q_OBJECT
public:
    explicit ReportPanel(Editor& editor);

    /// The report has one sentence to a line.
    void setReport(const QString& report) { m_report = report; }
    bool hasReport() const { return !m_report.isEmpty(); }

private:
    QString m_report;
};

}  // namespace clearspan
