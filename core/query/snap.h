// Snaps a ray to the real corners of the face that it hits.
#pragma once

#include "core/query/ray_cast.h"

namespace clearspan {

struct Snap {
    Vec3 point{};
    bool snapped = false;
    Hit hit;
};

/// The hit distance times tan 1.5°, kept between 4 and 25 cm.
double snapRadius(double hitDistance);

/// Empty when the ray hits nothing; the raw hit when no corner is in range.
std::optional<Snap> snap(const Plan& plan, const Building& building, const Ray& ray, const Visibility& visibility);

}  // namespace clearspan
