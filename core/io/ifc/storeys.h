// The floors, ceilings and names of rooms, from the slabs and spaces of the storeys.
#pragma once

#include <map>
#include <set>
#include "core/derive/building.h"
#include "core/io/ifc/stairs.h"
#include "core/io/import/rooms.h"
#include "core/model/plan.h"

namespace clearspan::ifc {

class Storeys {
public:
    /// Gives the levels their heights and the thickness of their floors.
    Storeys(Plan& plan, const Levels& levels, const std::vector<Product>& products, Report& report);

    /// Whether people stand on the level, so that a wall which passes it is divided there.
    bool isFloor(LevelId level) const { return m_inhabited.contains(level); }
    /// Whether the product shows as the floor or ceiling of rooms, and so needs no shape.
    bool absorbs(std::size_t product) const { return m_plates.contains(product); }

    /// For when the walls and stairs are in the plan. What is left of the plates outside the rooms becomes shapes.
    /// With `roomsAreSpaces`, each space is known to be just what the walls enclose.
    void addRooms(const std::vector<Stairway>& stairs, bool roomsAreSpaces);

private:
    /// A flat slab or covering.
    struct Plate {
        enum class Use { Floor, Finish, Ceiling };
        Use use = Use::Floor;
        LevelId level;
        Interval heights;
        std::vector<Region> regions;
    };

    void findPlates();
    void sizeLevels();
    std::vector<SpatialIndex::Key> platesOver(const Room& room) const;
    std::vector<SourceRoom> spaces() const;
    /// The parts of the room that have no floor.
    std::vector<Region> holesIn(const Room& room) const;
    /// Lets each stair make its own well, where that is just the hole that the floors have.
    void openWells(const std::vector<Stairway>& stairs, const Building& building);
    /// The holes in floors that are left, which become rooms of their own.
    std::vector<SourceRoom> voids(const Building& building) const;
    void describe(RoomTag& tag, const Room& room, const Building& building) const;
    /// Gives the rooms what spaces tell of them besides their outlines.
    void addFactsOfSpaces(const Building& building, bool roomsAreSpaces);
    std::optional<RoomId> roomMarkedBy(const Product& space, const Building& building) const;
    /// Gives each level the ceiling height that most of its floor has.
    void adoptCeilings(const Building& building);
    void addRest(const Product& product, const Plate& plate, const Building& building);

    Plan& m_plan;
    const Levels& m_levels;
    const std::vector<Product>& m_products;
    Report& m_report;
    /// Both maps are keyed by the index of the product.
    std::map<std::size_t, Plate> m_plates;
    SpatialIndex m_plateIndex;
    std::set<LevelId> m_floored;
    std::set<LevelId> m_inhabited;
};

}  // namespace clearspan::ifc
