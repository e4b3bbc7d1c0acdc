#include "ui/output/sheet_preview.h"

#include <QMouseEvent>
#include <algorithm>
#include "ui/output/page_painter.h"
#include "ui/widgets/qt_geometry.h"

namespace clearspan {

void SheetPreview::showPage(const SheetSet* sheets, std::size_t page) {
    m_sheets = sheets;
    m_page = page;
    m_zoom = 1.0;
    m_offset = {};
    update();
}

double SheetPreview::pixelsPerMillimetre() const {
    const Vec2 fitting = (Vec2(width(), height()) - 32.0) / m_sheets->size;
    return std::min(fitting.x, fitting.y) * m_zoom;
}

void SheetPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0xD9, 0xDD, 0xE4));
    if (m_sheets == nullptr) {
        return;
    }
    painter.translate(QRectF(rect()).center());
    painter.scale(pixelsPerMillimetre(), pixelsPerMillimetre());
    painter.translate(toQt(-m_sheets->size / 2.0 - m_offset));
    const QRectF paper(QPointF(), toQt(m_sheets->size));
    painter.fillRect(paper.translated(0.6, 0.8), QColor(0, 0, 0, 36));
    painter.fillRect(paper, Qt::white);
    painter.setClipRect(paper);
    paintPage(painter, m_sheets->pages.at(m_page));
}

void SheetPreview::panTo(Vec2 offset) {
    const Vec2 reach = m_sheets->size / 2.0 * (1.0 - 1.0 / m_zoom);
    m_offset = glm::clamp(offset, -reach, reach);
    update();
}

void SheetPreview::wheelEvent(QWheelEvent* event) {
    if (m_sheets != nullptr) {
        const Vec2 fromMiddle = toPixel(event->position() - QRectF(rect()).center());
        const Vec2 held = m_offset + fromMiddle / pixelsPerMillimetre();
        m_zoom = std::clamp(m_zoom * std::pow(1.25, event->angleDelta().y() / 120.0), 1.0, 16.0);
        panTo(held - fromMiddle / pixelsPerMillimetre());
    }
}

void SheetPreview::mousePressEvent(QMouseEvent* event) { m_pointer = toPixel(event->position()); }

void SheetPreview::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 last = std::exchange(m_pointer, toPixel(event->position()));
    if (m_sheets != nullptr) {
        panTo(m_offset + (last - m_pointer) / pixelsPerMillimetre());
    }
}

}  // namespace clearspan
