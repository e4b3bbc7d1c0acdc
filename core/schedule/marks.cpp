#include "core/schedule/marks.h"

#include <algorithm>

namespace clearspan {

std::vector<RoomId> roomsOn(const Building& building, LevelId level) {
    std::vector<std::tuple<double, double, double, RoomId>> places;
    for (const auto& [id, room] : building.rooms()) {
        if (const Vec2 corner = glm::round(room.clear.outline[0] * 1e6); room.level == level) {
            places.emplace_back(corner.y, corner.x, room.clear.area(), id);
        }
    }
    std::ranges::sort(places);
    std::vector<RoomId> rooms(places.size());
    std::ranges::transform(places, rooms.begin(), [](const auto& place) { return std::get<RoomId>(place); });
    return rooms;
}

Marks marksOf(const Plan& plan, const Building& building) {
    Marks marks;
    std::map<char, int> counts;
    const auto next = [&](char letter, ElementRef element) {
        return marks.byElement[element] = letter + std::to_string(++counts[letter]);
    };
    for (const LevelId level : plan.levelsUpward()) {
        for (const RoomId room : roomsOn(building, level)) {
            marks.rooms.emplace_back(room, next('R', ElementRef::of(room)));
        }
        std::vector<std::tuple<double, double, OpeningId>> openings;
        for (const auto& [id, opening] : plan.all<Opening>()) {
            if (plan[opening.wall].level == level) {
                const Vec2 centre = glm::round(placeOf(plan, id).centre * 100.0);
                openings.emplace_back(centre.y, centre.x, id);
            }
        }
        std::ranges::sort(openings);
        for (const auto& [down, across, id] : openings) {
            marks.openings.emplace_back(
                id, next(std::array{'D', 'W', 'P'}.at(static_cast<std::size_t>(plan[id].kind)), ElementRef::of(id)));
        }
    }
    return marks;
}

std::string letterFor(std::size_t index) {
    constexpr std::string_view kLetters = "ABCDEFGHJKLMNPQRSTUVWXYZ";
    return (index >= kLetters.size() ? letterFor(index / kLetters.size() - 1) : "") + kLetters[index % kLetters.size()];
}

}  // namespace clearspan
