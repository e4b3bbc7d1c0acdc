// The tape measure: lock the run to an axis, then clip it to the faces of the masonry.
#pragma once

#include "core/derive/building.h"

namespace clearspan {

struct TapeReading {
    Vec3 from{};
    Vec3 to{};
    double metres = 0.0;
    bool clipped = false;
    /// An end is on the studs of a framed wall, so the reading leaves out linings.
    bool bareTimber = false;
    Straightening straightening;
};

TapeReading measure(const Plan& plan, const Building& building, Vec3 from, Vec3 to, bool lock);

/// With the locks given, however far off them the run is.
TapeReading measureLocked(const Plan& plan, const Building& building, Vec3 from, Vec3 to, const Straightening& locks);

/// One end of a clear span: a face of a wall or slab.
struct SpanEnd {
    Vec3 point{};
    Vec3 normal{};  // out of the masonry
    ElementRef element;
};

/// The first face of masonry along the ray, from a point in the open.
std::optional<SpanEnd> masonryAhead(const Building& building, const Ray& ray, double range = 1000.0);

bool isInMasonry(const Building& building, Vec3 point);

}  // namespace clearspan
