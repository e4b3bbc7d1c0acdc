// What the plan and the section panes share: a flat drawing under an overlay.
#pragma once

#include <QWidget>
#include "ui/view/pane_controls.h"
#include "ui/widgets/theme.h"

namespace clearspan {

class DrawingCanvas : public QWidget {
public:
    DrawingCanvas(Editor& editor, Pane pane);

    PaneControls& controls() { return *m_controls; }
    /// Shows the editor's state.
    void present();

protected:
    /// In the light theme's colours.
    virtual void paintDrawing(QPainter& painter) = 0;
    const Editor& editor() const { return m_editor; }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void drawPicture();

    Editor& m_editor;
    Pane m_pane;
    PaneControls* m_controls = nullptr;
    /// Kept, since most repaints are for the overlay alone.
    QImage m_picture;
    std::tuple<std::uint64_t, LevelId, std::optional<SectionId>, Camera, double, theme::Scheme, std::vector<Rect>, bool>
        m_pictureOf;
};

}  // namespace clearspan
