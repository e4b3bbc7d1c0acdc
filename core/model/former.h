// What a plan held before a change set that it has already taken in.
#pragma once

#include "core/model/plan.h"

namespace clearspan {

/// Empty for an element that the changes added.
template <class Element>
std::optional<Element> formerly(const Plan& plan, const ChangeSet& changes, Id<Element> id) {
    const auto change = changes.of<Element>().find(id);
    return change != changes.of<Element>().end() ? change->second.before : plan[id];
}

inline CentreLine formerLine(const Plan& plan, const ChangeSet& changes, const Wall& former) {
    const auto pointOf = [&](const WallEnd& end) {
        return formerly(plan, changes, end.joint).value().position + end.offset;
    };
    return {pointOf(former.start), pointOf(former.finish), former.bulge};
}

}  // namespace clearspan
