// The lines, plates and text that the overlay is made of.
#pragma once

#include <QPainter>
#include "core/annotation/dimensional.h"
#include "ui/view/inks.h"

namespace clearspan {

/// Does `drawing`, which must have no text in it, and waits for it. Qt 6.4 shares out the rows of every long line among
/// its pool of threads, and waking them costs several times more than the line. It does not if it is in that pool
/// already.
void drawOnOneThread(const std::function<void()>& drawing);
/// A line with a contrasting edge, which reads on any background.
void strokeWithHalo(QPainter& painter, const Inks& inks, const std::vector<Segment>& lines, const QColor& colour,
                    double width);
void stroke(QPainter& painter, const std::vector<Segment>& lines, const QPen& pen);
void drawPlate(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border);
void drawText(QPainter& painter, const QRectF& rect, const std::string& text, const QFont& font, const QColor& colour);
/// The body of the padlock is centred just below `at`.
void drawPadlock(QPainter& painter, QPointF at, const QColor& colour);
/// On a plate that is just large enough.
void drawTag(QPainter& painter, Pixel centre, const std::string& text, const QColor& fill, const QColor& colour);

}  // namespace clearspan
