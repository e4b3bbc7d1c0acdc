// A lock, which holds one of an element's dimensions at its value.
#pragma once

#include "core/model/dimension_name.h"
#include "core/model/kinds/wall.h"

namespace clearspan {

struct Lock {
    LevelId level;
    std::uint32_t element = 0;  // a wall, opening or box; zero for the room that holds `point`
    Vec2 point{};
    Side side = Side::Left;
    DimensionName dimension{};
    double value = 0.0;

    bool operator==(const Lock&) const = default;

    static constexpr const char* kList = "locks";
    static constexpr Grouping kGrouping = Grouping::Moved;
    /// `element` is no reference, since a lock outlives a wall that merges into the next. Each commit sees to that.
    static void references(auto& lock, const auto& visit) { visit(lock.level, Link::Owner); }
    void transform(const Transform& by) { point = by.point(point); }
    void fields(auto& file) {
        file.required("level", level);
        file.optional("element", element, 0U, Range{0.0, 2e9});
        file.required("at", point, kAnywhere);
        file.optional("side", side, Side::Left, Names(kSideNames));
        file.required("dimension", dimension, Names(kDimensionNames));
        file.required("value", value, kAnywhere);
    }
};
using LockId = Id<Lock>;

}  // namespace clearspan
