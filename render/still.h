// Draws one finished image, with no widget.
#pragma once

#include <QImage>
#include "render/scene.h"

namespace clearspan {

/// Needs prepareOpenGL and a display. Throws an Error if the graphics driver cannot draw that large.
QImage stillOf(const Building& building, const Shot& shot, QSize pixels, int samples);

}  // namespace clearspan
