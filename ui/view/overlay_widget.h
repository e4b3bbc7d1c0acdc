// Paints dimensionals, grips, room labels and the tape over the 3D image or the plan.
#pragma once

#include "core/editor/editor.h"
#include "ui/view/inks.h"

#include <QWidget>

namespace clearspan {

/// A transparent raster child of the pane: it is antialiased, and repaints without Qt3D.
class OverlayWidget : public QWidget {
public:
    OverlayWidget(const Editor& editor, Pane pane, QWidget* parent);

    void setCrosshair(bool shown) { m_crosshair = shown; }

    /// The size of a label in the overlay's font.
    static Pixel labelSize(const std::string& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Editor& m_editor;
    Pane m_pane;
    bool m_crosshair = false;
};

/// What the widget shows, for any painter.
void paintOverlay(QPainter& painter, const Inks& inks, const Editor& editor, Pane pane, bool withHandles);

}  // namespace clearspan
