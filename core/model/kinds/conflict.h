// A place in a proposal that a correction of the existing building has gone against. It stays until it is deleted.
#pragma once

#include <string>

#include "core/model/kinds/level.h"

namespace clearspan {

struct Conflict {
    LevelId level;
    Vec2 point{};
    std::string text;

    bool operator==(const Conflict&) const = default;

    static constexpr const char* kList = "conflicts";
    static constexpr Grouping kGrouping = Grouping::Moved;
    static constexpr const char* kNoun = term("conflict");
    static constexpr const char* kExplanation = term("Put the proposal right, and then delete this mark.");
    static std::string title() { return phrase("Conflict"); }
    Polygon outline() const { return {point}; }
    static void references(auto& conflict, const auto& visit) { visit(conflict.level, Link::Owner); }
    void transform(const Transform& by) { point = by.point(point); }
    void fields(auto& file) {
        file.required("level", level);
        file.required("at", point, kAnywhere);
        file.required("text", text);
    }
};
using ConflictId = Id<Conflict>;

}  // namespace clearspan
