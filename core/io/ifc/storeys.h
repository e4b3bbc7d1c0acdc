// Levels from storeys, and the floors, ceilings and names of their rooms from slabs and spaces.
#pragma once

#include <map>
#include <set>
#include "core/derive/building.h"
#include "core/io/ifc/products.h"
#include "core/io/import/rooms.h"
#include "core/model/plan.h"

namespace clearspan::ifc {

/// The highest level whose floor is no more than a step above that height; else the lowest.
LevelId levelHolding(const Plan& plan, double height);

class Storeys {
public:
    /// Adds the levels.
    Storeys(Plan& plan, const std::vector<Product>& products, Report& report);

    /// Whether people stand on the level, so that a wall which passes it is divided there.
    bool isFloor(LevelId level) const { return m_inhabited.contains(level); }
    /// Whether the product shows as the floor or ceiling of rooms, and so needs no shape.
    bool absorbs(std::size_t product) const { return m_plates.contains(product); }

    /// For when the walls and stairs are in the plan. What is left of the plates outside the rooms becomes shapes.
    void addRooms();

private:
    /// A flat slab or covering.
    struct Plate {
        enum class Use { Floor, Finish, Ceiling };
        Use use = Use::Floor;
        LevelId level;
        Interval heights;
        std::vector<Region> regions;
    };

    void addLevels();
    void findPlates();
    void sizeLevels();
    std::vector<SpatialIndex::Key> platesOver(const Room& room) const;
    std::vector<SourceRoom> sourceRooms() const;
    void describe(RoomTag& tag, const Room& room) const;
    /// Gives each level the ceiling height that most of its floor has.
    void adoptCeilings(const Building& building);
    void addRest(const Product& product, const Plate& plate, const Building& building);

    Plan& m_plan;
    const std::vector<Product>& m_products;
    Report& m_report;
    /// Both by the index of the product.
    std::map<std::size_t, Plate> m_plates;
    SpatialIndex m_plateIndex;
    std::set<LevelId> m_floored;
    std::set<LevelId> m_inhabited;
};

}  // namespace clearspan::ifc
