// Rooms: the spaces that walls and separators enclose, with their floors and ceilings.
#pragma once

#include "core/derive/solid.h"
#include "core/geometry/region.h"
#include "core/model/plan.h"

namespace clearspan {

struct Room {
    LevelId level;
    Region clear;  // runs along the inner faces
    /// The area that is shown: `clear` without its stairwells. A void has all of `clear`.
    double floorArea = 0.0;
    Vec2 middle{};
    std::vector<RoomTagId> tags;
    std::string name;
    double floor = 0.0;             // world height
    std::optional<double> ceiling;  // world height; a floor above may hang lower, which ceilingHeightOf finds
    bool hasFloor = true;

    static constexpr const char* kNoun = term("room");
    /// "Kitchen"; or without a name, "Room" or "Void".
    std::string title() const;
    /// "Kitchen floor" or "Kitchen ceiling".
    std::string titleOf(Role slab) const;
    bool operator==(const Room&) const = default;
};

/// False for the slivers and ducts that untidy walls leave between them.
bool isRoomSized(const Region& region);

/// What nearby stairs take out of the slabs that they pass through.
struct Wells {
    std::vector<Prism> inFloor;
    std::vector<Prism> inCeiling;
};

Room describeRoom(const Plan& plan, LevelId level, Region clear, const Wells& wells);

/// Whether the room's ceiling would stick up out of that level's floor.
bool ceilingPierces(const Room& room, const Level& above);

/// Where a ceiling differs from its room's outline, as rings.
struct CeilingExtent {
    std::vector<Polygon> overLowWalls;  // it goes on above these
    std::vector<Polygon> floorsAbove;   // the underside of a floor takes its place
};

Body roomBody(const Plan& plan, RoomId id, const Room& room, const Wells& wells, const CeilingExtent& ceiling);

}  // namespace clearspan
