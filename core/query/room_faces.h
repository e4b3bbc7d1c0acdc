// The walls of a room as someone in it sees them: what an elevation draws and a decorator paints.
#pragma once

#include "core/derive/building.h"

namespace clearspan {

/// x runs along the face, left to right, and y up from the room's floor.
struct FaceOpening {
    OpeningId opening;
    Interval along;
    Interval heights;
    /// The thickness of a lining's return, which those sizes are clear of.
    double lined = 0.0;
};

/// From one corner of a room to the next. A curve is unrolled.
struct RoomFace {
    /// On the plan, with the room on its right.
    Polygon line;
    double length = 0.0;
    /// Up to whatever is overhead, and without the openings. Empty on an open side.
    std::vector<Region> masonry;
    /// The part of that which is a glazed wall, in square metres.
    double glazedArea = 0.0;
    std::vector<FaceOpening> openings;
    /// The greatest height from the floor to a ceiling along the face. Empty where any of it is under the sky.
    std::optional<double> ceiling;
    /// The face does not reach the floor: the wall above a ledge, the strip over a low wall's end, or the side of a
    /// downstand.
    bool isSetBack = false;

    bool isCurved() const;
    /// The straight piece that holds the station, with its point at that station.
    Line tangentAt(double station) const;
    /// Of the nearest place on the face; beyond its ends, it runs straight on.
    double stationOf(Vec2 point) const;
};

/// Clockwise round the room from the top of the page, then round any pillars. Those that are set back come last.
std::vector<RoomFace> facesOf(const Plan& plan, const Building& building, const Room& room);

}  // namespace clearspan
