#include "core/geometry/intervals.h"

#include "core/geometry/vec.h"

#include <algorithm>

namespace clearspan {

Intervals merged(Intervals intervals, double gap) {
    std::ranges::sort(intervals, {}, &Interval::from);
    Intervals result;
    for (const Interval next : intervals) {
        if (!result.empty() && next.from <= result.back().to + gap) {
            result.back().to = std::max(result.back().to, next.to);
        } else {
            result.push_back(next);
        }
    }
    return result;
}

Intervals subtracted(const Intervals& intervals, Interval removed) {
    Intervals result;
    for (const Interval whole : intervals) {
        for (const Interval part : {Interval{whole.from, std::min(whole.to, removed.from)},
                                    Interval{std::max(whole.from, removed.to), whole.to}}) {
            if (part.length() > kTolerance) {
                result.push_back(part);
            }
        }
    }
    return result;
}

Intervals intersected(const Intervals& first, const Intervals& second) {
    Intervals result;
    for (const Interval a : first) {
        for (const Interval b : second) {
            if (a.overlap(b) > 0.0) {
                result.push_back({std::max(a.from, b.from), std::min(a.to, b.to)});
            }
        }
    }
    return result;
}

}  // namespace clearspan
