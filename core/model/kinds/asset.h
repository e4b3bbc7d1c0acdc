// A file that is kept in the plan, once however often it is used.
#pragma once

#include "core/model/shared.h"
#include "core/model/traits.h"

namespace clearspan {

struct Asset {
    std::string name;
    Blob data;

    bool operator==(const Asset&) const = default;

    static constexpr const char* kList = "assets";
    static constexpr Grouping kGrouping = Grouping::Never;
    static void references(auto& /*asset*/, const auto& /*visit*/) {}
    void fields(auto& file) {
        file.optional("name", name, std::string());
        file.required("data", data);
    }
};
using AssetId = Id<Asset>;

}  // namespace clearspan
