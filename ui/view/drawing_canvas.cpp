#include "ui/view/drawing_canvas.h"

#include <QPainter>
#include <span>
#include "ui/view/inks.h"

namespace clearspan {
namespace {

/// Makes light dark and dark light, and keeps the hue.
QRgb turnedOver(QRgb colour) {
    const QRgb paper = kInksOnDark.plate.rgb();
    const int red = qRed(colour);
    const int green = qGreen(colour);
    const int blue = qBlue(colour);
    const int shift = 255 - std::max({red, green, blue}) - std::min({red, green, blue});
    const auto turned = [&](int channel) { return (channel + shift) * 13 / 16; };
    return qRgb(qRed(paper) + turned(red), qGreen(paper) + turned(green), qBlue(paper) + turned(blue));
}

/// Darkening is done to the pixels, so that a traced scan follows; once for each run of a colour, which is most of a
/// plan.
void turnLightnessOver(QImage& picture) {
    QRgb run = 0;
    QRgb turned = turnedOver(run);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(picture.bits()),
                                 static_cast<std::size_t>(picture.sizeInBytes()) / sizeof(QRgb))) {
        if (pixel != run) {
            run = pixel;
            turned = turnedOver(run);
        }
        pixel = turned;
    }
}

}  // namespace

DrawingCanvas::DrawingCanvas(Editor& editor, Pane pane) : m_editor(editor), m_pane(pane) {
    m_controls = new PaneControls(editor, pane, this);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void DrawingCanvas::present() {
    m_controls->present();
    update();
}

bool DrawingCanvas::event(QEvent* event) {
    // Events arrive while the controls are still being made.
    return (m_controls != nullptr && m_controls->handle(*event)) || QWidget::event(event);
}

void DrawingCanvas::paintEvent(QPaintEvent* /*event*/) {
    const std::tuple now(m_editor.document().revision(), m_editor.view().level(),
                         m_editor.view().sectionView().section(), m_editor.view().camera(m_pane), devicePixelRatioF(),
                         theme::scheme(), m_editor.presenter(m_pane).restingLabels(), m_editor.display.showsChanges);
    if (std::exchange(m_pictureOf, now) != now || m_picture.isNull()) {
        drawPicture();
    }
    QPainter(this).drawImage(0, 0, m_picture);
}

void DrawingCanvas::drawPicture() {
    m_picture = QImage(size() * devicePixelRatioF(), QImage::Format_RGB32);
    m_picture.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&m_picture);
    paintDrawing(painter);
    painter.end();
    if (isDark(m_editor.view(), m_pane)) {
        turnLightnessOver(m_picture);
    }
}

}  // namespace clearspan
