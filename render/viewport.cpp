#include "render/viewport.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>
#include <QPainter>
#include <QThread>

#include "render/opengl.h"
#include "render/scene.h"

namespace clearspan {
namespace {

/// How long nothing must move before the image is refined.
constexpr int kRestMilliseconds = 180;
/// While a large plan is meshed, the view shows what there is so far after each such time. That frame hands the new
/// meshes to the driver, which takes up to three times as long as making them did.
constexpr int kGrowthMilliseconds = 60;

// In software: what is drawn at about 40 frames a second, and what still keeps the window lively. Only the pixels are
// shared among the cores.
constexpr double kQuickPixelsPerCore = 128'000.0;
constexpr TriangleBudget kQuickTriangles{.easy = 20'000, .most = 150'000};
constexpr TriangleBudget kRestingTriangles{.easy = 400'000, .most = 400'000};
/// Beyond this, a quick frame would be too blurred to steer by.
constexpr double kMostShrink = 4.0;

}  // namespace

class Viewport::Surface : public QOpenGLWidget {
public:
    explicit Surface(Viewport& view) : QOpenGLWidget(&view), m_view(view) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        connect(this, &QOpenGLWidget::frameSwapped, &view, &Viewport::frameSwapped);
    }

protected:
    void paintGL() override {
        const bool hasImage = m_view.drawWhatIsDue();
        makeCurrent();  // Qt3D switched to its own context
        if (hasImage) {
            m_view.m_scene->pipeline().blitTo(defaultFramebufferObject(), m_view.pixels());
            return;
        }
        const QColor blank = palette().window().color();
        context()->functions()->glClearColor(blank.redF(), blank.greenF(), blank.blueF(), 1.0F);
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
    }

private:
    Viewport& m_view;
};

Viewport::Viewport(QWidget* parent) : QWidget(parent), m_scene(hasOpenGL() ? std::make_unique<Scene>() : nullptr) {
    const QByteArray composition = qgetenv("CLEARSPAN_COMPOSITION");
    if (m_scene && (composition == "opengl" || (composition != "raster" && !m_scene->pipeline().isSoftware()))) {
        m_surface = new Surface(*this);
    }
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_restTimer.setSingleShot(true);
    connect(&m_restTimer, &QTimer::timeout, this, &Viewport::goOn);
}

Viewport::~Viewport() { delete m_surface; }

void Viewport::showBuilding(std::set<ElementRef> rebuilt, const Shot& shot) {
    const bool isCutStale = !rebuilt.empty() || !m_hasBuilding || shot.visibility != m_shot.visibility;
    if (!rebuilt.empty() || !m_hasBuilding || shot.selected != m_shot.selected) {
        m_scene->update(building(), std::move(rebuilt), shot.selected);
    } else if (shot == m_shot) {
        return;
    }
    if (isCutStale) {
        m_scene->updateCut(building(), shot.visibility);
    }
    // One change by itself, such as a click, is drawn sharp at once. A new plan, a camera's move or a run of
    // changes is not.
    const bool hasTurned = shot.camera != m_shot.camera && shot.camera.viewport == m_shot.camera.viewport;
    const bool isInRun = m_sinceChange.isValid() && !m_sinceChange.hasExpired(kRestMilliseconds);
    m_due = !m_hasBuilding || hasTurned || isInRun ? Quality::Quick : Quality::Plain;
    m_hasBuilding = true;
    m_shot = shot;
    m_samples = 0;
    repaintImage();
}

void Viewport::forgetBuilding() {
    if (m_scene) {
        m_scene->clear();
    }
    m_hasBuilding = false;
    m_sinceChange.invalidate();
}

void Viewport::setWaiting(bool waiting) {
    m_isWaiting = waiting;
    repaintImage();
}

bool Viewport::isAtRest() const { return m_samples == Scene::kSamples; }

QImage Viewport::grabFramebuffer() {
    while (m_scene->isMeshing()) {
        m_scene->meshMore(building(), m_shot.camera.eye);
        m_due = Quality::Plain;
    }
    m_due = m_due == Quality::Quick ? Quality::Plain : m_due;
    while (drawWhatIsDue()) {
        if (m_drawn != Quality::Quick) {
            return m_scene->pipeline().image();
        }
        m_due = Quality::Plain;
    }
    return {};
}

QSize Viewport::pixels() const { return size() * devicePixelRatioF(); }

FrameOrder Viewport::quickOrder() const {
    const double area = 1.0 * pixels().width() * pixels().height();
    const double shrink =
        m_scene->pipeline().isSoftware()
            ? std::clamp(std::sqrt(area / (kQuickPixelsPerCore * QThread::idealThreadCount())), 1.0, kMostShrink)
            : 1.0;
    return {.pixels = (pixels() / shrink).expandedTo({1, 1}), .quality = Quality::Quick};
}

FrameOrder Viewport::withinBudget(FrameOrder order) const {
    if (m_scene->pipeline().isSoftware()) {
        order.budget = order.quality == Quality::Quick ? kQuickTriangles : kRestingTriangles;
    }
    return order;
}

void Viewport::draw(const FrameOrder& order) {
    m_scene->draw(building(), m_shot, withinBudget(order));
    if (m_surface == nullptr) {
        m_image = m_scene->pipeline().image();
    }
}

bool Viewport::drawWhatIsDue() {
    if (pixels().isEmpty()) {
        return false;
    }
    m_scene->prepare(pixels());
    if (!m_hasBuilding || m_isWaiting) {
        return false;
    }
    if (std::exchange(m_drawnSize, pixels()) != pixels()) {
        m_due = Quality::Quick;
        m_samples = 0;
    }
    if (!m_due) {
        return true;
    }
    const bool isMeshing = m_scene->isMeshing();
    m_drawn = isMeshing ? Quality::Quick : *m_due;
    m_due.reset();
    draw(m_drawn == Quality::Quick ? quickOrder()
                                   : FrameOrder{.pixels = pixels(), .quality = m_drawn, .sample = m_samples});
    m_sinceFrame.start();
    m_isReadyForFine = false;
    if (m_drawn == Quality::Fine) {
        ++m_samples;
    } else {
        m_sinceChange.start();
    }
    if (!isAtRest()) {
        m_restTimer.start(m_drawn == Quality::Fine || isMeshing ? 0 : kRestMilliseconds);
    }
    return true;
}

void Viewport::goOn() {
    if (m_due || !m_hasBuilding) {
        return;
    }
    if (m_scene->isMeshing()) {
        m_scene->meshMore(building(), m_shot.camera.eye);
        if (m_scene->isMeshing() && !m_sinceFrame.hasExpired(kGrowthMilliseconds)) {
            m_restTimer.start(0);
            return;
        }
        m_due = Quality::Quick;
    } else if (m_samples == 0 && !pixels().isEmpty() && !std::exchange(m_isReadyForFine, true)) {
        m_scene->prepareFine(m_shot, withinBudget({.pixels = pixels(), .quality = Quality::Fine}));
        m_restTimer.start(0);
        return;
    } else {
        m_due = Quality::Fine;
    }
    repaintImage();
}

void Viewport::repaintImage() { (m_surface != nullptr ? static_cast<QWidget*>(m_surface) : this)->update(); }

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    if (m_surface != nullptr) {
        m_surface->resize(size());
    }
}

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    if (m_surface != nullptr) {
        return;
    }
    const bool hasImage = drawWhatIsDue();
    QPainter painter(this);
    if (hasImage) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, m_image.size() != pixels());
        painter.drawImage(rect(), m_image);
    } else {
        painter.fillRect(rect(), palette().window());
    }
    // The window is sent to the screen before the next event is handled.
    QMetaObject::invokeMethod(this, &Viewport::frameSwapped, Qt::QueuedConnection);
}

}  // namespace clearspan
