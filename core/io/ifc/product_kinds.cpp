#include "core/io/ifc/product_kinds.h"

#include <array>
#include <map>
#include "core/io/ifc/faces.h"

namespace clearspan::ifc {

std::optional<Kind> kindOf(std::string_view type) {
    static const std::map<std::string_view, Kind> kKinds{{"IFCWALL", Kind::Wall},
                                                         {"IFCOPENINGELEMENT", Kind::Hole},
                                                         {"IFCOPENING", Kind::Hole},
                                                         {"IFCVOIDINGFEATURE", Kind::Hole},
                                                         {"IFCEARTHWORKSCUT", Kind::Hole},
                                                         {"IFCCHAMFEREDGEFEATURE", Kind::Hole},
                                                         {"IFCROUNDEDEDGEFEATURE", Kind::Hole},
                                                         {"IFCVIRTUALELEMENT", Kind::Divider},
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
                                                         {"IFCMEMBER", Kind::Member},
                                                         {"IFCCOLUMN", Kind::Column},
                                                         {"IFCCHIMNEY", Kind::Chimney},
                                                         {"IFCPLATE", Kind::Panel},
                                                         {"IFCCURTAINWALL", Kind::Wall},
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

bool mayBeProduct(std::string_view type) {
    constexpr std::array<std::string_view, 23> kNever{"IFCCARTESIAN",
                                                      "IFCPOLY",
                                                      "IFCFACE",
                                                      "IFCINDEXED",
                                                      "IFCDIRECTION",
                                                      "IFCAXIS",
                                                      "IFCPROPERTY",
                                                      "IFCQUANTITY",
                                                      "IFCREL",
                                                      "IFCSHAPE",
                                                      "IFCTRIANGUL",
                                                      "IFCCOLOUR",
                                                      "IFCSTYLE",
                                                      "IFCLOCAL",
                                                      "IFCEDGE",
                                                      "IFCORIENTED",
                                                      "IFCVERTEX",
                                                      "IFCANNOTATION",
                                                      "IFCGRID",
                                                      "IFCSPATIALZONE",
                                                      "IFCEXTERNALSPATIAL",
                                                      "IFCSTRUCTURAL",
                                                      "IFCDISTRIBUTIONPORT"};
    return std::ranges::none_of(kNever, [&](std::string_view start) { return type.starts_with(start); });
}

bool trims(const Product& hole, const Product& wall) {
    const bool slopes = std::ranges::any_of(hole.body, [](const Face& face) {
        return Interval{0.01, 0.9999}.contains(std::abs(glm::normalize(areaVectorOf(face.corners)).y));
    });
    const bool isOnEdge =
        hole.entity.type().ends_with("EDGEFEATURE") || hole.has("MITER ") || hole.has("CHAMFER ") || hole.has("EDGE ");
    return hole.fillers.empty() && (isOnEdge || (slopes && hole.bounds.high.y > wall.bounds.high.y - kSliver));
}

bool isLining(const Product& covering) {
    constexpr double kLowestLining = 0.3;
    constexpr double kThickestLining = 0.3;
    if (covering.has("CLADDING") && covering.material.is("IFCMATERIALLAYERSETUSAGE") &&
        covering.material[1].word() == "AXIS2") {
        return true;
    }
    if (covering.bounds.size().y < kLowestLining || covering.isPartOfStair ||
        std::ranges::any_of(std::array{"CEILING", "FLOORING", "ROOF", "WRAPPING", "SLEEVING", "MOLDING", "SKIRTING"},
                            [&](const char* trait) { return covering.has(trait); })) {
        return false;
    }
    const std::vector<Region> shadow = shadowOf(covering.body);
    double edges = 0.0;
    for (const Polygon& ring : ringsOf(shadow)) {
        edges += perimeter(ring);
    }
    return !shadow.empty() && 2.0 * areaOf(shadow) / edges < std::min(kThickestLining, covering.bounds.size().y / 3.0);
}

}  // namespace clearspan::ifc
