#include "ui/view/overlay_strokes.h"

#include <QThreadPool>
#include <future>
#include "ui/widgets/qt_geometry.h"
#include "ui/widgets/theme.h"

namespace clearspan {

void drawOnOneThread(const std::function<void()>& drawing) {
    const auto task = std::make_shared<std::packaged_task<void()>>(drawing);
    std::future<void> done = task->get_future();
    QThreadPool::globalInstance()->start([task] { (*task)(); });
    done.get();
}

void stroke(QPainter& painter, const std::vector<Segment>& lines, const QPen& pen) {
    painter.setPen(pen);
    for (const Segment& line : lines) {
        painter.drawLine(toQt(line[0]), toQt(line[1]));
    }
}

void strokeWithHalo(QPainter& painter, const Inks& inks, const std::vector<Segment>& lines, const QColor& colour,
                    double width) {
    stroke(painter, lines, QPen(inks.halo, width + 1.6, Qt::SolidLine, Qt::FlatCap));
    stroke(painter, lines, QPen(colour, width));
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

void drawPadlock(QPainter& painter, QPointF at, const QColor& colour) {
    painter.setPen(QPen(colour, 1.3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(at.x() - 2.3, at.y() - 5.0, 4.6, 8.0), 2.3, 2.3);
    painter.fillRect(QRectF(at.x() - 4.0, at.y() - 1.0, 8.0, 6.0), colour);
}

void drawTag(QPainter& painter, Pixel centre, const std::string& text, const QColor& fill, const QColor& colour) {
    const double width = QFontMetricsF(theme::noteFont()).horizontalAdvance(QString::fromStdString(text)) + 12.0;
    const QRectF rect = toQt(Rect{centre, {width, 17.0}});
    drawPlate(painter, rect, fill, Qt::transparent);
    drawText(painter, rect, text, theme::noteFont(), colour);
}

}  // namespace clearspan
