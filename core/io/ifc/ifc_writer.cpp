// A plan as an IFC4 building.
#include <algorithm>
#include <set>
#include "core/base/phrase.h"
#include "core/derive/box_place.h"
#include "core/derive/box_shape.h"
#include "core/derive/palette.h"
#include "core/io/export/numbers.h"
#include "core/io/identity.h"
#include "core/io/ifc/ifc.h"
#include "core/io/ifc/ifc_file.h"
#include "core/query/marks.h"
#include "core/query/subject.h"

namespace clearspan {
namespace {

using ifc::list;
using ifc::Place;
using ifc::real;
using ifc::text;
using ifc::Token;
using ifc::Tokens;

struct Storey {
    Token entity;
    Token placement;
    Place place;
    Tokens elements;
    Tokens spaces;
};

struct WrittenWall {
    Token entity;
    Place place;
};

/// What the attributes of every product start with.
struct Occurrence {
    std::string type;
    /// What its id is made from.
    std::string key;
    std::string name;
    Place place;
    Tokens representations;
};

class BuildingWriter {
public:
    BuildingWriter(const Plan& plan, const Building& building, const ExportScope& scope)
        : m_plan(plan),
          m_building(building),
          m_scope(scope),
          m_identity(identityOf(plan)),
          m_marks(marksOf(plan, building)),
          m_file(plan) {}

    std::string write(const std::string& project) {
        const Token building = addProject(project);
        Tokens storeys;
        for (const LevelId level : m_scope.level ? std::vector{*m_scope.level} : m_plan.levelsUpward()) {
            Storey& storey = m_storeys[level] = {.place = {kUp * m_plan[level].elevation}};
            storey.placement = m_file.placement(storey.place, m_ground, {});
            storey.entity = storeys.emplace_back(
                m_file.add("IFCBUILDINGSTOREY",
                           {globalId("level " + std::to_string(level.value)), "$", text(m_plan[level].name), "$", "$",
                            storey.placement, "$", "$", ".ELEMENT.", real(m_plan[level].elevation)}));
        }
        aggregate("building", building, storeys);
        forEach<Wall>([this](WallId id) { addWall(id); });
        addJoints();
        forEach<Separator>([this](SeparatorId id) { addSeparator(id); });
        forEach<Box>([this](BoxId id) { addBox(id); });
        for (const auto& [id, mark] : m_marks.rooms) {
            if (m_scope.takes(m_plan, m_building, ElementRef::of(id))) {
                addRoom(id);
            }
        }
        for (const auto& [level, storey] : m_storeys) {
            const std::string key = "level " + std::to_string(level.value);
            aggregate(key, storey.entity, storey.spaces);
            if (!storey.elements.empty()) {
                relate("IFCRELCONTAINEDINSPATIALSTRUCTURE", key, list(storey.elements), storey.entity);
            }
        }
        return m_file.finish(project);
    }

private:
    /// An id that is the same in every export of this plan, and in no other plan's.
    Token globalId(const std::string& key) const { return ifc::globalId(m_identity + " " + key); }

    template <class Element, class Add>
    void forEach(const Add& add) {
        for (const auto& [id, element] : m_plan.all<Element>()) {
            if (m_scope.takes(m_plan, m_building, ElementRef::of(id))) {
                add(id);
            }
        }
    }

    void relate(const std::string& type, const std::string& key, const Token& first, const Token& second) {
        m_file.add(type, {globalId(type + " " + key), "$", "$", "$", first, second});
    }
    void aggregate(const std::string& key, const Token& whole, const Tokens& parts) {
        if (!parts.empty()) {
            relate("IFCRELAGGREGATES", key, whole, list(parts));
        }
    }

    /// Returns the building.
    Token addProject(const std::string& name) {
        const Token model =
            m_file.add("IFCGEOMETRICREPRESENTATIONCONTEXT", {"$", "'Model'", "3", "1.E-06", m_file.axes({}), "$"});
        m_bodyContext = m_file.add("IFCGEOMETRICREPRESENTATIONSUBCONTEXT",
                                   {"'Body'", "'Model'", "*", "*", "*", "*", model, "$", ".MODEL_VIEW.", "$"});
        m_axisContext = m_file.add("IFCGEOMETRICREPRESENTATIONSUBCONTEXT",
                                   {"'Axis'", "'Model'", "*", "*", "*", "*", model, "$", ".GRAPH_VIEW.", "$"});
        m_footprintContext = m_file.add("IFCGEOMETRICREPRESENTATIONSUBCONTEXT",
                                        {"'FootPrint'", "'Model'", "*", "*", "*", "*", model, "$", ".PLAN_VIEW.", "$"});
        Tokens units;
        for (const auto& [kind, unit] : {std::pair(".LENGTHUNIT.", ".METRE."),
                                         {".AREAUNIT.", ".SQUARE_METRE."},
                                         {".VOLUMEUNIT.", ".CUBIC_METRE."},
                                         {".PLANEANGLEUNIT.", ".RADIAN."}}) {
            units.push_back(m_file.add("IFCSIUNIT", {"*", kind, "$", unit}));
        }
        const Token title = text(name.empty() ? phrase("Untitled") : name);
        const Token project = m_file.add("IFCPROJECT", {globalId("project"), "$", title, "$", "$", "$", "$",
                                                        list({model}), m_file.add("IFCUNITASSIGNMENT", {list(units)})});
        const Token origin = m_file.placement({}, "$", {});
        const Token site = m_file.add("IFCSITE", {globalId("site"), "$", text(phrase("Site")), "$", "$", origin, "$",
                                                  "$", ".ELEMENT.", "$", "$", "$", "$", "$"});
        m_ground = m_file.placement({}, origin, {});
        const Token building = m_file.add("IFCBUILDING", {globalId("building"), "$", title, "$", "$", m_ground, "$",
                                                          "$", ".ELEMENT.", "$", "$", "$"});
        aggregate("project", project, {site});
        aggregate("site", site, {building});
        return building;
    }

    Token bodyOf(const char* form, const Tokens& items) {
        return m_file.add("IFCSHAPEREPRESENTATION", {m_bodyContext, "'Body'", text(form), list(items)});
    }
    Tokens meshedBody(const Body& body, const Place& place) {
        const Tokens items = m_file.meshes(body, place);
        return items.empty() ? Tokens{} : Tokens{bodyOf("Tessellation", items)};
    }

    Token add(const Storey& storey, const Occurrence& product, const Tokens& more) {
        Tokens attributes{globalId(product.key),
                          "$",
                          text(product.name),
                          "$",
                          "$",
                          m_file.placement(product.place, storey.placement, storey.place),
                          product.representations.empty()
                              ? "$"
                              : m_file.add("IFCPRODUCTDEFINITIONSHAPE", {"$", "$", list(product.representations)})};
        append(attributes, more);
        return m_file.add(product.type, attributes);
    }
    Token addElement(LevelId level, const Occurrence& product, const Tokens& more) {
        Storey& storey = m_storeys.at(level);
        return storey.elements.emplace_back(add(storey, product, more));
    }

    void addWall(WallId id) {
        const Wall& wall = m_plan[id];
        const CentreLine line = m_plan.centreLine(id);
        const Slope top = m_plan.topOf(id);
        const std::string key = "wall " + std::to_string(id.value);
        const Place place{atHeight(line.start(), m_plan[wall.level].elevation), line.chordDirection()};
        const std::vector<Polygon>& facets = m_building.footprint(id).facets;
        Tokens items;
        for (const Region& region : difference(facets, {})) {
            const double highest =
                top.at(std::ranges::max(region.outline, {}, [&](Vec2 corner) { return top.at(corner); }));
            const Token solid =
                m_file.extrusion(region, {heightsOf(m_plan, id).from, highest + (top.isLevel() ? 0.0 : 0.01)}, place);
            items.push_back(m_file.paint(top.isLevel() ? solid : m_file.cutUnder(solid, top, place),
                                         wall.left.colour.value_or(palette::kPlaster)));
        }
        Tokens representations{m_file.add(
            "IFCSHAPEREPRESENTATION", {m_axisContext, "'Axis'", "'Curve2D'",
                                       list({m_file.curve({{line.start(), line.end(), 0.0, wall.bulge}}, place)})})};
        if (!items.empty()) {
            representations.push_back(bodyOf(top.isLevel() ? "SweptSolid" : "Clipping", items));
        }
        const Token entity =
            addElement(wall.level, {"IFCWALL", key, phrase("Wall %1", id.value), place, representations}, {"$", "$"});
        m_walls[id] = {entity, place};
        const Token material = m_file.shared("IFCMATERIAL", {wall.framing ? "'Stud wall'" : "'Wall'", "$", "$"});
        const Token layers = m_file.shared(
            "IFCMATERIALLAYERSET",
            {list({m_file.shared("IFCMATERIALLAYER", {material, real(wall.thickness), "$", "$", "$", "$", "$"})}), "$",
             "$"});
        relate("IFCRELASSOCIATESMATERIAL", key, list({entity}),
               m_file.add("IFCMATERIALLAYERSETUSAGE",
                          {layers, ".AXIS2.", ".POSITIVE.", real(-wall.thickness / 2.0), "$"}));

        std::vector<OpeningId> openings = m_plan.openingsIn(id);
        for (const OpeningId other : m_building.within<Opening>(m_building.boundsOf(id))) {
            if (m_plan[other].wall != id) {
                const OpeningPlace hole = placeOf(m_plan, other);
                if (cuts(m_plan, other, hole, id) && hole.heights.overlap(heightsOf(m_plan, id)) > kTolerance &&
                    std::ranges::any_of(facets, [&](const Polygon& facet) {
                        return penetration(facet, hole.cutOutline()) >= kTolerance;
                    })) {
                    openings.push_back(other);
                }
            }
        }
        for (const OpeningId opening : openings) {
            addOpening(opening, id, entity);
        }
    }

    /// A connection is between two walls, so at each joint the first wall is connected to each of the others.
    void addJoints() {
        for (const auto& [id, joint] : m_plan.all<Joint>()) {
            std::vector<WallId> walls = m_plan.wallsAt(id);
            std::erase_if(walls, [&](WallId wall) { return !m_walls.contains(wall); });
            const auto endOf = [&, which = id](WallId wall) {
                return m_plan[wall].endOn(which) == End::Start ? ".ATSTART." : ".ATEND.";
            };
            for (std::size_t i = 1; i < walls.size(); ++i) {
                const WrittenWall& first = m_walls.at(walls[0]);
                const Vec3 point = first.place.local(atHeight(joint.position, first.place.origin.y));
                const Token where = m_file.shared(
                    "IFCCONNECTIONPOINTGEOMETRY",
                    {m_file.shared("IFCCARTESIANPOINT", {list({real(point.x), real(point.y), real(0.0)})}), "$"});
                m_file.add("IFCRELCONNECTSPATHELEMENTS",
                           {globalId("joint " + std::to_string(id.value) + " to " + std::to_string(walls[i].value)),
                            "$", "$", "$", where, first.entity, m_walls.at(walls[i]).entity, "()", "()",
                            endOf(walls[i]), endOf(walls[0])});
            }
        }
    }

    void addSeparator(SeparatorId id) {
        const Separator& separator = m_plan[id];
        const Place place{atHeight(separator.from, m_plan[separator.level].elevation)};
        const Token line =
            m_file.add("IFCSHAPEREPRESENTATION", {m_footprintContext, "'FootPrint'", "'Curve2D'",
                                                  list({m_file.curve({{separator.from, separator.to}}, place)})});
        addElement(separator.level, {"IFCVIRTUALELEMENT", "separator " + std::to_string(id.value), "", place, {line}},
                   {"$"});
    }

    /// An IFC opening voids one wall only, so each wall that it cuts gets its own, and its host's is filled.
    void addOpening(OpeningId id, WallId cut, const Token& wall) {
        const Opening& opening = m_plan[id];
        const OpeningPlace hole = placeOf(m_plan, id);
        const LevelId level = m_plan[cut].level;
        const bool isHost = opening.wall == cut;
        const std::string key =
            "opening " + std::to_string(id.value) + (isHost ? "" : " in " + std::to_string(cut.value));
        // A door opens towards its y axis, and a left-hung one has its hinge at its origin.
        const Vec2 swing = leftOf(hole.along) * leftward(opening.swing);
        const Vec2 across = -leftOf(swing);
        const Place place{
            atHeight(hole.centre - across * (hole.width / 2.0) - swing * (hole.depth / 2.0), hole.heights.from),
            across};
        // As in the plan, it reaches past the host's faces and takes in a lining, which is cut right through.
        const double reach = isHost ? 0.0 : 2.0 * m_plan[cut].thickness;
        const Token space = m_file.extrusion(
            {rectangle(hole.centre, hole.along, hole.width, hole.depth + 0.04 + reach), {}}, hole.heights, place);
        const Token entity =
            add(m_storeys.at(level), {"IFCOPENINGELEMENT", key, opening.name, place, {bodyOf("SweptSolid", {space})}},
                {"$", ".OPENING."});
        relate("IFCRELVOIDSELEMENT", key, wall, entity);
        if (!isHost || opening.kind == OpeningKind::Passage) {
            return;
        }
        const bool isDoor = opening.kind == OpeningKind::Door;
        const std::size_t leaves = swingsOf(m_plan, id).size();
        const bool isLeftHung = (opening.hinge == End::Start) == (glm::dot(across, hole.along) > 0.0);
        const Token filler = addElement(level,
                                        {isDoor ? "IFCDOOR" : "IFCWINDOW", "filler " + std::to_string(id.value),
                                         opening.name, place, meshedBody(openingBody(m_plan, id, 0.0), place)},
                                        {text(m_marks.byElement.at(ElementRef::of(id))), real(opening.height),
                                         real(opening.width), isDoor ? ".DOOR." : ".WINDOW.",
                                         leaves == 0   ? "$"
                                         : leaves == 2 ? ".DOUBLE_DOOR_SINGLE_SWING."
                                         : isLeftHung  ? ".SINGLE_SWING_LEFT."
                                                       : ".SINGLE_SWING_RIGHT.",
                                         "$"});
        relate("IFCRELFILLSELEMENT", key, entity, filler);
    }

    void addBox(BoxId id) {
        const Box& box = m_plan[id];
        const Frame frame = blockOf(m_plan, id).frame;
        const Place place{frame.origin, rotated({1.0, 0.0}, toRadians(frame.rotation().angle))};
        Tokens body = meshedBody(*m_building.bodyOf(id), place);
        if (body.empty() && isStair(box)) {
            // A stair that cannot be seen is there to make a hole in a floor, and must still account for that hole.
            const Prism space = envelopeOf(m_plan, id);
            const Token solid = m_file.extrusion({space.outline, {}}, {space.bottom, space.top.height}, place);
            body = {bodyOf("SweptSolid", {m_file.paint(solid, palette::kGlass, 0.0)})};
        }
        const char* type = isStair(box)              ? "IFCSTAIR"
                           : box.use == BoxUse::Roof ? "IFCROOF"
                           : isBuiltIn(m_plan, id)   ? "IFCBUILDINGELEMENTPROXY"
                                                     : "IFCFURNITURE";
        if (!body.empty()) {
            addElement(
                box.level,
                {type, "box " + std::to_string(id.value), titleOf(m_plan, m_building, ElementRef::of(id)), place, body},
                {"$", "$"});
        }
    }

    /// A room has no id of its own. It goes by a side of its oldest wall.
    std::string keyOf(const Room& room) {
        std::string key = "room";
        for (const WallId wall : m_building.wallsOver(room.level, Bounds::of(room.clear.outline).grown(kSliver))) {
            const CentreLine line = m_plan.centreLine(wall);
            for (const Side side : {Side::Left, Side::Right}) {
                if (key == "room" &&
                    room.clear.contains(
                        line.pointAt(line.length() / 2.0, leftward(side) * (m_plan[wall].thickness / 2.0 + kSliver)))) {
                    key += (side == Side::Left ? " left of " : " right of ") + std::to_string(wall.value);
                }
            }
        }
        while (!m_roomKeys.insert(key).second) {
            key += "+";
        }
        return key;
    }

    void addRoom(RoomId id) {
        const Room& room = m_building[id];
        const std::string key = keyOf(room);
        const Place place{atHeight(room.clear.outline[0], room.floor)};
        const double top = room.ceiling.value_or(room.floor + m_plan[room.level].height);
        Storey& storey = m_storeys.at(room.level);
        const Token space = storey.spaces.emplace_back(
            add(storey,
                {"IFCSPACE",
                 key,
                 room.name,
                 place,
                 {bodyOf("SweptSolid", {m_file.extrusion(room.clear, {room.floor, top}, place)})}},
                {text(room.name), ".ELEMENT.", ".SPACE.", "$"}));
        const Token area = m_file.add("IFCQUANTITYAREA", {room.hasFloor ? "'NetFloorArea'" : "'GrossFloorArea'", "$",
                                                          "$", decimal(room.floorArea, 6), "$"});
        relate("IFCRELDEFINESBYPROPERTIES", key, list({space}),
               m_file.add("IFCELEMENTQUANTITY", {globalId("quantities of " + key), "$", "'Qto_SpaceBaseQuantities'",
                                                 "$", "$", list({area})}));
        for (const bool isFloor : {true, false}) {
            std::vector<Polygon> triangles;
            const Solid* last = nullptr;
            for (const Solid& solid : m_building.bodyOf(id)->solids) {
                if (solid.role == (isFloor ? Role::Floor : Role::Ceiling) &&
                    solid.prism.top.height > solid.prism.bottom) {
                    triangles.push_back(solid.prism.outline);
                    last = &solid;
                }
            }
            Tokens items;
            for (const Region& region : difference(triangles, {})) {
                items.push_back(m_file.paint(
                    m_file.extrusion(region, {last->prism.bottom, last->prism.top.height}, place), last->paint.top));
            }
            if (!items.empty()) {
                addElement(room.level,
                           {isFloor ? "IFCSLAB" : "IFCCOVERING",
                            (isFloor ? "floor of " : "ceiling of ") + key,
                            room.titleOf(isFloor ? Role::Floor : Role::Ceiling),
                            place,
                            {bodyOf("SweptSolid", items)}},
                           {"$", isFloor ? ".FLOOR." : ".CEILING."});
            }
        }
    }

    const Plan& m_plan;
    const Building& m_building;
    const ExportScope& m_scope;
    std::string m_identity;
    Marks m_marks;
    ifc::File m_file;
    Token m_bodyContext;
    Token m_axisContext;
    Token m_footprintContext;
    Token m_ground;
    std::map<WallId, WrittenWall> m_walls;
    std::map<LevelId, Storey> m_storeys;
    std::set<std::string> m_roomKeys;
};

}  // namespace

std::string writeIfc(const Plan& plan, const Building& building, const ExportScope& scope, const std::string& project) {
    return BuildingWriter(plan, building, scope).write(project);
}

}  // namespace clearspan
