// Paints a plan's figures.
#pragma once

#include <QPainter>
#include <span>
#include "core/annotation/dimensional.h"
#include "core/query/camera.h"
#include "core/sheets/plan_drawing.h"

namespace clearspan {

struct InkStyle {
    QPen pen;
    QBrush brush;
};
/// Widths are in pixels.
InkStyle styleOf(const Figure& figure);

/// `camera` is one that looks straight down. A small text that would touch one of `labels` or another text is left
/// out, since a part of it could be misread.
void paintFigures(QPainter& painter, std::span<const Figure> figures, const Camera& camera,
                  std::span<const Rect> labels = {});
void paintLinework(QPainter& painter, const Linework& linework, const Camera& camera);
/// The grid has lines at round lengths, and the scale bar is a few of its squares long.
void paintGrid(QPainter& painter, const Camera& camera, DisplayUnits units);
void paintScaleBar(QPainter& painter, const Camera& camera, DisplayUnits units);

}  // namespace clearspan
