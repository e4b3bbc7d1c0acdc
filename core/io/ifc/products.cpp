#include "core/io/ifc/products.h"

#include <array>
#include <functional>
#include <map>
#include <unordered_map>
#include <utility>
#include "core/error.h"
#include "core/phrase.h"

namespace clearspan::ifc {

namespace {

std::optional<Kind> kindOf(std::string_view type) {
    static const std::map<std::string_view, Kind> kKinds{{"IFCWALL", Kind::Wall},
                                                         {"IFCOPENINGELEMENT", Kind::Hole},
                                                         {"IFCOPENING", Kind::Hole},
                                                         {"IFCDOOR", Kind::Door},
                                                         {"IFCWINDOW", Kind::Window},
                                                         {"IFCSPACE", Kind::Space},
                                                         {"IFCBUILDINGSTOREY", Kind::Storey},
                                                         {"IFCSLAB", Kind::Slab},
                                                         {"IFCCOVERING", Kind::Covering},
                                                         {"IFCROOF", Kind::Roof},
                                                         {"IFCSTAIR", Kind::Stair},
                                                         {"IFCSTAIRFLIGHT", Kind::Stair},
                                                         {"IFCBEAM", Kind::Beam},
                                                         {"IFCMEMBER", Kind::Beam},
                                                         {"IFCFURNISHINGELEMENT", Kind::Furniture},
                                                         {"IFCFURNITURE", Kind::Furniture},
                                                         {"IFCSYSTEMFURNITUREELEMENT", Kind::Furniture},
                                                         {"IFCFLOWTERMINAL", Kind::Furniture},
                                                         {"IFCSANITARYTERMINAL", Kind::Furniture},
                                                         {"IFCELECTRICAPPLIANCE", Kind::Furniture},
                                                         {"IFCLIGHTFIXTURE", Kind::Furniture}};
    for (const std::string_view variant : {"STANDARDCASE", "ELEMENTEDCASE"}) {
        type.remove_suffix(type.ends_with(variant) ? variant.size() : 0);
    }
    const auto found = kKinds.find(type);
    return found != kKinds.end() ? std::optional(found->second) : std::nullopt;
}

/// Products of kinds that have no part of their own to play are known by their shape, and not from a list.
bool mayBeProduct(std::string_view type) {
    constexpr std::array<std::string_view, 24> kNever{
        "IFCCARTESIAN", "IFCPOLY",     "IFCFACE",        "IFCINDEXED",         "IFCDIRECTION",  "IFCAXIS",
        "IFCPROPERTY",  "IFCQUANTITY", "IFCREL",         "IFCSHAPE",           "IFCTRIANGUL",   "IFCCOLOUR",
        "IFCSTYLE",     "IFCLOCAL",    "IFCEDGE",        "IFCORIENTED",        "IFCVERTEX",     "IFCANNOTATION",
        "IFCGRID",      "IFCVIRTUAL",  "IFCSPATIALZONE", "IFCEXTERNALSPATIAL", "IFCSTRUCTURAL", "IFCDISTRIBUTIONPORT"};
    return std::ranges::none_of(kNever, [&](std::string_view start) { return type.starts_with(start); });
}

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

class Reader {
public:
    Reader(const StepFile& file, const Geometry& geometry, Report& report)
        : m_file(file), m_geometry(geometry), m_report(report) {}

    std::vector<Product> read() {
        const std::vector<Value> entities = m_file.all(mayBeProduct);
        for (std::size_t i = 0; i < entities.size(); ++i) {
            m_report.step(term("Building shapes"), i, entities.size());
            guarded([&] { add(entities[i]); });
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
        }
        return std::move(m_products);
    }

private:
    void guarded(const std::function<void()>& read) {
        try {
            read();
        } catch (const Error& error) {
            m_report.tally(1, "Left out %n shape or relation: %1.", "Left out %n shapes or relations: %1.",
                           error.what());
        }
    }

    void add(const Value& entity) {
        const std::optional<Kind> kind = kindOf(entity.type());
        if (!kind && !entity[6].is("IFCPRODUCTDEFINITIONSHAPE")) {
            return;
        }
        if (entity.is("IFCSITE") || entity.is("IFCGEOGRAPHICELEMENT") || entity.is("IFCBUILDING")) {
            m_report.tally(1, "Left out %n shape of terrain or of a whole building.",
                           "Left out %n shapes of terrain or of whole buildings.");
            return;
        }
        const std::string longName = kind == Kind::Space || kind == Kind::Storey ? entity[7].text() : "";
        const bool isLong = !longName.empty() && (kind == Kind::Space || entity[2].text().empty());

        Product& product = m_products.emplace_back(Product{.entity = entity,
                                                           .kind = kind.value_or(Kind::Other),
                                                           .name = isLong ? longName : entity[2].text(),
                                                           .traits = traitsOf(entity)});
        m_byId[entity.id()] = m_products.size() - 1;
        product.placement = m_geometry.placementOf(entity);
        product.elevation = kind == Kind::Storey && entity[9] ? m_geometry.curves().length(entity[9]) : 0.0;
        product.body = m_geometry.bodyOf(entity);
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

    static void adopt(Product& whole, Product& part) {
        if (&whole == &part) {
            return;
        }
        if (whole.kind == Kind::Wall || whole.kind == Kind::Door || whole.kind == Kind::Window) {
            std::ranges::move(std::exchange(part.body, {}), std::back_inserter(whole.body));
        }
        part.isPartOfStair = whole.kind == Kind::Stair;
        if (whole.kind == Kind::Roof && part.kind != Kind::Window) {
            part.kind = Kind::Roof;
        }
        if (whole.kind == Kind::Roof || whole.kind == Kind::Slab) {
            part.holes.insert(part.holes.end(), whole.holes.begin(), whole.holes.end());
        }
    }

    const StepFile& m_file;
    const Geometry& m_geometry;
    Report& m_report;
    std::vector<Product> m_products;
    std::unordered_map<std::uint64_t, std::size_t> m_byId;
};

}  // namespace

std::vector<Product> readProducts(const StepFile& file, const Geometry& geometry, Report& report) {
    return Reader(file, geometry, report).read();
}

std::vector<Region> shadowOf(const Faces& faces) {
    std::vector<Polygon> shadows;
    for (const Face& face : faces) {
        Polygon shadow;
        std::ranges::transform(face.corners, std::back_inserter(shadow), onPlan);
        if (signedArea(shadow) < 0.0) {
            std::ranges::reverse(shadow);
        }
        if (signedArea(shadow) > 1e-8) {
            shadows.push_back(std::move(shadow));
        }
    }
    return difference(shadows, {});
}

Faces cutBodyOf(const Product& product, const std::vector<Product>& products, Report& report) {
    Faces body = product.body;
    for (const std::size_t hole : product.holes) {
        try {
            body = products[hole].bounds.overlaps(product.bounds) ? without(body, products[hole].body) : body;
        } catch (const Error& error) {
            report.tally(1, "Left out %n hole: %1.", "Left out %n holes: %1.", error.what());
        }
    }
    return body;
}

}  // namespace clearspan::ifc
