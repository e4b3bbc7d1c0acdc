#include "ui/view/plan_canvas.h"

#include "core/edit/levels.h"
#include "ui/view/inks.h"
#include "ui/view/plan_painter.h"

namespace clearspan {
namespace {

constexpr std::size_t kMostWallsInDetail = 1500;
constexpr double kCoarsestDetail = 0.1;  // metres to a pixel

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

PlanCanvas::PlanCanvas(Editor& editor) : m_editor(editor) {
    m_controls = new PaneControls(editor, Pane::Plan, this);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Plan"));
}

void PlanCanvas::present() {
    m_controls->present();
    update();
}

bool PlanCanvas::event(QEvent* event) {
    // Events arrive while the controls are still being made.
    return (m_controls != nullptr && m_controls->handle(*event)) || QWidget::event(event);
}

void PlanCanvas::paintEvent(QPaintEvent* /*event*/) {
    const std::tuple now(m_editor.document().revision(), m_editor.view().level(), m_editor.view().camera(Pane::Plan),
                         devicePixelRatioF(), theme::scheme());
    if (std::exchange(m_pictureOf, now) != now || m_picture.isNull()) {
        drawPicture();
    }
    QPainter(this).drawImage(0, 0, m_picture);
}

void PlanCanvas::drawPicture() {
    m_picture = QImage(size() * devicePixelRatioF(), QImage::Format_RGB32);
    m_picture.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&m_picture);
    paintPlanView(painter, m_editor, m_tracing);
    painter.end();
    if (isDark(m_editor.view(), Pane::Plan)) {
        turnLightnessOver(m_picture);
    }
}

void paintPlanView(QPainter& painter, const Editor& editor, TracingPainter& tracings) {
    const Plan& plan = editor.document().plan();
    const LevelId level = editor.view().level();
    const Camera camera = editor.view().camera(Pane::Plan);
    const Building& building = editor.document().building();
    const Bounds area = Bounds::of({camera.planPointAt({}), camera.planPointAt(camera.viewport)});
    const std::vector<WallId> walls = building.wallsOver(level, area);
    const std::vector<Figure> figures = walls.size() > kMostWallsInDetail && camera.scale > kCoarsestDetail
                                            ? drawOverview(building, walls)
                                            : drawPlan(plan, building, level, area, levelBelow(plan, level));
    const auto aboveFloors = std::ranges::upper_bound(figures, Ink::Floor, {}, &Figure::ink);

    painter.fillRect(QRectF(0.0, 0.0, camera.viewport.x + 1.0, camera.viewport.y + 1.0), QColor(0xFD, 0xFD, 0xFE));
    paintGrid(painter, camera, plan.units());
    painter.setRenderHint(QPainter::Antialiasing);
    paintFigures(painter, {figures.begin(), aboveFloors}, camera);
    if (const std::optional<TracingId> tracing = onlyOn<Tracing>(plan, level)) {
        tracings.paint(painter, plan[*tracing], plan[plan[*tracing].image], camera);
    }
    if (const std::optional<LineworkId> linework = onlyOn<Linework>(plan, level); linework && plan[*linework].shown) {
        paintLinework(painter, plan[*linework], camera);
    }
    paintFigures(painter, {aboveFloors, figures.end()}, camera);
    paintScaleBar(painter, camera, plan.units());
}

}  // namespace clearspan
