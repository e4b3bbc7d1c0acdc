// Combines two changes to one element, field by field.
#pragma once

#include <vector>

#include "core/geometry/vec.h"

namespace clearspan {
namespace merging {

/// Calls `take` with each member that an element's `fields` lists.
template <class Take>
struct EachField {
    Take take;

    void required(const char* /*key*/, auto& value, const auto&... /*rule*/) { take(value); }
    void optional(const char* /*key*/, auto& value, const auto&... /*rule*/) { take(value); }
    void nested(const char* /*key*/, auto& value) { take(value); }
    void list(const char* /*key*/, auto& value) { take(value); }
};

void forEachField(auto& element, auto take) {
    EachField<decltype(take)> each{take};
    element.fields(each);
}

template <class Value>
void mergeValue(Value& ours, const Value& base, const Value& theirs) {
    ours = ours == base ? theirs : ours;
}

inline void mergeValue(double& ours, const double& base, const double& theirs) {
    ours = std::abs(ours - base) < kFlush ? theirs : ours;
}

/// A height and a place on the plan, or the three sizes of a box, are changed separately.
inline void mergeValue(Vec3& ours, const Vec3& base, const Vec3& theirs) {
    for (int i = 0; i < 3; ++i) {
        mergeValue(ours[i], base[i], theirs[i]);
    }
}

}  // namespace merging

/// Each field is as in `ours` if that has changed it from `base`, and otherwise as in `theirs`.
template <class Kind>
Kind mergedFields(Kind base, Kind ours, Kind theirs) {
    const auto membersOf = [](Kind& element) {
        std::vector<const void*> members;
        merging::forEachField(element, [&](const auto& member) { members.push_back(&member); });
        return members;
    };
    const std::vector<const void*> before = membersOf(base);
    const std::vector<const void*> other = membersOf(theirs);
    std::size_t index = 0;
    merging::forEachField(ours, [&]<class Value>(Value& member) {
        merging::mergeValue(member, *static_cast<const Value*>(before[index]),
                            *static_cast<const Value*>(other[index]));
        ++index;
    });
    return ours;
}

}  // namespace clearspan
