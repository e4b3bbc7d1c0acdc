// Where wall ends meet.
#pragma once

#include "core/model/traits.h"

namespace clearspan {

struct Joint {
    Vec2 position{};
    /// Its walls were drawn square or in line, and a survey keeps them as nearly so as its readings allow. An edit
    /// that puts the joint somewhere else clears it.
    bool isDrawnSquare = false;

    bool operator==(const Joint&) const = default;

    static constexpr const char* kList = "joints";
    static constexpr Grouping kGrouping = Grouping::WithOthers;
    static void references(auto& /*joint*/, const auto& /*visit*/) {}
    void transform(const Transform& by) { position = by.point(position); }
    void fields(auto& file) {
        file.required("at", position, kAnywhere);
        file.optional("drawnSquare", isDrawnSquare, false);
    }
};
using JointId = Id<Joint>;

}  // namespace clearspan
