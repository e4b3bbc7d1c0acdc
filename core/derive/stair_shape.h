// The steps of a straight, L-shaped or U-shaped stair.
#pragma once

#include "core/derive/catalogue.h"
#include "core/model/plan.h"

namespace clearspan {

/// A turning stair goes up its box's left side and turns right, unless the box is mirrored.
enum class StairForm { Straight, L, U };
inline constexpr std::array<const char*, 3> kStairShapes{"stair", "stair-l", "stair-u"};

/// Empty for a box with any other shape, and for a stair that has the steps of its model.
std::optional<StairForm> stairFormOf(const Box& box);

/// In metres from the box's left, back corner.
struct StairLayout {
    struct Tread {
        Interval x;
        Interval z;
    };

    /// Upwards. A landing is one of them, and the last is level with the floor above.
    std::vector<Tread> treads;
    /// Up the middle of the flights.
    std::vector<Vec2> walkingLine;
    double flightWidth = 0.0;
    double rise = 0.0;   // of each step
    double going = 0.0;  // the least of any flight
};

/// `bottom` is the world height that the stair stands at.
StairLayout layoutOf(const Plan& plan, const Box& stair, double bottom);
std::vector<ShapePart> stairParts(const Plan& plan, const Box& stair, double bottom);

}  // namespace clearspan
