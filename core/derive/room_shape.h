// Rooms: the spaces that walls and separators enclose, with their floors and ceilings.
#pragma once

#include "core/derive/solid.h"
#include "core/geometry/region.h"
#include "core/model/plan.h"

namespace clearspan {

struct Room {
    LevelId level;
    Region clear;  // runs along the inner faces
    Vec2 middle{};
    std::vector<RoomTagId> tags;
    std::string name;
    double floor = 0.0;             // world height
    std::optional<double> ceiling;  // world height
    bool hasFloor = true;

    /// "Kitchen"; or without a name, "Room" or "Void".
    std::string title() const;
    /// "Kitchen floor" or "Kitchen ceiling".
    std::string titleOf(Role slab) const;
    bool operator==(const Room&) const = default;
};

/// False for the slivers and ducts that untidy walls leave between them.
bool isRoomSized(const Region& region);

Room describeRoom(const Plan& plan, LevelId level, Region clear);

/// What nearby stairs take out of the slabs that they pass through.
struct Wells {
    std::vector<Prism> inFloor;
    std::vector<Prism> inCeiling;
};
Body roomBody(const Plan& plan, RoomId id, const Room& room, const Wells& wells);

}  // namespace clearspan
