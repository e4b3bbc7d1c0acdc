// Readings of masonry that a lining has since covered. They still hold the walls that they were taken to.
#pragma once

#include "core/model/kinds/reading.h"
#include "core/survey/sketch.h"

namespace clearspan::survey {

/// From the faces that the reading's ends are anchored to, whether or not a room shows them.
std::optional<Gauge> coveredGaugeOf(const Sketch& sketch, const Reading& reading);

/// The corner or jamb that has taken the place of a covered one. Any other point stays as it is.
Vec2 uncovered(const Sketch& sketch, Vec2 point);

}  // namespace clearspan::survey
