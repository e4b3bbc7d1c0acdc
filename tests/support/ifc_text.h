// Writes small IFC files.
#pragma once

#include <string>
#include "core/geometry/polygon.h"

namespace clearspan::test {

/// Lengths are in the file's unit, with z up. Each function adds entities and returns a reference to the last.
class IfcText {
public:
    /// `unit` is the entity for the unit of length.
    explicit IfcText(const std::string& unit = "IFCSIUNIT(*,.LENGTHUNIT.,$,.METRE.)");

    std::string add(const std::string& entity);
    std::string point(Vec3 at);
    std::string axes(Vec3 origin, Vec3 z = {0.0, 0.0, 1.0}, Vec3 x = {1.0, 0.0, 0.0});
    std::string placement(Vec3 origin, double degrees = 0.0, const std::string& within = "$");
    std::string polyline(const Polygon& points);
    std::string extrusion(Polygon outline, Interval heights);
    std::string block(Vec3 low, Vec3 high);
    /// What is left under the plane.
    std::string clipped(const std::string& solid, Vec3 through, Vec3 upward);

    /// `rest` is what follows the representation.
    std::string product(const std::string& type, const std::string& name, const std::string& body,
                        const std::string& place = "$", const std::string& rest = "$", const std::string& axis = "");
    std::string storey(const std::string& name, double elevation);
    std::string relate(const std::string& type, const std::string& first, const std::string& second);
    /// 4 by 3 clear from the origin, 0.2 thick. Returns the one along the x axis.
    std::string fourWalls(Interval heights, const std::string& place = "$", double unitsPerMetre = 1.0);

    std::string file(const std::string& schema = "IFC4") const;

private:
    std::string m_data;
    int m_count = 0;
};

}  // namespace clearspan::test
