// A line that bounds a room where there is no wall.
#pragma once

#include "core/model/kinds/level.h"

namespace clearspan {

struct Separator {
    LevelId level;
    Vec2 from{};
    Vec2 to{};

    bool operator==(const Separator&) const = default;

    static constexpr const char* kList = "separators";
    static constexpr Grouping kGrouping = Grouping::MovedAndCopied;
    static constexpr const char* kNoun = term("separator");
    static constexpr const char* kExplanation = term("It divides rooms and their areas. A tape passes through it.");
    static std::string title() { return phrase("Separator"); }
    Polygon outline() const { return {from, to}; }
    static void references(auto& separator, const auto& visit) { visit(separator.level, Link::Owner); }
    void transform(const Transform& by) {
        from = by.point(from);
        to = by.point(to);
    }
    void fields(auto& file) {
        file.required("level", level);
        file.required("from", from, kAnywhere);
        file.required("to", to, kAnywhere);
    }
};
using SeparatorId = Id<Separator>;

}  // namespace clearspan
