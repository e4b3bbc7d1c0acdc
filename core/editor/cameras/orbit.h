// Camera moves for looking at a plan from outside.
#pragma once

#include "core/geometry/bounds.h"
#include "core/query/camera.h"

namespace clearspan {

/// Turns about `pivot`, which stays under the same pixel. The view never tips over or looks up from below.
Camera orbited(Camera camera, Vec3 pivot, Pixel drag);

/// Slides so that `grabbed` follows the pointer.
Camera panned(Camera camera, Vec3 grabbed, Pixel drag);

/// Moves towards `point` by wheel notches; it stays under the same pixel.
Camera zoomed(Camera camera, Vec3 point, double notches);

/// Keeps the direction of view and fits `bounds` in it.
Camera framed(Camera camera, const Bounds& bounds);

}  // namespace clearspan
