#include "ui/view/overlay_widget.h"

#include "ui/widgets/qt_geometry.h"
#include "ui/widgets/theme.h"

#include <QPainter>

#include <QCache>
#include <QFontMetricsF>
#include <QPainterPath>
#include <ranges>
#include <span>
#include "core/editor/selection/typing.h"
#include "ui/view/dimensional_painter.h"
#include "ui/view/overlay_strokes.h"

namespace clearspan {
namespace {

void drawRoomLabel(QPainter& painter, const Inks& inks, const RoomLabel& label) {
    if (label.tip && !label.place.contains(*label.tip)) {
        const Pixel half = label.place.size / 2.0;
        const Pixel edge = label.place.centre + (*label.tip - label.place.centre) /
                                                    std::max(std::abs(label.tip->x - label.place.centre.x) / half.x,
                                                             std::abs(label.tip->y - label.place.centre.y) / half.y);
        stroke(painter, {{*label.tip, edge}}, QPen(inks.text, 0.9));
        painter.setBrush(inks.text);
        painter.drawEllipse(toQt(*label.tip), 1.8, 1.8);
    }
    drawPlate(painter, toQt(label.place), theme::faded(inks.plate, label.selected ? 245 : 205), Qt::transparent);
    if (label.isLocked) {
        drawPadlock(painter, {toQt(label.place).right() + 6.0, label.areaPlace().centre.y}, inks.text);
    }
    painter.save();
    painter.translate(toQt(glm::round(label.place.centre)));
    painter.rotate(label.turned ? -90.0 : 0.0);
    const Pixel size = (label.turned ? Pixel(label.place.size.y, label.place.size.x) : label.place.size) - 3.0;
    const double pitch = size.y / static_cast<double>(label.lines.size() + (label.showsArea ? 1 : 0));
    QRectF row(-size.x / 2.0, -size.y / 2.0, size.x, pitch);
    const auto write = [&](const std::string& text, QFont font, const QColor& colour) {
        font.setPixelSize(static_cast<int>(font.pixelSize() * label.scale));
        drawText(painter, row, text, font, colour);
        row.translate(0.0, pitch);
    };
    for (const std::string& line : label.lines) {
        write(line, theme::labelFont(), inks.text);
    }
    if (label.showsArea) {
        write(label.area, theme::noteFont(), label.selected && !label.name.empty() ? inks.text : inks.muted);
    }
    painter.restore();
}

void drawLevelLabel(QPainter& painter, const Inks& inks, const LevelLabel& label) {
    const Pixel tip = label.line[1];
    stroke(painter, {{label.line[0] + Pixel(3.0, 0.0), tip + Pixel(5.0, 0.0)}},
           QPen(theme::faded(inks.draft, 150), 0.8));
    painter.setPen(QPen(inks.draft, 1.0));
    painter.setBrush(inks.plate);
    painter.drawPolygon(toQt(Polygon{tip, tip + Pixel(-4.5, -7.0), tip + Pixel(4.5, -7.0)}));
    const QRectF rect = toQt(label.place);
    drawText(painter, rect.adjusted(0.0, 0.0, 0.0, -rect.height() / 2.0), label.name, theme::noteFont(), inks.muted);
    drawText(painter, rect.adjusted(0.0, rect.height() / 2.0, 0.0, 0.0), label.height, theme::noteFont(), inks.text);
}

void drawTape(QPainter& painter, const Inks& inks, const TapeFigure& tape) {
    strokeWithHalo(painter, inks, tape.witnesses, theme::faded(theme::kTape, 120), 0.8);
    strokeWithHalo(painter, inks, {tape.line}, theme::kTape, tape.isDimensionLine ? 0.9 : tape.kept ? 1.3 : 2.0);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(theme::kTape);
    for (std::size_t end = 0; end < 2; ++end) {
        if (tape.endShown.at(end)) {
            const double radius = tape.isDimensionLine ? 2.8 : 4.0;
            painter.drawEllipse(toQt(tape.line.at(end)), radius, radius);
        }
    }
    if (tape.line[0] == tape.line[1] && tape.note.empty()) {
        return;
    }
    const QRectF label = toQt(tape.label);
    drawPlate(painter, label, tape.kept ? inks.plate : theme::kTape,
              tape.kept && !tape.isDimensionLine ? theme::kTape : inks.plate);
    QFont font = tape.isDimensionLine ? theme::noteFont() : theme::labelFont();
    font.setPixelSize(tape.isDimensionLine ? 12 : 13);
    drawText(painter, label, tape.text, font,
             tape.isDimensionLine ? inks.tapeText
             : tape.kept          ? inks.text
                                  : QColor(Qt::white));
    if (!tape.note.empty()) {
        drawTag(painter, {label.center().x(), label.bottom() + 10.5}, tape.note, theme::faded(inks.plate, 230),
                inks.text);
    }
}

/// A square for a corner, a ring for a plain point on a surface.
void drawAim(QPainter& painter, const Inks& inks, const AimMarker& aim) {
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(inks.plate, 4.0), QPen(theme::kTape, 2.0)}) {
        painter.setPen(pen);
        if (aim.snapped) {
            painter.drawRect(toQt(Rect{aim.at, Pixel(13.0)}));
        } else {
            painter.drawEllipse(toQt(aim.at), 3.5, 3.5);
        }
    }
    if (!aim.hint.empty()) {
        drawTag(painter, aim.hintPlace().centre, aim.hint, theme::kTape, Qt::white);
    }
}

void drawHighlight(QPainter& painter, const Inks& inks, const std::vector<Polygon>& rings, bool isFloor) {
    QPainterPath path;
    for (const Polygon& ring : rings) {
        path.addPolygon(toQt(ring));
        path.closeSubpath();
    }
    // A floor keeps its colour, so that it can be judged while it is chosen.
    painter.setPen(QPen(inks.accent, isFloor ? 3.0 : 1.6));
    painter.setBrush(isFloor ? QBrush() : theme::faded(inks.accent, 38));
    painter.drawPath(path);
}

void drawHandle(QPainter& painter, const Inks& inks, const Handle& handle, bool hovered) {
    painter.setPen(QPen(inks.accent, 1.6));
    painter.setBrush(hovered ? inks.accent : inks.plate);
    if (handle.joint) {
        painter.drawRect(toQt(Rect{handle.at, Pixel(8.0)}));
        return;
    }
    painter.setBrush(hovered ? theme::kAccent.lighter(190) : QColor(Qt::white));
    painter.drawEllipse(toQt(handle.at), 9.0, 9.0);
    theme::artwork("turn").paint(&painter, toQt(Rect{handle.at, Pixel(14.0)}).toRect());
}

void drawBadge(QPainter& painter, const FitBadge& badge) {
    painter.setPen(QPen(Qt::white, 1.2));
    painter.setBrush(theme::kRefusal);
    const Rect place{badge.at, FitBadge::kSize};
    painter.drawEllipse(toQt(place.grown(-0.5)));
    drawText(painter, toQt(place), "!", theme::labelFont(), Qt::white);
    if (!badge.text.empty()) {
        drawTag(painter, badge.textAt, badge.text, theme::kRefusal, Qt::white);
    }
}

void drawWalker(QPainter& painter, Pixel at, Vec2 heading) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(theme::kTape, 70));
    painter.drawPolygon(toQt(Polygon{at, at + rotated(heading, 0.55) * 44.0, at + rotated(heading, -0.55) * 44.0}));
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(theme::kTape);
    painter.drawEllipse(toQt(at), 5.5, 5.5);
}

void fillTops(QPainter& painter, const std::vector<Polygon>& tops, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(colour, 110));
    for (const Polygon& top : tops) {
        painter.drawPolygon(toQt(top));
    }
}

void drawForesight(QPainter& painter, const Inks& inks, const Foresight& foresight) {
    stroke(painter, foresight.movedElsewhere, QPen(theme::faded(theme::kTape, 190), 1.0, Qt::DashLine));
    fillTops(painter, foresight.tops, theme::kTape);
    stroke(painter, foresight.moved, QPen(theme::kTape, 1.2));
    fillTops(painter, foresight.troubleTops, theme::kRefusal);
    strokeWithHalo(painter, inks, foresight.trouble, theme::kRefusal, 2.0);
}

void drawUnderDimensions(QPainter& painter, const Inks& inks, const Overlay& overlay, bool isOfFloors) {
    for (const std::vector<Polygon>& rings : overlay.highlights) {
        drawHighlight(painter, inks, rings, isOfFloors);
    }
    for (const ChangedRoom& room : overlay.changes) {
        strokeWithHalo(painter, inks, room.outline, theme::kTape, 2.0);
    }
    drawForesight(painter, inks, overlay.foresight);
    stroke(painter, overlay.outline, QPen(inks.accent, 1.0, Qt::DashLine));
    stroke(painter, overlay.guides, QPen(theme::kTape, 1.0, Qt::DashLine));
    strokeWithHalo(painter, inks, overlay.sketch, inks.accent, 1.6);
    for (const FitBadge& badge : overlay.badges) {
        strokeWithHalo(painter, inks, badge.outline, theme::kRefusal, 1.6);
    }
}

void drawSurvey(QPainter& painter, const Inks& inks, const Overlay& overlay) {
    stroke(painter, overlay.disputed, QPen(theme::faded(theme::kRefusal, 150), 3.0));
    strokeWithHalo(painter, inks, overlay.asked, theme::kTape, 3.5);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(theme::kTape);
    for (const Pixel end : std::views::join(overlay.asked)) {
        painter.drawEllipse(toQt(end), 5.0, 5.0);
    }
    for (const auto& [at, letter] : overlay.letters) {
        drawTag(painter, at, letter, theme::kAccent, Qt::white);
    }
}

void drawNames(QPainter& painter, const Inks& inks, const Overlay& overlay) {
    for (const RoomLabel& label : overlay.roomLabels) {
        drawRoomLabel(painter, inks, label);
    }
    for (const LevelLabel& label : overlay.levelLabels) {
        drawLevelLabel(painter, inks, label);
    }
    for (const ElementLabel& note : overlay.elementLabels) {
        if (note.subject.is<Room>()) {
            drawPlate(painter, toQt(note.place), theme::faded(inks.plate, 225),
                      note.selected ? inks.accent : Qt::transparent);
            drawText(painter, toQt(note.place), note.text, theme::labelFont(), inks.text);
            continue;
        }
        if (note.subject.is<Conflict>() || note.subject.is<Doubt>()) {
            drawPlate(painter, toQt(note.place), note.subject.is<Doubt>() ? theme::kTape : theme::kRefusal,
                      note.selected ? inks.accent : Qt::transparent);
            drawText(painter, toQt(note.place), note.text, theme::labelFont(), Qt::white);
            continue;
        }
        if (note.tip && *note.tip != note.place.centre) {
            const Pixel back = glm::normalize(note.place.centre - *note.tip) * 9.0;
            painter.setPen(QPen(inks.text, 1.2));
            painter.drawLine(toQt(note.place.centre), toQt(*note.tip));
            painter.drawPolyline(
                toQt(Polygon{*note.tip + rotated(back, 0.35), *note.tip, *note.tip + rotated(back, -0.35)}));
        }
        drawPlate(painter, toQt(note.place), QColor(0xFF, 0xF6, 0xCC),
                  note.selected ? theme::kAccent : QColor(0xE3, 0xCF, 0x7A));
        QFont font = theme::labelFont();
        font.setWeight(QFont::Normal);
        drawText(painter, toQt(note.place), note.text, font, theme::kInk);
    }
    for (const ChangedRoom& room : overlay.changes) {
        drawPlate(painter, toQt(room.place), theme::kTape, Qt::transparent);
        drawText(painter, toQt(room.place), room.text, theme::labelFont(), Qt::white);
    }
}

void drawNotice(QPainter& painter, const Refusal& refusal, const QRectF& view) {
    painter.setFont(theme::labelFont());
    const QString text = QString::fromStdString(refusal.text);
    // The text is measured and drawn in the same column, so that its lines break at the same words.
    const QRectF column(0.0, 0.0, 280.0, 200.0);
    const QMarginsF padding(8.0, 5.0, 8.0, 5.0);
    QRectF rect = QFontMetricsF(painter.font()).boundingRect(column, Qt::TextWordWrap, text).marginsAdded(padding);
    rect.moveTo(std::min(refusal.at.x + 16.0, view.right() - rect.width() - 4.0),
                std::min(refusal.at.y + 20.0, view.bottom() - rect.height() - 4.0));
    drawPlate(painter, rect, theme::kRefusal, Qt::transparent);
    painter.setPen(Qt::white);
    painter.drawText(column.translated(rect.marginsRemoved(padding).topLeft()), Qt::TextWordWrap, text);
}

}  // namespace

OverlayWidget::OverlayWidget(const Editor& editor, Pane pane, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_pane(pane) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

Pixel OverlayWidget::labelSize(const std::string& text) {
    // Shaping text is most of a layout's cost, and each frame asks for much the same labels.
    thread_local QCache<QByteArray, double> widths(4096);
    const QByteArray key = QByteArray::fromStdString(text);
    if (!widths.contains(key)) {
        widths.insert(
            key, new double(std::ceil(QFontMetricsF(theme::labelFont()).horizontalAdvance(QString::fromUtf8(key)))));
    }
    return {*widths.object(key) + 8.0, 18.0};
}

void OverlayWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Inks& inks = isDark(m_editor.view(), m_pane) ? kInksOnDark : kInksOnLight;
    paintOverlay(painter, inks, m_editor, m_pane, true);
    if (m_crosshair) {
        const Pixel centre = toPixel(QRectF(rect()).center());
        strokeWithHalo(painter, inks,
                       {{centre - Pixel(8.0, 0.0), centre + Pixel(8.0, 0.0)},
                        {centre - Pixel(0.0, 8.0), centre + Pixel(0.0, 8.0)}},
                       inks.text, 1.2);
    }
}

void paintOverlay(QPainter& painter, const Inks& inks, const Editor& editor, Pane pane, bool withHandles) {
    painter.setRenderHint(QPainter::Antialiasing);
    const Overlay& overlay = editor.overlay(pane);
    const std::vector<Annotation>& annotations = editor.presenter(pane).annotations();
    const bool isActive = editor.activePane() == pane;
    const Typing* typing = editor.typing();
    const Pixel pointer = editor.isDragging() || !isActive ? Pixel(-1e3) : editor.pointerAt().value_or(Pixel(-1e3));
    const Target none{annotations.size()};
    const Target active = !isActive ? none : typing != nullptr ? typing->target() : editor.hovered().value_or(none);

    drawOnOneThread([&] {
        drawUnderDimensions(painter, inks, overlay, std::ranges::all_of(editor.selected(), [](const Subject& each) {
                                return each.is<Room>();
                            }));
        // The selection's come first in the list, and go on top.
        for (const Dimensional& drawn : std::views::reverse(overlay.dimensionals)) {
            drawDimensionLines(painter, inks, drawn, annotations.at(drawn.index),
                               active.dimension == drawn.index ? std::optional(active.moving) : std::nullopt);
        }
    });
    drawSurvey(painter, inks, overlay);
    drawNames(painter, inks, overlay);
    // The walker goes under the sizes, where it cannot hide a digit.
    if (const Walkthrough* walker = editor.view().walkthrough(); walker != nullptr && pane == Pane::Plan) {
        drawWalker(painter, editor.view().camera(pane).pixelOver(onPlan(walker->feet())), walker->heading());
    }

    for (const Handle& handle : std::span(overlay.handles).first(withHandles ? overlay.handles.size() : 0)) {
        drawHandle(painter, inks, handle, overlay.handleAt(pointer) == &handle);
    }
    for (const Grip& grip : std::span(overlay.grips).first(withHandles ? overlay.grips.size() : 0)) {
        painter.setPen(QPen(inks.accent, 1.6));
        painter.setBrush(overlay.gripAt(pointer) == &grip ? inks.accent : inks.plate);
        painter.drawEllipse(toQt(grip.at), 4.0, 4.0);
    }
    for (const Dimensional& drawn : overlay.dimensionals) {
        if (const bool isTarget = active.dimension == drawn.index; !(isTarget && typing != nullptr)) {
            drawDimensionLabel(painter, inks, drawn, annotations.at(drawn.index), isTarget);
        }
    }
    for (const FitBadge& badge : overlay.badges) {
        drawBadge(painter, badge);
    }
    for (const TapeFigure& tape : overlay.tapes) {
        drawTape(painter, inks, tape);
    }
    if (overlay.marquee) {
        drawPlate(painter, toQt(*overlay.marquee), theme::faded(inks.accent, 28), inks.accent);
    }
    if (overlay.aim) {
        drawAim(painter, inks, *overlay.aim);
    }
    if (overlay.refusal) {
        drawNotice(painter, *overlay.refusal, {QPointF(), toQt(editor.view().camera(pane).viewport)});
    }
}

}  // namespace clearspan
