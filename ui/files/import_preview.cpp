#include "ui/files/import_preview.h"

#include <QMouseEvent>
#include <QPainterPath>
#include "ui/view/plan_painter.h"
#include "ui/widgets/qt_geometry.h"
#include "ui/widgets/theme.h"

namespace clearspan {

ImportPreview::ImportPreview() {
    setObjectName("preview");
    setAccessibleName(tr("Preview"));
    setMinimumSize(420, 360);
    setCursor(Qt::CrossCursor);
}

void ImportPreview::setScene(PreviewScene scene) {
    const double growth = scene.metresPerUnit / m_scene.metresPerUnit;
    const Vec2 middle =
        (m_camera.planPointAt(m_camera.viewport / 2.0) + onPlan(m_scene.shift)) * growth - onPlan(scene.shift);
    m_scene = std::move(scene);
    lookAt(middle, m_camera.scale * growth);
    frame();
}

void ImportPreview::lookAt(Vec2 middle, double scale) {
    m_camera = Camera::overPlan(middle, std::clamp(scale, kTolerance, 1e4), {width(), height()});
    update();
}

void ImportPreview::frame() {
    Bounds extent = m_scene.walls;
    for (const Polygon& stroke : m_scene.walls.empty() ? *m_scene.drawing.strokes : std::vector<Polygon>{}) {
        extent.add(Bounds::of(stroke));
    }
    if (m_isFramed && !extent.empty()) {
        const Vec2 scales = 1.2 * onPlan(extent.size()) / Vec2(width(), height());
        lookAt(onPlan(extent.centre()), std::max(scales.x, scales.y));
    }
}

void ImportPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Qt::white);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto aboveFloors = std::ranges::upper_bound(m_scene.figures, Ink::Floor, {}, &Figure::ink);
    paintFigures(painter, {m_scene.figures.begin(), aboveFloors}, m_camera);
    paintLinework(painter, m_scene.drawing, m_camera);
    paintFigures(painter, {aboveFloors, m_scene.figures.end()}, m_camera);
    if (m_dragStart || !m_scene.area.empty()) {
        const QRectF part = m_dragStart ? QRectF(toQt(*m_dragStart), toQt(m_pointer))
                                        : QRectF(toQt(m_camera.pixelOver(onPlan(m_scene.area.low))),
                                                 toQt(m_camera.pixelOver(onPlan(m_scene.area.high))));
        QPainterPath outside;
        outside.addRect(rect());
        outside.addRect(part);
        painter.fillPath(outside, QColor(0xF0, 0xF2, 0xF5, 170));
        painter.setPen(QPen(theme::kAccent, 1.2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(part);
    }
    paintScaleBar(painter, m_camera, m_scene.units);
    painter.setPen(QColor(0xCF, 0xD5, 0xDE));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

void ImportPreview::resizeEvent(QResizeEvent* /*event*/) {
    lookAt(m_camera.planPointAt(m_camera.viewport / 2.0), m_camera.scale);
    frame();
}

void ImportPreview::mousePressEvent(QMouseEvent* event) {
    m_pointer = toPixel(event->position());
    m_dragStart = event->button() == Qt::LeftButton ? std::optional(m_pointer) : std::nullopt;
}

void ImportPreview::mouseMoveEvent(QMouseEvent* event) {
    const Pixel moved = toPixel(event->position()) - m_pointer;
    m_pointer += moved;
    if (!m_dragStart) {
        m_isFramed = false;
        lookAt(m_camera.planPointAt(m_camera.viewport / 2.0 - moved), m_camera.scale);
    }
    update();
}

void ImportPreview::mouseReleaseEvent(QMouseEvent* event) {
    constexpr double kLeastDrag = 8.0;
    const Pixel end = toPixel(event->position());
    if (const Pixel start = std::exchange(m_dragStart, std::nullopt).value_or(end);
        std::min(std::abs(end.x - start.x), std::abs(end.y - start.y)) > kLeastDrag) {
        m_isFramed = false;
        m_scene.area = Bounds::of({m_camera.planPointAt(start), m_camera.planPointAt(end)});
        emit areaChosen({(m_scene.area.low + m_scene.shift) / m_scene.metresPerUnit,
                         (m_scene.area.high + m_scene.shift) / m_scene.metresPerUnit});
    }
    update();
}

void ImportPreview::wheelEvent(QWheelEvent* event) {
    const Pixel at = toPixel(event->position());
    const double scale = m_camera.scale * std::pow(1.2, -event->angleDelta().y() / 120.0);
    m_isFramed = false;
    lookAt(m_camera.planPointAt(at) + (m_camera.viewport / 2.0 - at) * scale, scale);
}

}  // namespace clearspan
