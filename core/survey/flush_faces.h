// Tells when faces lie in one line, and so must move as one.
#pragma once

#include "core/derive/building.h"

namespace clearspan::survey {

/// An outline is this near to the face that it runs along.
inline constexpr double kAlongFace = 2e-5;

struct WallSide {
    WallId wall;
    Side side;
};

inline bool runsAlong(const Line& line, Vec2 start, Vec2 end) {
    return std::abs(line.lateralOf(start)) < kAlongFace && std::abs(line.lateralOf(end)) < kAlongFace;
}

/// The faces that go on from each other at a joint that a lining covers, so that no room's outline shows it.
std::vector<std::array<WallSide, 2>> flushBehindLinings(const Plan& plan, const Building& building, LevelId level);

}  // namespace clearspan::survey
