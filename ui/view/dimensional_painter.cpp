#include "ui/view/dimensional_painter.h"

#include "ui/view/overlay_strokes.h"
#include "ui/widgets/qt_geometry.h"
#include "ui/widgets/theme.h"

namespace clearspan {
namespace {

void drawArrow(QPainter& painter, const Inks& inks, Pixel tip, Pixel direction, const QColor& colour, double scale) {
    const Pixel base = tip - direction * (kArrowLength * scale);
    const Pixel wing = leftOf(direction) * (3.2 * scale);
    painter.setPen(QPen(inks.halo, 0.8));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({toQt(tip), toQt(base + wing), toQt(base - wing)}));
}

QColor inkOf(const Annotation& annotation, const Inks& inks) {
    switch (annotation.dimension.backing.trust) {
        case Trust::Sketched:
            return inks.muted;
        case Trust::Checked:
            return inks.checked;
        case Trust::Disputed:
            return inks.disputed;
        case Trust::Unsurveyed:
        case Trust::MeasuredOnce:
            break;
    }
    return annotation.selected ? inks.text : inks.draft;
}

std::vector<Segment> linesOf(const Dimensional& drawn) {
    std::vector<Segment> pieces;
    for (std::size_t i = 1; i < drawn.arc.size(); ++i) {
        pieces.push_back({drawn.arc[i - 1], drawn.arc[i]});
    }
    if (drawn.aside) {
        pieces.push_back(drawn.line);
    }
    for (std::size_t end = 0; end < 2; ++end) {
        const Pixel tip = drawn.line.at(end);
        const Pixel heading = drawn.headings.at(end);
        if (drawn.arc.empty() && !drawn.aside) {
            const double gap =
                std::min({drawn.label.size.x / 2.0, drawn.label.size.y / 2.0, glm::distance(tip, drawn.label.centre)});
            pieces.push_back({drawn.label.centre + heading * gap, tip});
        }
        if (drawn.inverted && drawn.endShown.at(end)) {
            pieces.push_back({tip, tip + heading * (kArrowLength + 5.0)});
        }
    }
    return pieces;
}

}  // namespace

void drawDimensionLines(QPainter& painter, const Inks& inks, const Dimensional& drawn, const Annotation& annotation,
                        std::optional<End> moving) {
    const bool isLink = annotation.chainRow || annotation.isInRoom;
    const QColor colour = moving || annotation.selected ? inks.accent : inks.draft;
    const double width = moving ? 2.2 : annotation.selected ? 1.5 : isLink ? 0.7 : 1.25;
    // A halo would cut a slot in each wall that a chain crosses.
    const auto draw = [&](const std::vector<Segment>& lines, double wide) {
        isLink ? stroke(painter, lines, QPen(colour, wide)) : strokeWithHalo(painter, inks, lines, colour, wide);
    };
    draw(drawn.witnessLines, isLink ? width : width * 0.7);
    draw(linesOf(drawn), width);
    for (const End end : kEnds) {
        const auto index = static_cast<std::size_t>(end);
        const Pixel tip = drawn.line.at(index);
        const Pixel heading = drawn.headings.at(index);
        if (drawn.endOpen.at(index)) {
            painter.setPen(QPen(colour, 1.4));
            painter.setBrush(inks.plate);
            painter.drawEllipse(toQt(tip), 3.2, 3.2);
        }
        if (!drawn.endShown.at(index)) {
            continue;
        }
        if (isLink && end != moving) {
            // Links share their ends, where a builder's slash reads better than two arrows.
            const Pixel slash = (heading + leftOf(heading)) * 3.2;
            draw({{tip - slash, tip + slash}}, 1.5);
        } else {
            drawArrow(painter, inks, tip, heading * (drawn.inverted ? -1.0 : 1.0),
                      end == moving ? theme::kTape : colour, end == moving ? 1.7 : 1.0);
        }
    }
}

void drawDimensionLabel(QPainter& painter, const Inks& inks, const Dimensional& drawn, const Annotation& annotation,
                        bool hovered) {
    if (drawn.text.empty()) {
        return;
    }
    painter.save();
    QRectF rect = toQt(drawn.label);
    if (drawn.turned) {
        painter.translate(rect.center().toPoint());
        painter.rotate(-90.0);
        rect = toQt(Rect{{}, {rect.height(), rect.width()}});
    }
    if (hovered) {
        drawPlate(painter, rect, theme::kAccent, theme::kAccent);
    } else if (annotation.selected) {
        drawPlate(painter, rect, inks.plate, annotation.dimension.movable.empty() ? inks.muted : inks.accent);
    } else {
        drawPlate(painter, rect.adjusted(1.0, 1.0, -1.0, -1.0), theme::faded(inks.plate, 235), Qt::transparent);
    }
    const QColor colour = hovered ? QColor(Qt::white) : inkOf(annotation, inks);
    if (annotation.dimension.locked) {
        drawPadlock(painter, {rect.left() + 9.0, rect.center().y()}, colour);
        rect.setLeft(rect.left() + kPadlockWidth);
    }
    QFont font = theme::labelFont();
    font.setWeight(annotation.chainRow || annotation.isInRoom ? QFont::Normal : font.weight());
    drawText(painter, rect, drawn.text, font, colour);
    painter.restore();
}

}  // namespace clearspan
