// The widget that shows the 3D image.
#pragma once

#include "render/shot.h"

#include <QElapsedTimer>
#include <QImage>
#include <QTimer>
#include <QWidget>

namespace clearspan {

class Scene;

/// Qt3D draws while the widget is painted, so the image reaches the screen in the same frame as any child widget.
/// What moves is drawn quickly, and the image is refined once it rests.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);
    ~Viewport() override;

    /// `rebuilt` are the building's elements that changed since the last call.
    void showBuilding(std::set<ElementRef> rebuilt, const Shot& shot);
    /// The next showBuilding is of another plan.
    void forgetBuilding();
    /// While a first plan is being read, the view stays blank and takes no time from that.
    void setWaiting(bool waiting);
    const Scene& scene() const { return *m_scene; }
    /// Whether the image is finished, and nothing more will be drawn until something changes.
    bool isAtRest() const;
    /// The image at its full size, without the child widgets.
    QImage grabFramebuffer();

signals:
    /// What was painted is on the screen.
    void frameSwapped();

protected:
    virtual const Building& building() const = 0;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Surface;

    QSize pixels() const;
    FrameOrder quickOrder() const;
    /// Draws a frame if one is due. False while there is nothing to show.
    bool drawWhatIsDue();
    FrameOrder withinBudget(FrameOrder order) const;
    void draw(const FrameOrder& order);
    void goOn();
    void repaintImage();

    /// Null without OpenGL, when the widget must never be shown.
    std::unique_ptr<Scene> m_scene;
    /// With a graphics card, the image is shown in this child and never leaves the card. In software it is null, and
    /// the image is painted like any other, since OpenGL would take longer to put the window together than to draw it.
    Surface* m_surface = nullptr;
    QImage m_image;
    Shot m_shot;
    QSize m_drawnSize;
    bool m_hasBuilding = false;
    bool m_isWaiting = false;
    bool m_isReadyForFine = false;
    std::optional<Quality> m_due;
    Quality m_drawn = Quality::Plain;
    /// How many fine samples the image has.
    int m_samples = 0;
    QElapsedTimer m_sinceChange;
    QElapsedTimer m_sinceFrame;
    QTimer m_restTimer;
};

}  // namespace clearspan
