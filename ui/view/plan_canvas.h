// The pane that shows the open level from above.
#pragma once

#include <QWidget>
#include "ui/theme.h"
#include "ui/view/pane_controls.h"
#include "ui/view/tracing_picture.h"

namespace clearspan {

class PlanCanvas : public QWidget {
public:
    explicit PlanCanvas(Editor& editor);

    PaneControls& controls() { return *m_controls; }
    /// Shows the editor's state.
    void present();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void drawSheet();

    Editor& m_editor;
    PaneControls* m_controls = nullptr;
    TracingPainter m_tracing;
    /// Kept, since most repaints are for the overlay alone.
    QImage m_sheet;
    std::tuple<std::uint64_t, LevelId, Camera, double, theme::Scheme> m_sheetOf;
};

/// What is under the overlay, for any painter.
void paintPlanView(QPainter& painter, const Editor& editor, TracingPainter& tracings);

}  // namespace clearspan
