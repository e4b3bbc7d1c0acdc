// The face of a wall as a tape finds it: from corner to corner, across any joints behind it.
#pragma once

#include "core/derive/building.h"

namespace clearspan {

struct FaceEnd {
    /// The wall that makes this corner, if there is one.
    std::optional<WallId> crossing;
    /// The last wall of the face itself, and its end here.
    WallId last;
    End end = End::Start;
    /// A wall that runs the same way but stands out from the face, as a solid chimney breast does, and ends it here.
    std::optional<WallId> pier;
};

struct WallFace {
    Line line;  // on the face, running the way of the wall that was asked for
    Vec2 outward{};
    Interval extent;
    std::vector<WallId> walls;
    std::array<FaceEnd, 2> ends;  // at the extent's `from` and `to`
};

/// The part of that side's face nearest `near`. Empty for an arc, and for a face that is covered.
std::optional<WallFace> faceOf(const Plan& plan, const Building& building, WallId wall, Side side, Vec2 near);
/// The walls of that face, as far as any joint at which it was split with no other wall meeting it.
std::vector<WallId> segmentOf(const Plan& plan, const Building& building, WallId wall, Side side, Vec2 near);

/// The room that the middle of that side looks into.
std::optional<RoomId> roomBeside(const Plan& plan, const Building& building, WallId wall, Side side);

/// The side of the wall that a point is on.
Side sideFacing(const Plan& plan, WallId wall, Vec2 point);

/// "the wall between Hall and Kitchen", for messages.
std::string describeWall(const Plan& plan, const Building& building, WallId wall);

}  // namespace clearspan
