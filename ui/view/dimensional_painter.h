// Paints one dimensional.
#pragma once

#include <QPainter>
#include "core/annotation/dimensional.h"
#include "ui/view/inks.h"

namespace clearspan {

/// `moving` is set for the one that is pointed at or typed in, and is the end that would move.
void drawDimensionLines(QPainter& painter, const Inks& inks, const Dimensional& drawn, const Annotation& annotation,
                        std::optional<End> moving);
/// The selection's values look like fields; the rest are plain text in the gap of their line.
void drawDimensionLabel(QPainter& painter, const Inks& inks, const Dimensional& drawn, const Annotation& annotation,
                        bool hovered);

}  // namespace clearspan
