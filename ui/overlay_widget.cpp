#include "ui/overlay_widget.h"

#include "ui/qt_geometry.h"
#include "ui/theme.h"

#include <QPainter>

#include <ranges>
#include <span>

namespace clearspan {
namespace {

constexpr QColor kHalo(255, 255, 255, 140);

/// A line with a pale edge, which reads on any background.
void strokeWithHalo(QPainter& painter, const std::vector<Segment>& lines, const QColor& colour, double width) {
    for (const QPen& pen : {QPen(kHalo, width + 1.6, Qt::SolidLine, Qt::FlatCap), QPen(colour, width)}) {
        painter.setPen(pen);
        for (const Segment& line : lines) {
            painter.drawLine(toQt(line[0]), toQt(line[1]));
        }
    }
}

void drawArrow(QPainter& painter, Pixel tip, Pixel direction, const QColor& colour, double scale) {
    const Pixel base = tip - direction * (kArrowLength * scale);
    const Pixel wing = leftOf(direction) * (3.2 * scale);
    painter.setPen(QPen(kHalo, 0.8));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({toQt(tip), toQt(base + wing), toQt(base - wing)}));
}

void drawPlate(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border) {
    painter.setPen(QPen(border, 1.0));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 5.0, 5.0);
}

void drawText(QPainter& painter, const QRectF& rect, const std::string& text, const QFont& font, const QColor& colour) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect.toRect(), Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     QString::fromStdString(text));
}

struct Look {
    QColor colour;
    double width = 1.0;
    std::optional<End> moving;
};

void drawDimensionLines(QPainter& painter, const Dimensional& drawn, const Look& look) {
    strokeWithHalo(painter, drawn.witnessLines, look.colour, look.width * 0.7);
    std::vector<Segment> pieces;
    for (std::size_t i = 1; i < drawn.arc.size(); ++i) {
        pieces.push_back({drawn.arc[i - 1], drawn.arc[i]});
    }
    for (std::size_t end = 0; end < 2; ++end) {
        const Pixel tip = drawn.line.at(end);
        const Pixel heading = drawn.headings.at(end);
        if (drawn.arc.empty()) {
            pieces.push_back({drawn.label.centre +
                                  heading * std::min(drawn.label.size.y / 2.0, glm::distance(tip, drawn.label.centre)),
                              tip});
        }
        if (drawn.inverted && drawn.endShown.at(end)) {
            pieces.push_back({tip, tip + heading * (kArrowLength + 5.0)});
        }
    }
    strokeWithHalo(painter, pieces, look.colour, look.width);
    for (const End end : kEnds) {
        if (const auto index = static_cast<std::size_t>(end); drawn.endShown.at(index)) {
            drawArrow(painter, drawn.line.at(index), drawn.headings.at(index) * (drawn.inverted ? -1.0 : 1.0),
                      end == look.moving ? theme::kTape : look.colour, end == look.moving ? 1.7 : 1.0);
        }
    }
}

/// The selection's values look like fields; the rest are plain text in the gap of their line.
void drawDimensionLabel(QPainter& painter, const Dimensional& drawn, const Dimension& dimension, bool hovered) {
    const QRectF rect = toQt(drawn.label);
    if (hovered) {
        drawPlate(painter, rect, theme::kAccent, theme::kAccent);
    } else if (dimension.selected) {
        drawPlate(painter, rect, Qt::white, dimension.movable.empty() ? theme::kMuted : theme::kAccent);
    } else {
        drawPlate(painter, rect.adjusted(1.0, 1.0, -1.0, -1.0), QColor(255, 255, 255, 235), Qt::transparent);
    }
    drawText(painter, rect, drawn.text, theme::labelFont(),
             hovered              ? QColor(Qt::white)
             : dimension.selected ? theme::kInk
                                  : theme::kDraft);
}

void drawRoomLabel(QPainter& painter, const RoomLabel& label) {
    const QRectF rect = toQt(label.place);
    drawPlate(painter, rect, QColor(255, 255, 255, label.selected ? 245 : 205), Qt::transparent);
    if (label.name.empty()) {
        drawText(painter, rect, label.area, theme::noteFont(), theme::kMuted);
        return;
    }
    drawText(painter, rect.adjusted(0.0, 3.0, 0.0, -rect.height() / 2.0), label.name, theme::labelFont(), theme::kInk);
    drawText(painter, rect.adjusted(0.0, rect.height() / 2.0, 0.0, -3.0), label.area, theme::noteFont(),
             label.selected ? theme::kInk : theme::kMuted);
}

void drawTape(QPainter& painter, const TapeDrawing& tape) {
    strokeWithHalo(painter, {tape.line}, theme::kTape, tape.kept ? 1.3 : 2.0);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(theme::kTape);
    for (std::size_t end = 0; end < 2; ++end) {
        if (tape.endShown.at(end)) {
            painter.drawEllipse(toQt(tape.line.at(end)), 4.0, 4.0);
        }
    }
    if (tape.line[0] == tape.line[1] && tape.note.empty()) {
        return;
    }
    const QRectF label = toQt(tape.label);
    drawPlate(painter, label, tape.kept ? QColor(Qt::white) : theme::kTape,
              tape.kept ? theme::kTape : QColor(Qt::white));
    QFont font = theme::labelFont();
    font.setPixelSize(13);
    drawText(painter, label, tape.text, font, tape.kept ? theme::kInk : QColor(Qt::white));
    if (!tape.note.empty()) {
        const double width =
            QFontMetricsF(theme::noteFont()).horizontalAdvance(QString::fromStdString(tape.note)) + 12.0;
        const QRectF note(label.center().x() - width / 2.0, label.bottom() + 2.0, width, 17.0);
        drawPlate(painter, note, QColor(255, 255, 255, 230), Qt::transparent);
        drawText(painter, note, tape.note, theme::noteFont(), theme::kInk);
    }
}

/// A square for a corner, a ring for a plain point on a surface.
void drawAim(QPainter& painter, const AimMarker& aim) {
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 4.0), QPen(theme::kTape, 2.0)}) {
        painter.setPen(pen);
        if (aim.snapped) {
            painter.drawRect(toQt(Rect{aim.at, Pixel(13.0)}));
        } else {
            painter.drawEllipse(toQt(aim.at), 3.5, 3.5);
        }
    }
}

void drawNotice(QPainter& painter, const Notice& notice, const QRectF& view) {
    painter.setFont(theme::labelFont());
    const QString text = QString::fromStdString(notice.text);
    QRectF rect =
        painter.boundingRect(QRectF(0.0, 0.0, 280.0, 200.0), Qt::TextWordWrap, text).adjusted(-8.0, -5.0, 8.0, 5.0);
    rect.moveTo(std::min(notice.at.x + 16.0, view.right() - rect.width() - 4.0),
                std::min(notice.at.y + 20.0, view.bottom() - rect.height() - 4.0));
    drawPlate(painter, rect, theme::kRefusal, Qt::transparent);
    painter.setPen(Qt::white);
    painter.drawText(rect.adjusted(8.0, 5.0, 0.0, 0.0), Qt::TextWordWrap, text);
}

}  // namespace

OverlayWidget::OverlayWidget(const Editor& editor, QWidget* parent) : QWidget(parent), m_editor(editor) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

Pixel OverlayWidget::labelSize(const std::string& text) {
    return {std::ceil(QFontMetricsF(theme::labelFont()).horizontalAdvance(QString::fromStdString(text))) + 8.0, 18.0};
}

void OverlayWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Overlay& overlay = m_editor.overlay();
    const std::optional<Typing>& typing = m_editor.typing();
    const Pixel pointer = m_editor.isDragging() ? Pixel(-1e3) : m_editor.pointerAt().value_or(Pixel(-1e3));

    const std::optional<Target> active = typing ? std::optional<Target>(typing) : m_editor.hovered();
    painter.setPen(QPen(theme::kAccent, 1.0, Qt::DashLine));
    for (const Segment& edge : overlay.outline) {
        painter.drawLine(toQt(edge[0]), toQt(edge[1]));
    }
    // The selection's come first in the list, and go on top.
    for (const Dimensional& drawn : std::views::reverse(overlay.dimensionals)) {
        const bool selected = m_editor.dimensions().at(drawn.index).selected;
        drawDimensionLines(painter, drawn,
                           active && active->dimension == drawn.index ? Look{theme::kAccent, 2.2, active->moving}
                           : selected                                 ? Look{theme::kAccent, 1.5}
                                                                      : Look{theme::kDraft, 1.25});
    }
    for (const RoomLabel& label : overlay.roomLabels) {
        drawRoomLabel(painter, label);
    }
    for (const Grip& grip : overlay.grips) {
        painter.setPen(QPen(theme::kAccent, 1.6));
        painter.setBrush(overlay.gripAt(pointer) == &grip ? theme::kAccent : QColor(Qt::white));
        painter.drawEllipse(toQt(grip.at), 4.0, 4.0);
    }
    for (const Dimensional& drawn : overlay.dimensionals) {
        if (const bool isActive = active && active->dimension == drawn.index; !(isActive && typing)) {
            drawDimensionLabel(painter, drawn, m_editor.dimensions().at(drawn.index), isActive);
        }
    }
    for (const TapeDrawing& tape : overlay.tapes) {
        drawTape(painter, tape);
    }
    if (m_crosshair) {
        const Pixel centre = toPixel(QRectF(rect()).center());
        strokeWithHalo(painter,
                       {{centre - Pixel(8.0, 0.0), centre + Pixel(8.0, 0.0)},
                        {centre - Pixel(0.0, 8.0), centre + Pixel(0.0, 8.0)}},
                       theme::kInk, 1.2);
    }
    if (overlay.aim) {
        drawAim(painter, *overlay.aim);
    }
    if (overlay.notice) {
        drawNotice(painter, *overlay.notice, rect());
    }
}

}  // namespace clearspan
