// The pane that shows the open level from above.
#pragma once

#include <QWidget>
#include "ui/view/pane_controls.h"
#include "ui/view/tracing_picture.h"
#include "ui/widgets/theme.h"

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
    void drawPicture();

    Editor& m_editor;
    PaneControls* m_controls = nullptr;
    TracingPainter m_tracing;
    /// Kept, since most repaints are for the overlay alone.
    QImage m_picture;
    std::tuple<std::uint64_t, LevelId, Camera, double, theme::Scheme> m_pictureOf;
};

/// What is under the overlay, for any painter.
void paintPlanView(QPainter& painter, const Editor& editor, TracingPainter& tracings);

}  // namespace clearspan
