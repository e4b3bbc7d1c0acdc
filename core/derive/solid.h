// The derived solids that are drawn, picked, measured and walked into.
#pragma once

#include "core/derive/skin.h"
#include "core/geometry/prism.h"
#include "core/model/element_ref.h"

namespace clearspan {

/// `Void` is the empty space of an opening: it can be selected, and is neither seen nor felt. A `Member` is a column or
/// a beam. A roof is a `Ceiling`. `Skirting` stops only a tape that is held against it: clear spans pass over it.
enum class Role : std::uint8_t {
    Wall,
    Floor,
    Ceiling,
    Furniture,
    Stair,
    Baluster,
    Timber,
    Frame,
    Glass,
    Leaf,
    Void,
    Member,
    Skirting
};

constexpr bool stopsTape(Role role) {
    return role == Role::Wall || role == Role::Floor || role == Role::Ceiling || role == Role::Member;
}
/// Balusters give way because a winding stair is drawn straight, and must be left at its side. A wall's
/// timber is within its lining, which does the stopping.
constexpr bool stopsBody(Role role) {
    return role != Role::Leaf && role != Role::Baluster && role != Role::Timber && role != Role::Void &&
           role != Role::Skirting;
}

struct Paint {
    Colour top;
    Colour left;   // sides that face along `leftward`
    Colour right;  // sides that face against it
    Colour rest;
    Vec2 leftward{};
    FloorFinish finish = FloorFinish::Plain;  // of the top

    static Paint plain(Colour colour) { return {colour, colour, colour, colour}; }
    bool operator==(const Paint&) const = default;
};

struct Solid {
    Prism prism;
    ElementRef owner;
    Role role = Role::Wall;
    Paint paint;
    /// Bit i is set when side i only divides one surface into convex parts, and is no real face.
    std::uint32_t seams = 0;
    /// The finished body of a framed wall: it stops a tape and a walker, but its timber is what shows.
    bool lining = false;
    /// A model is shown in place of this solid, which is still what is walked into, and what hides a label.
    bool standIn = false;
    /// A sill board, or a lining's return into a reveal. It is no part of its wall's quantities.
    bool isTrim = false;

    bool isSeen() const { return role != Role::Void && !lining; }

    bool isSeam(std::size_t side) const { return side < 32 && (seams >> side & 1U) != 0; }
};

/// The solids of one element.
struct Body {
    LevelId level;
    std::vector<Solid> solids;
    std::vector<Skin> skins;
    /// Of a wall's left and right faces, or of a room's floor and ceiling.
    std::array<std::optional<Texture>, 2> textures;
};

}  // namespace clearspan
