// Everything derived from a plan, kept current one change set at a time.
#pragma once

#include "core/derive/roof_geometry.h"
#include "core/derive/room_shape.h"
#include "core/derive/wall_frame.h"
#include "core/derive/wall_shape.h"

#include <set>
#include "core/base/progress.h"
#include "core/derive/rebuilt_areas.h"

namespace clearspan {

class Building {
public:
    Building() = default;
    explicit Building(const Plan& plan, const Progress& progress = {});

    /// Rebuilds what `changes` touched. `plan` already has them applied.
    void update(const Plan& plan, const ChangeSet& changes);

    /// How far a door stands open, from 0 to 1. It is part of the view and is not saved.
    double doorSwing(OpeningId door) const;
    void setDoorSwing(const Plan& plan, OpeningId door, double swing);

    /// Null for an element that is gone. Pointers last until the next update.
    const Body* bodyOf(ElementRef element) const;
    template <class Kind>
    const Body* bodyOf(Id<Kind> id) const {
        return bodyOf(ElementRef::of(id));
    }
    const Footprint& footprint(WallId wall) const { return m_footprints.at(wall.value); }
    /// The wall without its openings. Its top may be a roof's underside, and its foot that of a sunken floor.
    std::vector<Prism> shellOf(const Plan& plan, WallId wall) const;
    /// The plane of the wall's top, at the part of it that is nearest to the point.
    Slope topOf(const Plan& plan, WallId wall, Vec2 near) const;
    /// Empty for a wall that is not framed.
    std::optional<WallFrame> frameOf(const Plan& plan, WallId wall) const;
    const RoofGeometry& operator[](RoofId roof) const { return m_roofs.at(roof); }
    /// The roofs that may cover the plan area of `area` on that level.
    std::vector<const RoofGeometry*> roofsOver(const Plan& plan, LevelId level, const Bounds& area) const;
    Bounds boundsOf(ElementRef element) const { return m_index.boundsOf(element.key()); }
    template <class Kind>
    Bounds boundsOf(Id<Kind> id) const {
        return boundsOf(ElementRef::of(id));
    }
    Bounds bounds() const { return m_index.bounds(); }

    /// The part of `area` at heights where the level may have something. A search of it passes over the other storeys.
    Bounds partOn(LevelId level, Bounds area) const;
    std::vector<ElementRef> elementsWithin(const Bounds& area) const;
    /// The elements of one kind in the area, and with a `level`, only those on it.
    template <class Kind>
    std::vector<Id<Kind>> within(const Bounds& area, LevelId level = {}) const {
        std::vector<Id<Kind>> ids =
            idsAmong<Kind>(m_index.within(level ? partOn(level, area) : area, PlacedKinds::kIndexOf<Kind>));
        if (level && m_levelReach.size() > 1) {
            std::erase_if(ids, [&](Id<Kind> id) { return bodyOf(id)->level != level; });
        }
        return ids;
    }
    /// Those that are within `reach` of any of the areas, in order.
    template <class Kind>
    std::vector<Id<Kind>> withinAny(const std::vector<Bounds>& areas, double reach) const {
        return idsAmong<Kind>(m_index.withinAny(areas, reach, PlacedKinds::kIndexOf<Kind>));
    }
    std::vector<ElementRef> elementsWithinAny(const std::vector<Bounds>& areas, double reach) const {
        return mapped<ElementRef>(m_index.withinAny(areas, reach), ElementRef::fromKey);
    }
    std::vector<ElementRef> elementsAlong(Vec3 from, Vec3 to) const;
    /// To ask for some roles here is much quicker than to filter afterwards, since most solids are furniture.
    std::vector<const Solid*> solidsWithin(const Bounds& area, bool (*isWanted)(Role) = nullptr) const;
    /// The solids of every element whose bounds the segment touches.
    std::vector<const Solid*> solidsAlong(Vec3 from, Vec3 to) const;
    /// The walls of a level whose footprints may overlap the plan area of `area`.
    std::vector<WallId> wallsOver(LevelId level, const Bounds& area) const {
        return within<Wall>(area.column(), level);
    }

    const std::map<RoomId, Room>& rooms() const { return m_rooms; }
    const Room& operator[](RoomId room) const { return m_rooms.at(room); }
    std::optional<RoomId> roomAt(LevelId level, Vec2 point) const;
    /// Also finds the room for a point that is on one of its faces.
    std::optional<RoomId> roomNear(LevelId level, Vec2 point) const;
    /// The world height of that room's floor, or without one, of the level's.
    double floorAt(const Plan& plan, LevelId level, Vec2 point) const;

    /// Starts a record of the rooms that updates replace.
    void watchRooms();
    /// The rooms that there were at the start of that record and that have been rebuilt since, and those that have been
    /// built since.
    const std::vector<Room>& formerRooms() const { return m_formerRooms; }
    std::vector<const Room*> freshRooms() const;

    /// The elements that were built, rebuilt or removed since the last call, except openings that look as they did.
    std::set<ElementRef> takeRebuilt();
    const RebuiltAreas& rebuiltAreas() const { return m_rebuiltAreas; }

private:
    /// A room depends on nothing further away than this, and is rebuilt when anything nearer changes.
    static constexpr double kInfluence = 1e-3;
    static Bounds planBoundsOf(const Region& region) { return Bounds::of(region.outline).column(); }

    /// For each level, the plan area in which rooms may have changed.
    using RoomDamage = std::map<LevelId, Bounds>;

    /// A part of a level's plan, with the walls and separators in it.
    struct SearchWindow {
        Bounds area;
        std::vector<Polygon> barriers;
        /// What is open between them, once that has been worked out.
        std::optional<std::vector<Region>> spaces;
    };

    /// The rooms that a change may have altered, and where to look for those that replace them.
    struct RoomSearch {
        Bounds damage;
        std::vector<RoomId> rooms;
        /// Round the damage and those rooms.
        Bounds area;
        SearchWindow window;
    };

    /// A body and the space that it claims.
    struct Built {
        Body body;
        Bounds bounds;
        Built() = default;
        Built(Body shape, const Bounds& reserved);
    };

    template <class Kind>
    static std::vector<Id<Kind>> idsAmong(const std::vector<SpatialIndex::Key>& keys) {
        return mapped<Id<Kind>>(keys, [](SpatialIndex::Key key) { return Id<Kind>{ElementRef::fromKey(key).id}; });
    }

    void rebuildAll(const Plan& plan, const Progress& progress);
    /// Returns the walls that are edited or have another footprint.
    std::set<WallId> rebuildFootprints(const Plan& plan, const std::vector<WallId>& walls,
                                       const std::function<bool(WallId)>& isEdited, RoomDamage& damage);
    /// Those walls, the openings that changed, and what each of them cuts. Returns where the openings were and are.
    std::vector<Bounds> rebuildWallsAndOpenings(const Plan& plan, const ChangeSet& changes, std::set<WallId> walls,
                                                const Bounds& reroofed);
    /// The openings in other walls that those walls may have begun or ceased to line.
    std::set<OpeningId> openingsRelinedBy(const Plan& plan, const ChangeSet& changes,
                                          const std::set<WallId>& walls) const;
    void rebuildOpenings(const Plan& plan, const std::vector<OpeningId>& openings);
    void addWallsCutBy(const std::vector<OpeningId>& openings, std::set<WallId>& walls) const;
    void rebuildWalls(const Plan& plan, const std::vector<WallId>& walls);
    /// A frame may run on through several walls, which are rebuilt as one.
    void rebuildWallsWithFrames(const Plan& plan, std::set<WallId> walls);
    void storeShells(const Plan& plan, const std::vector<WallId>& walls);
    /// Empty for a wall that meets no roof and no sunken floor.
    std::optional<std::vector<Prism>> unusualShellOf(const Plan& plan, WallId wall) const;
    /// Adds the walls over that area that would now have another shell.
    void addWallsReshapedOver(const Plan& plan, const Bounds& area, std::set<WallId>& walls) const;
    /// Returns the area that those roofs covered or now cover.
    Bounds rebuildRoofs(const Plan& plan, const ChangeSet& changes, const RoomDamage& damage);
    void rebuildRoof(const Plan& plan, RoofId id);
    /// Skirting stops at doors, so it follows them.
    void refreshSkirtingOver(const Plan& plan, const std::vector<Bounds>& areas, RoomId before);
    /// Builds the floors and ceilings over that area again, in the outlines that the rooms have.
    void refreshRoomsOver(const Plan& plan, const Bounds& area, RoomId before);
    /// Carries walls and floors down beside the sunken floors that have come or gone.
    void followSunkenFloors(const Plan& plan);
    /// A floor frame shares the walls round it with the frames beyond them, and takes the place of their feet.
    void followFramedFloors(const Plan& plan);
    /// Removes those that the plan no longer has. `build` runs on several threads at once.
    template <class Element, class Build>
    void rebuild(const Plan& plan, const std::vector<Id<Element>>& ids, const Build& build);
    void rebuildBox(const Plan& plan, BoxId box, RoomDamage& damage);
    template <Flat Kind>
    void rebuildFlat(const Plan& plan, const std::vector<Id<Kind>>& ids);
    /// The spaces between walls follow from their footprints alone, so another thread finds them while `work` is done.
    /// `reshaped` are the walls that the index may still have where they were.
    std::map<LevelId, RoomSearch> findSpacesDuring(const Plan& plan, const RoomDamage& damage,
                                                   const std::set<WallId>& reshaped, const std::function<void()>& work);
    RoomSearch searchFor(const Plan& plan, LevelId level, const Bounds& damage,
                         const std::set<WallId>& reshaped = {}) const;
    void rebuildRooms(const Plan& plan, LevelId level, RoomSearch search);
    SearchWindow windowOn(const Plan& plan, LevelId level, const Bounds& area,
                          const std::set<WallId>& reshaped = {}) const;
    std::vector<Region> enclosuresAround(const Plan& plan, LevelId level, const Bounds& damage,
                                         SearchWindow window) const;
    bool isOutdoors(const Plan& plan, LevelId level, Vec2 point) const;
    RoomSetting settingOf(const Plan& plan, LevelId level, const Region& clear) const;
    /// The rings of the floors, and of the walls between them, that the room's ceiling would stick up out of.
    std::vector<Polygon> floorsPiercedBy(const Plan& plan, const Room& room) const;
    std::vector<Polygon> ceilingOverLowWalls(const Plan& plan, const Room& room) const;
    Built buildRoom(const Plan& plan, RoomId id, const Room& room, const RoomSetting& setting) const;
    void rebuildCeilingsUnder(const Plan& plan, LevelId level, const Bounds& area);
    void addRooms(const Plan& plan, LevelId level, const std::vector<Region>& enclosures);
    void noteIfSunken(const Plan& plan, RoomId id);
    void retireRoom(RoomId room);
    void store(ElementRef element, Built built);
    void remove(ElementRef element);

    std::unordered_map<std::uint64_t, Body> m_bodies;
    std::unordered_map<std::uint32_t, Footprint> m_footprints;
    std::map<RoomId, Room> m_rooms;
    std::map<RoofId, RoofGeometry> m_roofs;
    /// Only the unusual ones.
    std::unordered_map<std::uint32_t, std::vector<Prism>> m_shells;
    std::set<RoomId> m_sunkenRooms;
    /// Where one of those has come or gone during this update.
    std::vector<Bounds> m_sunkenDamage;
    /// The same for rooms whose floors are framed.
    std::vector<Bounds> m_framedFloorDamage;
    std::map<OpeningId, double> m_doorSwings;
    SpatialIndex m_index;
    /// Round all that each level has, or has had since everything was last built.
    std::map<LevelId, Bounds> m_levelReach;
    std::set<ElementRef> m_rebuilt;
    RebuiltAreas m_rebuiltAreas;
    std::uint32_t m_nextRoomId = 1;
    RoomId m_firstFreshRoom;
    std::vector<Room> m_formerRooms;
};

/// The wall's outline for drawings and reports, without what is buried in its neighbours.
Polygon wallOutline(const Building& building, WallId wall);

/// The walls whose ends may be cut differently: those that changed, and all that they meet.
std::set<WallId> wallsToRecut(const Plan& plan, const ChangeSet& changes);

}  // namespace clearspan
