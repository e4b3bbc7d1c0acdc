// A picture under a level, to draw over.
#pragma once

#include "core/model/kinds/asset.h"
#include "core/model/kinds/level.h"

namespace clearspan {

struct Tracing {
    LevelId level;
    AssetId image;
    Vec2 corner{};        // the picture's top left
    double width = 10.0;  // its height follows from its proportions
    double angle = 0.0;   // about the corner, clockwise
    double opacity = 0.6;

    bool operator==(const Tracing&) const = default;

    static constexpr const char* kList = "tracings";
    static constexpr Grouping kGrouping = Grouping::Never;
    static void references(auto& tracing, const auto& visit) {
        visit(tracing.level, Link::Owner);
        visit(tracing.image, Link::Shared);
    }
    void fields(auto& file) {
        file.required("level", level);
        file.required("image", image);
        file.required("corner", corner, kAnywhere);
        file.required("width", width, kSize);
        file.optional("angle", angle, 0.0, kAnywhere);
        file.required("opacity", opacity, Range{0.0, 1.0});
    }
};
using TracingId = Id<Tracing>;

}  // namespace clearspan
