#include "core/io/ifc/space_names.h"

#include <algorithm>

namespace clearspan::ifc {
namespace {

/// A placement that is nearer to a room's edge may be the corner of the room next door.
constexpr double kWellInside = 0.05;
/// How far through a wall a room may be from its door, its window, or the corner that its space is placed at.
constexpr double kThroughWall = 0.5;

class SpaceFinder {
public:
    SpaceFinder(Plan& plan, const Building& building, const Levels& levels, const std::vector<Product>& products)
        : m_plan(plan), m_building(building), m_levels(levels), m_products(products) {}

    std::optional<RoomId> byBox(const Product& space) const {
        return space.marker ? roomRound(space, *space.marker) : std::nullopt;
    }

    /// The one room that has the most of its members in or beside it.
    std::optional<RoomId> byMembers(const Product& space) const {
        std::map<RoomId, int> votes;
        for (const std::size_t index : space.members) {
            for (const RoomId room : roomsAt(m_products[index], space)) {
                ++votes[room];
            }
        }
        const auto counts = std::views::values(votes);
        const int most = votes.empty() ? 0 : std::ranges::max(counts);
        std::vector<RoomId> best;
        for (const auto& [room, count] : votes) {
            if (count == most) {
                best.push_back(room);
            }
        }
        return best.size() == 1 ? best[0] : onlyUnnamed(best);
    }

    std::optional<RoomId> byPlacement(const Product& space) const {
        return hasOwnPlace(space) ? roomRound(space, Vec3(space.placement[3])) : std::nullopt;
    }

    std::optional<RoomId> byCorner(const Product& space) const {
        const Vec3 corner(space.placement[3]);
        if (!hasOwnPlace(space) || space.has("EXTERNAL")) {
            return std::nullopt;
        }
        return onlyUnnamed(filtered(
            m_building.within<Room>(Bounds::near(onPlan(corner), kThroughWall), m_levels.holding(space, corner.y)),
            [&](RoomId room) { return distanceTo(m_building[room].clear.outline, onPlan(corner)) < kThroughWall; }));
    }

    void name(RoomId room, const Product& space) {
        for (const RoomTagId id : m_building[room].tags) {
            m_plan.modify(id, [&](RoomTag& tag) { tag.name += (tag.name.empty() ? "" : " / ") + space.name; });
        }
    }

private:
    /// A placement that is the storey's own does not tell which room is meant.
    bool hasOwnPlace(const Product& space) const {
        const Vec2 origin = space.storey ? onPlan(Vec3(m_products[*space.storey].placement[3])) : Vec2();
        return space.entity[5] && glm::distance(onPlan(Vec3(space.placement[3])), origin) >= kWellInside;
    }

    std::optional<RoomId> roomRound(const Product& space, Vec3 place) const {
        const Vec2 point = onPlan(place);
        const std::optional<RoomId> room = m_building.roomAt(m_levels.holding(space, place.y), point);
        return room && distanceToBoundary(m_building[*room].clear.outline, point) > kWellInside ? room : std::nullopt;
    }

    std::vector<RoomId> roomsAt(const Product& member, const Product& space) const {
        if (member.body.empty()) {
            return {};
        }
        const LevelId level =
            m_levels.twinFor(space, m_levels.stated(space).value_or(m_levels.holding(member, member.bounds.low.y)));
        const Vec2 middle = onPlan(member.bounds.centre());
        const std::vector<RoomId> near = m_building.within<Room>(member.bounds.grown(kThroughWall).column(), level);
        if (member.kind == Kind::Wall) {
            std::vector<Polygon> reach;
            for (const Region& region : shadowOf(member.body)) {
                append(reach, ringsOf(shrunk(region, -kWellInside)));
            }
            return filtered(near, [&](RoomId room) {
                return areaOf(sharedBy(m_building[room].clear.rings(), reach)) > kWellInside * kStep;
            });
        }
        const bool isInWall = member.kind == Kind::Door || member.kind == Kind::Window;
        return filtered(near, [&](RoomId room) {
            const Region& clear = m_building[room].clear;
            return isInWall ? distanceTo(clear.outline, middle) < kThroughWall : clear.contains(middle);
        });
    }

    std::optional<RoomId> onlyUnnamed(const std::vector<RoomId>& rooms) const {
        const std::vector<RoomId> unnamed = filtered(rooms, [&](RoomId room) {
            return std::ranges::all_of(m_building[room].tags, [&](RoomTagId tag) { return m_plan[tag].name.empty(); });
        });
        return unnamed.size() == 1 ? std::optional(unnamed[0]) : std::nullopt;
    }

    Plan& m_plan;
    const Building& m_building;
    const Levels& m_levels;
    const std::vector<Product>& m_products;
};

}  // namespace

void addNamesOfShapelessSpaces(Plan& plan, const Building& building, const Levels& levels,
                               const std::vector<Product>& products, Report& report) {
    std::vector<const Product*> pending;
    for (const Product& space : products) {
        if (space.kind == Kind::Space && space.body.empty() && !space.name.empty()) {
            pending.push_back(&space);
        }
    }
    SpaceFinder finder(plan, building, levels, products);
    // The surest evidence goes first, since each name leaves fewer rooms for the rest to choose from.
    const auto nameBy = [&](std::optional<RoomId> (SpaceFinder::*find)(const Product&) const) {
        return std::erase_if(pending, [&](const Product* space) {
            const std::optional<RoomId> room = (finder.*find)(*space);
            if (room) {
                finder.name(*room, *space);
            }
            return room.has_value();
        });
    };
    nameBy(&SpaceFinder::byBox);
    nameBy(&SpaceFinder::byMembers);
    nameBy(&SpaceFinder::byPlacement);
    nameBy(&SpaceFinder::byMembers);
    while (const std::size_t named = nameBy(&SpaceFinder::byCorner)) {
        report.tally(NoticeKind::Guess, named,
                     "Named %n room after a space that has no shape and is placed at its edge.",
                     "Named %n rooms after spaces that have no shape and are placed at their edges.");
    }
    report.tally(NoticeKind::Omission, pending.size(),
                 "Left out the name of %n space that has no shape and lies in no room.",
                 "Left out the names of %n spaces that have no shape and lie in no room.");
}

}  // namespace clearspan::ifc
