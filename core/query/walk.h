// Moves an upright body through the building's solids.
#pragma once

#include "core/derive/building.h"

namespace clearspan {

struct Walker {
    double radius = 0.25;
    double height = 1.75;
    double stepUp = 0.3;
};

/// Where the feet end up: the body slides along what it meets, and climbs and descends steps.
Vec3 walk(const Plan& plan, const Building& building, Vec3 feet, Vec2 stride, const Walker& walker = {});

/// The nearest place to `feet` where the body fits, without passing through a wall if it can.
Vec3 standingPlaceNear(const Plan& plan, const Building& building, Vec3 feet, const Walker& walker = {});

/// The level that someone with their feet at this height is on.
LevelId levelAt(const Plan& plan, double feetHeight);

}  // namespace clearspan
