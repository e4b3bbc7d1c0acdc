// The short names, such as R2, D1 and W3, by which drawings and schedules refer to each other.
#pragma once

#include "core/derive/building.h"

namespace clearspan {

/// In reading order on the page. Room ids depend on the order of edits, so they cannot be used.
std::vector<RoomId> roomsOn(const Building& building, LevelId level);

/// Each kind is numbered through the whole plan: level by level, in reading order.
struct Marks {
    std::vector<std::pair<RoomId, std::string>> rooms;
    std::vector<std::pair<OpeningId, std::string>> openings;
    std::map<ElementRef, std::string> byElement;
};
Marks marksOf(const Plan& plan, const Building& building);

/// "A" to "Z", then "AA". I and O are left out, since they look like digits.
std::string letterFor(std::size_t index);

}  // namespace clearspan
