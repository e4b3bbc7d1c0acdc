// A door, a window, a passage or a niche.
#pragma once

#include "core/model/kinds/wall.h"

namespace clearspan {

enum class OpeningKind { Door, Window, Passage, Niche };
inline constexpr std::array<const char*, 4> kOpeningKindNames{term("door"), term("window"), term("passage"),
                                                              term("niche")};
inline std::string nameOf(OpeningKind kind) { return entryFor(kOpeningKindNames, kind); }
/// For people, with a capital.
inline std::string titleOf(OpeningKind kind) {
    return translated(
        std::array{term("Door"), term("Window"), term("Passage"), term("Niche")}.at(static_cast<std::size_t>(kind)));
}

/// How a door opens.
enum class Leaves { Single, Double, Sliding };
inline constexpr std::array<const char*, 3> kLeavesNames{"single", "double", "sliding"};

/// The model of a door or window. Its place is in shares of the opening: across from the hinge's jamb, up
/// from the sill, and through the wall towards the side that it swings to.
struct OpeningModel {
    Appearance appearance;
    Vec3 from{};   // where the model's left, bottom, back corner goes
    Vec3 to{1.0};  // and the opposite one

    bool operator==(const OpeningModel&) const = default;

    void fields(auto& file) {
        appearance.fields(file);
        file.required("from", from, kNearby);
        file.required("to", to, kNearby);
    }
};

/// A hole through its host, and through any wall that continues or lines the host there.
struct Opening {
    WallId wall;
    OpeningKind kind = OpeningKind::Door;
    std::string name;
    double position = 0.0;  // station of its middle on the host's centre line
    double width = 0.8;
    double height = 2.0;
    double sill = 0.0;  // above the floor
    End hinge = End::Start;
    Side swing = Side::Left;
    std::optional<OpeningModel> model;
    std::string mark;  // such as D2; given when the edit that adds it is committed
    Leaves leaves = Leaves::Single;
    double arch = 0.0;   // how far the head rises from the jambs to the crown, which is at `height`
    double splay = 0.0;  // how much further out each jamb is, on the face that `swing` names
    double depth = 0.1;  // of a niche, from the face that `swing` names

    /// An arch is at most half a circle, and no higher than its opening.
    double highestArch() const { return std::min(width / 2.0, height); }
    bool operator==(const Opening&) const = default;

    static constexpr const char* kList = "openings";
    static constexpr Grouping kGrouping = Grouping::WithOthers;
    static constexpr const char* kNoun = term("opening");
    std::string title() const { return name.empty() ? titleOf(kind) : name; }
    void rename(const std::string& to) { name = to; }
    static void references(auto& opening, const auto& visit) { visit(opening.wall, Link::Owner); }
    void transform(const Transform& by) { swing = by.mirrored ? opposite(swing) : swing; }
    void fields(auto& file) {
        file.required("wall", wall);
        file.required("kind", kind, Names(kOpeningKindNames));
        file.optional("mark", mark, std::string());
        file.optional("name", name, std::string());
        file.required("position", position, kNearby);
        file.required("width", width, kSize);
        file.required("height", height, kSize);
        file.optional("sill", sill, 0.0, kNearby);
        file.optional("hinge", hinge, End::Start, Names(kEndNames));
        file.optional("swing", swing, Side::Left, Names(kSideNames));
        file.optional("leaves", leaves, Leaves::Single, Names(kLeavesNames));
        file.optional("arch", arch, 0.0, kSizeOrZero);
        file.optional("splay", splay, 0.0, kSizeOrZero);
        file.optional("depth", depth, 0.1, kSize);
        file.nested("appearance", model);
    }
};
using OpeningId = Id<Opening>;

}  // namespace clearspan
