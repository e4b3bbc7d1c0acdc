// The widget that shows the 3D image.
#pragma once

#include "render/scene.h"

#include <QOpenGLWidget>
#include <QTimer>

namespace clearspan {

/// Qt3D draws inside paintGL, so the image reaches the screen in the same frame as any child widget.
class Viewport : public QOpenGLWidget {
public:
    explicit Viewport(QWidget* parent = nullptr);

    /// Shows the building from now on. `rebuilt` are its elements that changed since the last call.
    void showBuilding(const Building& building, std::set<ElementRef> rebuilt, const Shot& shot);
    /// The next showBuilding is of another plan.
    void forgetBuilding();
    /// While a first plan is being read, the view stays blank and takes no time from that.
    void setWaiting(bool waiting);
    const Scene& scene() const { return *m_scene; }

protected:
    void paintGL() override;

private:
    QSize pixels() const;
    void drawNextSample();

    /// Null without OpenGL, when the widget must never be shown.
    std::unique_ptr<Scene> m_scene;
    Shot m_shot;
    QSize m_drawnSize;
    bool m_hasBuilding = false;
    bool m_isWaiting = false;
    int m_samples = 0;
    bool m_refineDue = false;
    QTimer m_restTimer;
};

}  // namespace clearspan
