#include "tests/support/ifc_text.h"

#include <QByteArray>

namespace clearspan::test {

namespace {

std::string digits(double number) { return QByteArray::number(number, 'E', 15).toStdString(); }
std::string listOf(Vec3 numbers) {
    return "((" + digits(numbers.x) + "," + digits(numbers.y) + "," + digits(numbers.z) + "))";
}

}  // namespace

IfcText::IfcText(const std::string& unit) {
    add("IFCPROJECT('p',$,$,$,$,$,$,$," + add("IFCUNITASSIGNMENT((" + add(unit) + "))") + ")");
}

std::string IfcText::add(const std::string& entity) {
    std::string reference = "#" + std::to_string(++m_count);
    m_data += reference + "= " + entity + ";\n";
    return reference;
}

std::string IfcText::point(Vec3 at) { return add("IFCCARTESIANPOINT" + listOf(at)); }

std::string IfcText::axes(Vec3 origin, Vec3 z, Vec3 x) {
    return add("IFCAXIS2PLACEMENT3D(" + point(origin) + "," + add("IFCDIRECTION" + listOf(z)) + "," +
               add("IFCDIRECTION" + listOf(x)) + ")");
}

std::string IfcText::placement(Vec3 origin, double degrees, const std::string& within) {
    return add("IFCLOCALPLACEMENT(" + within + "," +
               axes(origin, {0.0, 0.0, 1.0}, {rotated({1.0, 0.0}, toRadians(degrees)), 0.0}) + ")");
}

std::string IfcText::polyline(const Polygon& points) {
    std::string list;
    for (const Vec2 each : points) {
        list += (list.empty() ? "" : ",") + point({each, 0.0});
    }
    return add("IFCPOLYLINE((" + list + "))");
}

std::string IfcText::extrusion(Polygon outline, Interval heights) {
    outline.push_back(outline.front());
    return add("IFCEXTRUDEDAREASOLID(" + add("IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$," + polyline(outline) + ")") + "," +
               axes({0.0, 0.0, heights.from}) + "," + add("IFCDIRECTION((0.,0.,1.))") + "," + digits(heights.length()) +
               ")");
}

std::string IfcText::block(Vec3 low, Vec3 high) {
    return extrusion({low, {high.x, low.y}, high, {low.x, high.y}}, {low.z, high.z});
}

std::string IfcText::clipped(const std::string& solid, Vec3 through, Vec3 upward) {
    return add("IFCBOOLEANCLIPPINGRESULT(.DIFFERENCE.," + solid + "," +
               add("IFCHALFSPACESOLID(" + add("IFCPLANE(" + axes(through, upward) + ")") + ",.F.)") + ")");
}

std::string IfcText::product(const std::string& type, const std::string& name, const std::string& body,
                             const std::string& place, const std::string& rest, const std::string& axis) {
    std::string shapes = add("IFCSHAPEREPRESENTATION($,'Body','SweptSolid',(" + body + "))");
    shapes += axis.empty() ? "" : "," + add("IFCSHAPEREPRESENTATION($,'Axis','Curve2D',(" + axis + "))");
    return add(type + "('id',$,'" + name + "',$,$," + place + "," +
               add("IFCPRODUCTDEFINITIONSHAPE($,$,(" + shapes + "))") + "," + rest + ")");
}

std::string IfcText::storey(const std::string& name, double elevation) {
    return add("IFCBUILDINGSTOREY('id',$,'" + name + "',$,$," + placement({0.0, 0.0, elevation}) + ",$,$,.ELEMENT.,$)");
}

std::string IfcText::relate(const std::string& type, const std::string& first, const std::string& second) {
    return add(type + "('id',$,$,$," + first + "," + second + ")");
}

std::string IfcText::fourWalls(Interval heights, const std::string& place, double unitsPerMetre) {
    const auto wall = [&](Vec2 low, Vec2 high) {
        return product("IFCWALL", "",
                       block(Vec3(low, heights.from) * unitsPerMetre, Vec3(high, heights.to) * unitsPerMetre), place);
    };
    wall({-0.2, 3.0}, {4.2, 3.2});
    wall({-0.2, 0.0}, {0.0, 3.0});
    wall({4.0, 0.0}, {4.2, 3.0});
    return wall({-0.2, -0.2}, {4.2, 0.0});
}

std::string IfcText::file(const std::string& schema) const {
    return "ISO-10303-21;\nHEADER;\n/* it's; a comment */\nFILE_SCHEMA(('" + schema + "'));\nENDSEC;\nDATA;\n" +
           m_data + "ENDSEC;\nEND-ISO-10303-21;\n";
}

}  // namespace clearspan::test
