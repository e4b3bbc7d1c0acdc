#include "core/io/ifc/products.h"

#include <functional>
#include <glm/ext/matrix_transform.hpp>
#include <map>
#include <unordered_map>
#include <utility>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/io/ifc/footprints.h"
#include "core/io/ifc/product_kinds.h"
#include "core/io/import/assembly.h"

namespace clearspan::ifc {

namespace {

std::string traitsOf(const Value& entity) {
    std::string traits;
    for (const Value& attribute : entity.items()) {
        traits.append(attribute.word()).push_back(' ');
    }
    return traits;
}

Value firstMaterialIn(const Value& value, int depth = 0) {
    if (!value || value.is("IFCMATERIAL") || depth > 4) {
        return value;
    }
    const std::string_view type = value.type();
    const Value& inner = value[type.starts_with("IFCMATERIALCONSTITUENT") || type == "IFCMATERIALPROFILESET" ||
                                       type == "IFCMATERIALPROFILE"
                                   ? 2
                                   : 0];
    return firstMaterialIn(inner.id() != 0 ? inner : inner[0], depth + 1);
}

/// The middle one of the walls, or else of the other things, so that a marker at the origin or a stray part has no say.
Vec2 whereaboutsOf(const std::vector<Product>& products) {
    std::vector<Vec2> walls;
    std::vector<Vec2> others;
    for (const Product& product : products) {
        const Vec2 place = onPlan(product.body.empty() ? Vec3(product.placement[3]) : product.body[0].corners[0]);
        if ((product.kind == Kind::Wall || !product.body.empty()) && glm::length(place) < 1e12) {
            (product.kind == Kind::Wall ? walls : others).push_back(place);
        }
    }
    std::vector<Vec2>& places = walls.empty() ? others : walls;
    std::ranges::sort(places, {}, [](Vec2 place) { return glm::length(place); });
    return places.empty() ? Vec2() : places[places.size() / 2];
}

class Reader {
public:
    Reader(const StepFile& file, Geometry& geometry, Report& report)
        : m_file(file), m_geometry(geometry), m_report(report) {}

    std::vector<Product> read() {
        const std::vector<Value> entities = m_file.all(mayBeProduct);
        for (std::size_t i = 0; i < entities.size(); ++i) {
            m_report.step(term("Building shapes"), i, entities.size());
            guarded([&] { add(entities[i]); });
        }
        outlineSpaces();
        bringNearOrigin();
        findStoreys();
        findProperties();
        findMembersOfSpaces();
        for (const Value& connection : m_file.all("IFCRELCONNECTSPATHELEMENTS")) {
            guarded([&] {
                if (Product* wall = productOf(connection[5])) {
                    wall->connections.push_back(connection);
                }
            });
        }
        relate("IFCRELDEFINESBYTYPE", 5, 4,
               [&](const Value& type, Product& product) { product.traits += traitsOf(type); });
        relate("IFCRELASSOCIATESMATERIAL", 5, 4,
               [&](const Value& material, Product& product) { dress(product, material); });
        relate("IFCRELVOIDSELEMENT", 5, 4, [&](const Value& hole, Product& host) { link(host.holes, hole); });
        relate("IFCRELFILLSELEMENT", 5, 4, [&](const Value& filler, Product& hole) { link(hole.fillers, filler); });
        relate("IFCRELAGGREGATES", 4, 5, [&](const Value& whole, Product& part) {
            if (m_byId.contains(whole.id())) {
                adopt(m_products[m_byId.at(whole.id())], part);
            }
        });
        for (Product& product : m_products) {
            product.bounds = boundsOf(product.body);
            if (product.status == Status::Unstated && product.fillers.size() == 1) {
                product.status = m_products[product.fillers[0]].status;
            }
            guarded([&] {
                if (product.kind == Kind::Covering && isLining(product)) {
                    product.kind = Kind::Wall;
                    product.use = WallUse::Lining;
                }
            });
        }
        for (Product& product : m_products) {
            if (product.kind == Kind::Wall) {
                trim(product);
            }
        }
        return std::move(m_products);
    }

private:
    void guarded(const std::function<void()>& read) {
        try {
            read();
        } catch (const Error& error) {
            m_report.tally(NoticeKind::Omission, 1, "Left out %n shape or relation: %1.",
                           "Left out %n shapes or relations: %1.", error.what());
        }
    }

    void add(const Value& entity) {
        const std::optional<Kind> kind = kindOf(entity.type());
        if (!kind && !entity[6].is("IFCPRODUCTDEFINITIONSHAPE")) {
            return;
        }
        if (entity.is("IFCSITE") || entity.is("IFCGEOGRAPHICELEMENT") || entity.is("IFCBUILDING")) {
            m_report.tally(NoticeKind::Omission, 1, "Left out %n shape of terrain or of a whole building.",
                           "Left out %n shapes of terrain or of whole buildings.");
            return;
        }
        const std::string longName = kind == Kind::Space || kind == Kind::Storey ? entity[7].text() : "";
        const bool isLong = !longName.empty() && (kind == Kind::Space || entity[2].text().empty());

        Product& product = m_products.emplace_back(Product{.entity = entity,
                                                           .kind = kind.value_or(Kind::Other),
                                                           .name = isLong ? longName : entity[2].text(),
                                                           .traits = traitsOf(entity)});
        product.use = entity.is("IFCCURTAINWALL") ? WallUse::Glazed : WallUse::Solid;
        m_byId[entity.id()] = m_products.size() - 1;
        product.placement = m_geometry.placementOf(entity);
        if (kind == Kind::Storey && entity[9]) {
            product.elevation = m_geometry.curves().length(entity[9]);
        }
        product.body = kind == Kind::Divider ? Faces{} : m_geometry.bodyOf(entity);
    }

    Product* productOf(const Value& entity) {
        const auto found = m_byId.find(entity.id());
        return found != m_byId.end() ? &m_products[found->second] : nullptr;
    }

    /// Gives each space that has no body a flat one, from its footprint or else from its boundaries.
    void outlineSpaces() {
        std::map<std::uint64_t, std::vector<Path>> boundaries;
        for (Product& space : m_products) {
            if (space.kind == Kind::Space && space.body.empty()) {
                guarded([&] {
                    space.body =
                        facesWithin(linesOf(space.entity, {"FOOTPRINT", "PLAN", "BODY", "SURFACE", ""}, m_geometry),
                                    InnerLoops::AreHoles);
                    space.marker = middleOfBox(space.entity, m_geometry);
                });
                if (space.body.empty()) {
                    boundaries.try_emplace(space.entity.id());
                }
            }
        }
        const auto isBoundary = [](std::string_view type) { return type.starts_with("IFCRELSPACEBOUNDARY"); };
        for (const Value& relation : boundaries.empty() ? std::vector<Value>{} : m_file.all(isBoundary)) {
            guarded([&] {
                if (const auto found = boundaries.find(relation[4].id()); found != boundaries.end()) {
                    append(found->second, linesOfBoundary(relation[4], relation[6], m_geometry));
                }
            });
        }
        for (const auto& [id, lines] : boundaries) {
            m_products[m_byId.at(id)].body = facesWithin(lines, InnerLoops::AreIgnored);
        }
    }

    void bringNearOrigin() {
        const Vec2 shift = shiftFor(whereaboutsOf(m_products));
        const Matrix move = glm::translate(Matrix(1.0), -atHeight(shift, 0.0));
        m_geometry.setShift(shift);
        reportShift(shift, m_report);
        for (Product& product : m_products) {
            if (shift != Vec2()) {
                product.placement = move * product.placement;
                product.body = placed(move, std::move(product.body));
                product.marker = product.marker ? std::optional(move * *product.marker) : std::nullopt;
            }
            guarded([&] {
                if (!std::ranges::all_of(product.body, [](const Face& face) {
                        return std::ranges::all_of(face.corners, isWithinReach);
                    })) {
                    product.body.clear();
                    throw Error(phrase("it lies over 1,000 km from the origin or 5 km from height zero"));
                }
            });
        }
    }

    /// Follows containment and aggregation upwards, to a product's storey and to a storey's building.
    void findStoreys() {
        std::unordered_map<std::uint64_t, Value> wholes;
        const auto note = [&](std::string_view type, std::size_t whole, std::size_t parts) {
            for (const Value& relation : m_file.all(type)) {
                guarded([&] {
                    for (const Value& part : relation[parts].items()) {
                        wholes.try_emplace(part.id(), relation[whole]);
                    }
                });
            }
        };
        note("IFCRELCONTAINEDINSPATIALSTRUCTURE", 5, 4);
        note("IFCRELAGGREGATES", 4, 5);
        for (Product& product : m_products) {
            guarded([&] {
                auto whole = wholes.find(product.entity.id());
                for (int depth = 0; whole != wholes.end() && depth < kDeepest; ++depth) {
                    const Value& entity = whole->second;
                    if (product.kind == Kind::Storey && entity.is("IFCBUILDING")) {
                        product.building = {entity.id(), m_geometry.placementOf(entity)[3].y};
                        return;
                    }
                    if (product.kind != Kind::Storey && entity.is("IFCBUILDINGSTOREY") &&
                        m_byId.contains(entity.id())) {
                        product.storey = m_byId.at(entity.id());
                        return;
                    }
                    whole = wholes.find(entity.id());
                }
            });
        }
    }

    void findProperties() {
        relate("IFCRELDEFINESBYPROPERTIES", 5, 4, [](const Value& set, Product& product) {
            if (set.is("IFCPROPERTYSET") && set[2].text() == kOwnProperties) {
                for (const Value& property : set[4].items()) {
                    product.own[property[0].text()] = property[2];
                }
            } else if (set.is("IFCPROPERTYSET") && set[2].label().ends_with("COMMON")) {
                for (const Value& property : set[4].items()) {
                    if (property[0].label() == "STATUS") {
                        // Some programs write a single value where the standard has a list.
                        const auto* const found = std::ranges::find(
                            kStatusNames,
                            (property.is("IFCPROPERTYENUMERATEDVALUE") ? property[2][0] : property[2]).label());
                        product.status = found != kStatusNames.end() ? static_cast<Status>(found - kStatusNames.begin())
                                                                     : Status::Unstated;
                    }
                }
            } else if (product.kind == Kind::Space && set.is("IFCELEMENTQUANTITY")) {
                product.hasFloorArea =
                    product.hasFloorArea || std::ranges::any_of(set[5].items(), [](const Value& quantity) {
                        return quantity[0].label() == "NETFLOORAREA";
                    });
            }
        });
    }

    void findMembersOfSpaces() {
        const auto note = [&](const Value& place, Product& member) {
            if (Product* space = productOf(place); space != nullptr && space->kind == Kind::Space) {
                link(space->members, member.entity);
            }
        };
        relate("IFCRELCONTAINEDINSPATIALSTRUCTURE", 5, 4, note);
        if (std::ranges::any_of(m_products,
                                [](const Product& each) { return each.kind == Kind::Space && each.body.empty(); })) {
            for (const char* type :
                 {"IFCRELSPACEBOUNDARY", "IFCRELSPACEBOUNDARY1STLEVEL", "IFCRELSPACEBOUNDARY2NDLEVEL"}) {
                relate(type, 4, 5, note);
            }
        }
    }

    void trim(Product& wall) {
        std::erase_if(wall.holes, [&](std::size_t index) {
            const Product& hole = m_products[index];
            if (wall.body.empty() || hole.body.empty() || !trims(hole, wall)) {
                return false;
            }
            guarded([&] { wall.body = without(wall.body, hole.body); });
            return true;
        });
        wall.bounds = boundsOf(wall.body);
    }

    /// Calls `visit` with attribute `one` of each such relation, and each product in its attribute `many`.
    void relate(std::string_view type, std::size_t one, std::size_t many,
                const std::function<void(const Value&, Product&)>& visit) {
        for (const Value& relation : m_file.all(type)) {
            guarded([&] {
                for (const Value& each :
                     relation[many].id() != 0 ? std::vector{relation[many]} : relation[many].items()) {
                    if (m_byId.contains(each.id())) {
                        visit(relation[one], m_products[m_byId.at(each.id())]);
                    }
                }
            });
        }
    }

    void link(std::vector<std::size_t>& indices, const Value& other) const {
        if (m_byId.contains(other.id())) {
            indices.push_back(m_byId.at(other.id()));
        }
    }

    void dress(Product& product, const Value& material) const {
        product.material = material;
        const Face* look = m_geometry.lookOfMaterial(firstMaterialIn(material));
        for (Face& face : product.body) {
            if (!face.colour && look != nullptr) {
                face = {std::move(face.corners), look->colour, look->opacity};
            }
        }
    }

    void adopt(Product& whole, Product& part) const {
        if (&whole == &part) {
            return;
        }
        if (whole.use == WallUse::Glazed) {
            link(whole.members, part.entity);
            part.isPartOfGlazing = true;
        } else if (whole.kind == Kind::Wall || whole.kind == Kind::Door || whole.kind == Kind::Window) {
            append(whole.body, std::exchange(part.body, {}));
            append(whole.holes, std::exchange(part.holes, {}));
        } else {
            append(part.holes, whole.holes);
        }
        part.isPartOfStair = whole.kind == Kind::Stair;
        part.status = part.status == Status::Unstated ? whole.status : part.status;
        if (whole.kind == Kind::Roof) {
            link(whole.members, part.entity);
        }
        if (whole.kind == Kind::Roof && part.kind != Kind::Window) {
            part.kind = Kind::Roof;
        } else if (part.kind == Kind::Other && (whole.kind == Kind::Column || whole.kind == Kind::Beam ||
                                                whole.kind == Kind::Chimney || whole.kind == Kind::Slab)) {
            part.kind = whole.kind;
        }
    }

    const StepFile& m_file;
    Geometry& m_geometry;
    Report& m_report;
    std::vector<Product> m_products;
    std::unordered_map<std::uint64_t, std::size_t> m_byId;
};

}  // namespace

std::vector<Product> readProducts(const StepFile& file, Geometry& geometry, Report& report) {
    return Reader(file, geometry, report).read();
}

bool isWithinReach(Vec3 point) { return glm::length(point) <= 1e6 && std::abs(point.y) < 5e3; }

bool isCovered(const std::vector<Polygon>& rings, const std::vector<Polygon>& cover) {
    constexpr double kHalfASliver = 4e-4;
    return std::ranges::all_of(difference(rings, cover),
                               [](const Region& rest) { return shrunk(rest, kHalfASliver).empty(); });
}

Faces cutBodyOf(const Product& product, const std::vector<Product>& products, Report& report) {
    Faces body = product.body;
    for (const std::size_t hole : product.holes) {
        try {
            body = products[hole].bounds.overlaps(product.bounds) ? without(body, products[hole].body) : body;
        } catch (const Error& error) {
            report.tally(NoticeKind::Omission, 1, "Left out %n hole: %1.", "Left out %n holes: %1.", error.what());
        }
    }
    return body;
}

}  // namespace clearspan::ifc
