#include "core/sheets/unplaced.h"

#include <algorithm>

#include "core/base/phrase.h"

namespace clearspan {
namespace {

/// In millimetres. A longer run of texts goes on in the next row.
constexpr double kLongestRun = 66.0;

/// The index of the room that holds the point, or of the nearest. There is at least one.
std::size_t roomNearest(const std::vector<RoomNaming>& rooms, const SpatialIndex& index, Vec2 point) {
    for (double reach = 1.0;; reach *= 4.0) {
        const std::vector<SpatialIndex::Key> near = index.within(Bounds::around(atHeight(point, 0.0), reach));
        if (!near.empty()) {
            return std::ranges::min(near, {}, [&](SpatialIndex::Key key) {
                const Region& clear = rooms[key].clear;
                return std::pair(distanceTo(clear.outline, point), clear.area());
            });
        }
    }
}

}  // namespace

TextTable unplacedIn(const Draft& draft, const Depiction& depiction, const TextWidth& widthOf) {
    const std::vector<RoomNaming>& rooms = depiction.rooms;
    SpatialIndex index;
    for (std::size_t i = 0; i < rooms.size() && !draft.leftOut.empty(); ++i) {
        index.set(i, Bounds::of(rooms[i].clear.outline));
    }
    std::map<std::size_t, std::vector<std::string>> byRoom;
    for (const auto& [text, at] : draft.leftOut) {
        byRoom[rooms.empty() ? 0 : roomNearest(rooms, index, at)].push_back(text);
    }
    const std::string whole = depiction.isKey                                ? phrase("Key")
                              : depiction.captionPurpose == Purpose::Heading ? depiction.caption
                                                                             : "";
    TextTable rows;
    for (const auto& [room, texts] : byRoom) {
        const std::string where = rooms.empty()              ? whole
                                  : rooms[room].name.empty() ? rooms[room].mark
                                                             : rooms[room].name;
        rows.push_back({where, texts[0]});
        for (std::size_t i = 1; i < texts.size(); ++i) {
            if (std::string run = rows.back()[1] + "; " + texts[i];
                letter(run, Purpose::SmallPrint, 1.0, widthOf).width <= kLongestRun) {
                rows.back()[1] = std::move(run);
            } else {
                rows.push_back({where, texts[i]});
            }
        }
    }
    return rows;
}

}  // namespace clearspan
