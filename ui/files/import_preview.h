// Shows a drawing with the plan that would be made of it, and lets the user drag out a part of the drawing.
#pragma once

#include <QWidget>
#include "core/query/camera.h"
#include "core/sheets/plan_drawing.h"

namespace clearspan {

/// What the preview shows, in metres at the unit that is being tried.
struct PreviewScene {
    Linework drawing;
    std::vector<Figure> figures;

    Bounds walls;
    Bounds area;
    DisplayUnits units;
    double metresPerUnit = 1.0;
    Vec3 shift{};  // taken off after scaling
};

class ImportPreview : public QWidget {
    Q_OBJECT
public:
    ImportPreview();

    /// What is in view stays in view when the unit changes.
    void setScene(PreviewScene scene);
    const Camera& camera() const { return m_camera; }

signals:
    /// In the drawing's own unit.
    void areaChosen(const Bounds& area);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void frame();
    void lookAt(Vec2 middle, double scale);

    PreviewScene m_scene;
    Camera m_camera = Camera::overPlan({}, 0.02, {640.0, 480.0});
    bool m_isFramed = true;  // until the user moves the view
    Pixel m_pointer{};
    std::optional<Pixel> m_dragStart;
};

}  // namespace clearspan
