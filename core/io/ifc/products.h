// The things that an IFC file describes, with their bodies and what the file relates them to.
#pragma once

#include <algorithm>
#include <map>
#include "core/geometry/bounds.h"
#include "core/geometry/region.h"
#include "core/io/ifc/geometry.h"
#include "core/model/kinds/wall.h"

namespace clearspan::ifc {

enum class Kind {
    Wall,
    Hole,
    Door,
    Window,
    Space,
    Divider,
    Storey,
    Slab,
    Covering,
    Roof,
    Stair,
    Beam,
    /// A rafter, a brace, a mullion or the like.
    Member,
    Column,
    Chimney,
    /// A pane or panel of a curtain wall.
    Panel,
    Furniture,
    Other
};

/// The property set in which an export says how its roofs, their walls, its members and its stairs were defined.
inline constexpr const char* kOwnProperties = "Clearspan_Definition";

/// Among those, what says that a product only repeats a part of another, and what a storey's rooms are and were.
inline constexpr const char* kRepeatProperty = "RepeatsAPart";
inline constexpr const char* kFinishesProperty = "Finishes";
inline constexpr const char* kFormerRoomsProperty = "FormerRooms";
inline constexpr const char* kProposalProperty = "Proposal";

/// Values of the property Status, which is in each kind of element's common set.
enum class Status { Unstated, Existing, Demolish, New };
inline constexpr std::array<const char*, 4> kStatusNames{"UNSET", "EXISTING", "DEMOLISH", "NEW"};

/// The building that a storey is a part of.
struct StoreyOwner {
    std::uint64_t id = 0;
    double height = 0.0;
};

struct Product {
    Value entity;
    Kind kind = Kind::Other;
    std::string name;
    Faces body;  // without its holes taken out
    Bounds bounds;
    Matrix placement{1.0};
    std::optional<double> elevation;  // as a storey states it
    StoreyOwner building;
    /// Somewhere in a space that has no outline.
    std::optional<Vec3> marker;
    /// Whether a space's quantities give it a net floor area.
    bool hasFloorArea = false;
    /// From the set kOwnProperties, by name.
    std::map<std::string, Value> own;
    /// The relations that join other walls to this one.
    std::vector<Value> connections;
    /// Every enumeration value of the product and of its type, run together.
    std::string traits;
    Value material;
    /// Indices of other products.
    std::vector<std::size_t> holes;
    std::vector<std::size_t> fillers;
    std::optional<std::size_t> storey;
    /// What a space contains, or is bounded by; or the parts of a curtain wall or a roof.
    std::vector<std::size_t> members;
    bool isPartOfStair = false;
    bool isPartOfGlazing = false;
    /// Linings and curtain walls are walls too.
    WallUse use = WallUse::Solid;
    /// A hole that has none of its own has that of its door or window.
    Status status = Status::Unstated;

    bool has(std::string_view trait) const { return traits.find(trait) != std::string::npos; }
    /// The product's colour, unless that is a grey, which programs give to whatever has no finish.
    std::optional<Colour> finish() const {
        const std::optional<Colour> colour = body.empty() ? std::nullopt : body[0].colour;
        const std::uint32_t rgb = colour.value_or(Colour{}).rgb;
        const auto [least, most] = std::minmax({rgb & 0xFFU, rgb >> 8U & 0xFFU, rgb >> 16U});
        return most - least > 12 ? colour : std::nullopt;
    }
};

/// A product whose body cannot be built is reported, and has none. A building in map coordinates is shifted towards the
/// origin.
std::vector<Product> readProducts(const StepFile& file, Geometry& geometry, Report& report);

/// Whether a plan can hold the point.
bool isWithinReach(Vec3 point);

/// Whether all that sticks out of the cover is too thin to matter, like what lies between an arc and its facets.
bool isCovered(const std::vector<Polygon>& rings, const std::vector<Polygon>& cover);

/// The body less its holes.
Faces cutBodyOf(const Product& product, const std::vector<Product>& products, Report& report);

}  // namespace clearspan::ifc
