#include "core/io/import/rooms.h"
#include <algorithm>
#include <map>
#include <set>
#include "core/base/parallel.h"
#include "core/base/phrase.h"
#include "core/derive/building.h"
#include "core/geometry/spatial_index.h"

namespace clearspan {
namespace {

/// A drawn edge this near a wall or another edge was meant to be on it.
constexpr double kSloppiness = 0.04;
/// How far a separator reaches into what it ends on.
constexpr double kGrip = 0.002;
/// The share of a room that must be drawn over to count as all of it.
constexpr double kMostOfIt = 0.85;

struct DrawnRoom {
    SourceRoom room;
    Vec2 inside{};  // clear of walls
    double area = 0.0;
};

/// The drawn rooms of one level, largest first.
class DrawnRooms {
public:
    explicit DrawnRooms(std::vector<DrawnRoom> rooms = {}) : m_rooms(std::move(rooms)) {
        for (std::size_t i = 0; i < m_rooms.size(); ++i) {
            m_index.set(i, Bounds::of(m_rooms[i].room.outline));
        }
    }

    const std::vector<DrawnRoom>& all() const { return m_rooms; }
    std::vector<DrawnRoom> near(const Room& room) const {
        return mapped<DrawnRoom>(m_index.within(Bounds::of(room.clear.outline)),
                                 [&](SpatialIndex::Key key) { return m_rooms[key]; });
    }

private:
    std::vector<DrawnRoom> m_rooms;
    SpatialIndex m_index;
};

std::vector<Polygon> wallFacetsNear(const Plan& plan, const Building& building, LevelId level, const Polygon& outline) {
    std::vector<Polygon> facets;
    for (const WallId wall : building.wallsOver(level, Bounds::of(outline).grown(kSloppiness))) {
        // A lintel or an upper course bounds no room.
        if (plan[wall].base == 0.0) {
            append(facets, building.footprint(wall).facets);
        }
    }
    return facets;
}

/// Largest first. Those that lie wholly under walls, such as door thresholds, have no area.
std::vector<DrawnRoom> locate(const Plan& plan, const Building& building, LevelId level,
                              const std::vector<SourceRoom>& rooms) {
    const std::vector<Polygon> voids = mapped<Polygon>(filtered(rooms, &SourceRoom::isVoid), &SourceRoom::outline);
    std::vector<DrawnRoom> drawn = mapInParallel(rooms, [&](const SourceRoom& room) {
        DrawnRoom each{room};
        Polygon& outline = each.room.outline;
        if (signedArea(outline) < 0.0) {
            std::ranges::reverse(outline);
        }
        std::vector<Polygon> taken = wallFacetsNear(plan, building, level, outline);
        append(taken, room.isVoid ? std::vector<Polygon>{} : voids);
        const std::vector<Region> open =
            outline.size() < 3 ? std::vector<Region>{} : difference(Region{outline, room.holes}.rings(), taken);
        if (const auto largest = std::ranges::max_element(open, {}, &Region::area);
            largest != open.end() && isRoomSized(*largest)) {
            each.inside = interiorPoint(*largest);
            each.area = largest->area();
        }
        return each;
    });
    std::ranges::stable_sort(drawn, {}, [](const DrawnRoom& each) { return -each.area; });
    return drawn;
}

double shareCovered(const Room& room, const DrawnRooms& drawn, bool RoomTag::*surface) {
    std::vector<Polygon> covers;
    for (const DrawnRoom& each : drawn.near(room)) {
        if (each.room.tag.*surface && each.area > 0.0) {
            covers.push_back(each.room.outline);
        }
    }
    const double bare = areaOf(difference(room.clear.rings(), covers));
    return 1.0 - bare / room.clear.area();
}

/// Takes a separator's end from a barrier's margin into the barrier: straight on, or else with a short turn.
Vec2 anchorEnd(Plan& plan, LevelId level, const std::vector<Polygon>& barriers, const Line& onward) {
    std::optional<Vec2> nearest;
    for (const Polygon& barrier : barriers) {
        const std::optional<Interval> inside = crossing(barrier, onward);
        if (inside && inside->length() > 0.0 && inside->overlap({0.0, 3.0 * kSloppiness}) > 0.0) {
            return withoutNoise(onward.at(std::max(0.0, inside->from) + kGrip));
        }
        const Vec2 candidate = nearestOnBoundary(barrier, onward.point);
        nearest = nearest && glm::distance(*nearest, onward.point) <= glm::distance(candidate, onward.point)
                      ? nearest
                      : candidate;
    }
    const Vec2 end = withoutNoise(onward.point);
    if (nearest && glm::distance(*nearest, end) > kGrip) {
        plan.add(Separator{level, end, withoutNoise(*nearest + glm::normalize(*nearest - end) * kGrip)});
    }
    return end;
}

/// Walls that miss each other by a little let the room leak, though no edge of it is far from a wall.
void bridgeGaps(Plan& plan, LevelId level, const std::vector<Polygon>& facets) {
    for (std::size_t i = 0; i < facets.size(); ++i) {
        for (std::size_t j = 0; j < facets.size(); ++j) {
            const Vec2 corner =
                std::ranges::min(facets[i], {}, [&](Vec2 point) { return distanceTo(facets[j], point); });
            const Vec2 across = nearestOnBoundary(facets[j], corner) - corner;
            const Vec2 middle = corner + across / 2.0;
            if (i != j && Interval{kTouching, 2.0 * kSloppiness}.contains(glm::length(across)) &&
                std::ranges::none_of(facets, [&](const Polygon& facet) { return distanceTo(facet, middle) < kHair; })) {
                const Vec2 grip = glm::normalize(across) * kGrip;
                plan.add(Separator{level, withoutNoise(corner - grip), withoutNoise(corner + across + grip)});
            }
        }
    }
}

/// A drawn room needs separators if walls do not enclose it, if it shares its enclosure with a
/// larger room, or if it is a gallery whose floor stops short of the walls.
void addSeparators(Plan& plan, const Building& building, LevelId level, const DrawnRooms& drawn,
                   Neighbours neighbours) {
    const bool upstairs = plan[level].elevation > plan[plan.levelsUpward().front()].elevation;
    std::set<RoomId> entered;
    std::map<RoomId, std::string> claimed;
    for (const DrawnRoom& each : drawn.all()) {
        if (each.room.isVoid) {
            fence(plan, building, level, each.room.outline);
        }
        if (each.area == 0.0 || (!each.room.tag.hasFloor && each.room.tag.name.empty())) {
            continue;
        }
        const std::optional<RoomId> enclosure = building.roomAt(level, each.inside);
        const std::string& name = each.room.tag.name;
        const bool shared =
            enclosure && (neighbours == Neighbours::AlwaysApart
                              ? !entered.insert(*enclosure).second
                              : !name.empty() && claimed.try_emplace(*enclosure, name).first->second != name);
        if (!enclosure || shared ||
            (upstairs && shareCovered(building[*enclosure], drawn, &RoomTag::hasFloor) < kMostOfIt)) {
            fence(plan, building, level, each.room.outline);
        }
        if (!enclosure) {
            bridgeGaps(plan, level, wallFacetsNear(plan, building, level, each.room.outline));
        }
    }
}

/// The height that the room's walls rise to; empty if they slope or there are none.
std::optional<double> heightOfWalls(const Plan& plan, const Building& building, const Room& room) {
    std::optional<double> height;
    for (const WallId id : building.wallsOver(room.level, Bounds::of(room.clear.outline).grown(kSliver))) {
        const Wall& wall = plan[id];
        const CentreLine line = plan.centreLine(id);
        if (distanceTo(room.clear.outline, line.pointAt(line.length() / 2.0)) <= wall.thickness / 2.0 + kSliver) {
            if (wall.start.height != wall.finish.height) {
                return std::nullopt;
            }
            height = std::max(height.value_or(0.0), wall.start.height);
        }
    }
    return height;
}

/// The largest of the source's rooms that has a finish gives it.
void takeFinishes(RoomTag& tag, const RoomTag& source) {
    if (!tag.floorColour && !tag.floorTexture && source.hasFloor) {
        tag.floorColour = source.floorColour;
        tag.floorTexture = source.floorTexture;
    }
    if (!tag.ceilingColour && !tag.ceilingTexture && source.hasCeiling) {
        tag.ceilingColour = source.ceilingColour;
        tag.ceilingTexture = source.ceilingTexture;
    }
}

RoomTag surfacesOf(const Plan& plan, const Building& building, const Room& room, const DrawnRooms& drawn) {
    const std::vector<LevelId> levels = plan.levelsUpward();
    const Level& level = plan[room.level];
    const std::optional<double> walls = heightOfWalls(plan, building, room);
    RoomTag tag{.level = room.level, .point = room.middle};
    tag.hasFloor = drawn.all().empty() || level.elevation == plan[levels.front()].elevation ||
                   shareCovered(room, drawn, &RoomTag::hasFloor) > 0.5;
    tag.hasCeiling =
        drawn.all().empty() ? walls.value_or(0.0) > 1.8 : shareCovered(room, drawn, &RoomTag::hasCeiling) > kMostOfIt;
    std::optional<double> height =
        drawn.all().empty() && level.elevation == plan[levels.back()].elevation ? walls : std::nullopt;
    for (const DrawnRoom& each : drawn.near(room)) {
        if (each.room.tag.hasCeiling &&
            (contains(each.room.outline, room.middle) || (each.area > 0.0 && room.clear.contains(each.inside)))) {
            height = std::max(height, each.room.tag.ceilingHeight);
        }
    }
    tag.ceilingHeight = tag.hasCeiling && height != level.height ? height : std::nullopt;
    return tag;
}

}  // namespace

void fence(Plan& plan, const Building& building, LevelId level, const Polygon& outline) {
    std::vector<Polygon> barriers = wallFacetsNear(plan, building, level, outline);
    for (const SeparatorId id : plan.separatorsNear(level, Bounds::of(outline).grown(kSloppiness))) {
        const Vec2 run = plan[id].to - plan[id].from;
        barriers.push_back(rectangle(plan[id].from + run / 2.0, glm::normalize(run), glm::length(run), kHair));
    }
    std::vector<Polygon> margins;
    for (const Polygon& barrier : barriers) {
        for (Region& grown : shrunk({barrier, {}}, -kSloppiness)) {
            margins.push_back(std::move(grown.outline));
        }
    }
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 run = outline[(i + 1) % outline.size()] - outline[i];
        const double length = glm::length(run);
        const Line edge{outline[i], run / length};
        Intervals open = length > kTouching ? Intervals{{0.0, length}} : Intervals{};
        for (const Polygon& margin : margins) {
            const std::optional<Interval> covered = open.empty() ? std::nullopt : crossing(margin, edge);
            open = covered ? subtracted(open, *covered) : open;
        }
        for (const Interval part : open) {
            const Vec2 from =
                part.from > 0.0 ? anchorEnd(plan, level, barriers, {edge.at(part.from), -edge.direction}) : outline[i];
            const Vec2 to = part.to < length ? anchorEnd(plan, level, barriers, {edge.at(part.to), edge.direction})
                                             : outline[(i + 1) % outline.size()];
            if (glm::distance(from, to) > kHair) {
                plan.add(Separator{level, from, to});
            }
        }
    }
}

Building importRooms(Plan& plan, const std::vector<SourceRoom>& rooms, Report& report, Neighbours neighbours) {
    std::map<LevelId, std::vector<SourceRoom>> byLevel;
    for (const SourceRoom& room : rooms) {
        byLevel[room.tag.level].push_back(room);
    }
    plan.takeJournal();
    Building building(plan);
    std::map<LevelId, DrawnRooms> drawn;
    for (const LevelId level : plan.levelsUpward()) {
        drawn.try_emplace(level);
    }
    for (const auto& [level, onLevel] : byLevel) {
        report.step(term("Finding rooms"));
        drawn[level] = DrawnRooms(locate(plan, building, level, onLevel));
        addSeparators(plan, building, level, drawn[level], neighbours);
    }
    building.update(plan, plan.takeJournal());

    for (const auto& [level, onLevel] : drawn) {
        for (const DrawnRoom& each : onLevel.all()) {
            const bool isLost =
                !each.room.tag.name.empty() && (each.area == 0.0 || !building.roomAt(level, each.inside));
            report.tally(NoticeKind::Omission, isLost ? 1 : 0,
                         "Left out %n room that overlapped others or had no floor space.",
                         "Left out %n rooms that overlapped others or had no floor space.");
        }
    }
    std::vector<const Room*> found;
    found.reserve(building.rooms().size());
    for (const auto& [id, room] : building.rooms()) {
        found.push_back(&room);
    }
    const auto tagFor = [&](const Room* enclosure) {
        const Room& room = *enclosure;
        RoomTag tag = surfacesOf(plan, building, room, drawn.at(room.level));
        std::vector<std::string> names;
        for (const DrawnRoom& each : drawn.at(room.level).near(room)) {
            if (each.area > 0.0 && room.clear.contains(each.inside)) {
                takeFinishes(tag, each.room.tag);
                if (!each.room.tag.name.empty() && !holds(names, each.room.tag.name)) {
                    tag.name += (names.empty() ? "" : " / ") + each.room.tag.name;
                    names.push_back(each.room.tag.name);
                }
            }
        }
        tag.hasFloor =
            tag.hasFloor && std::ranges::none_of(drawn.at(room.level).near(room), [&](const DrawnRoom& each) {
                return each.room.isVoid && contains(each.room.outline, room.middle) &&
                       room.clear.area() < 1.5 * each.area;
            });
        tag.finish = tag.floorColour ? FloorFinish::Plain : FloorFinish::Boards;
        return tag;
    };
    for (const RoomTag& tag : mapInParallel(found, tagFor)) {
        plan.add(tag);
    }
    return building;
}

}  // namespace clearspan
